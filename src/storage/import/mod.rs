//! Bringing replays that were played elsewhere into the history.
//!
//! Files are read in parallel, a batch at a time, and each batch is one transaction. So memory
//! stays flat, games can end meanwhile, and whatever stops an import leaves whole games behind.

mod file;
mod search;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::history::{Arrival, History};
use crate::app::history::{HistoryError, Import, Tally};
use crate::game::Rules;
pub use file::Refusal;
use search::Candidate;

const BATCH_FILES: usize = 200;
const BATCH_BYTES: u64 = 16 << 20;

/// What became of a game, or of a file without one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    Added(Rules),
    /// The history has this game already.
    Known,
    /// It lay in a folder, and holds no finished game.
    PassedOver(Refusal),
    Failed(Refusal),
}

impl Fate {
    pub fn count_in(&self, tally: &mut Tally) {
        *match self {
            Self::Added(_) => &mut tally.added,
            Self::Known => &mut tally.known,
            Self::PassedOver(_) => &mut tally.passed_over,
            Self::Failed(_) => &mut tally.failed,
        } += 1;
    }
}

pub struct Importer<'a> {
    waiting: std::vec::IntoIter<Candidate>,
    import: Import,
    cancel: &'a AtomicBool,
}

impl<'a> Importer<'a> {
    /// Finds the files in and below `paths`.
    pub fn new(paths: &[PathBuf], now_unix_ms: i64, cancel: &'a AtomicBool) -> Self {
        Self {
            waiting: search::files(paths, cancel).into_iter(),
            import: Import {
                at_ms: now_unix_ms,
                games: 0,
            },
            cancel,
        }
    }

    pub fn files_left(&self) -> usize {
        self.waiting.len()
    }

    /// Imports some more files. There are none at the end, and once it is cancelled.
    pub fn step(&mut self, history: &mut History) -> Result<Vec<(PathBuf, Fate)>, HistoryError> {
        let (batch, cancel) = (self.next_batch(), self.cancel);
        let is_wanted = || !cancel.load(Ordering::Relaxed);
        let read = |file| is_wanted().then(|| file::read(file, cancel));
        let read: Option<Vec<_>> = batch.par_iter().map(read).collect();
        // A cancelled solver leaves a loss unjudged.
        let Some(read) = read.filter(|_| is_wanted()) else {
            return Ok(Vec::new());
        };
        let arrivals: Vec<&Arrival> = read.iter().flatten().flatten().collect();
        let mut added = history
            .add_imported(&mut self.import, &arrivals)?
            .into_iter();
        let mut fates = Vec::new();
        for (file, games) in batch.into_iter().zip(read) {
            let is_set = games.len() > 1;
            for game in games {
                let fate = match game {
                    Ok(arrival) if added.next() == Some(true) => Fate::Added(arrival.entry.rules),
                    Ok(_) => Fate::Known,
                    Err(refusal) if refusal.is_harmless(&file, is_set) => Fate::PassedOver(refusal),
                    Err(refusal) => Fate::Failed(refusal),
                };
                fates.push((file.path.clone(), fate));
            }
        }
        Ok(fates)
    }

    fn next_batch(&mut self) -> Vec<Candidate> {
        let (mut batch, mut bytes) = (Vec::new(), 0_u64);
        while batch.len() < BATCH_FILES
            && bytes < BATCH_BYTES
            && let Some(file) = self.waiting.next()
        {
            bytes = bytes.saturating_add(file.bytes);
            batch.push(file);
        }
        batch
    }
}
