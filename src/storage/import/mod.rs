//! Bringing replays that were played elsewhere into the history.
//!
//! Files are read in parallel, a batch at a time, and each batch is one transaction. So memory
//! stays flat, games can end meanwhile, and whatever stops an import leaves whole games behind.

mod reading;
mod search;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::history::{self, Arrival, HistoryError, Import};
use crate::game::Rules;
pub use reading::Refusal;
use search::Found;

const BATCH_FILES: usize = 200;
const BATCH_BYTES: u64 = 16 << 20;

/// What became of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    Added(Rules),
    /// The history has this game already.
    Known,
    /// It lay in a folder, and holds no finished game.
    PassedOver(Refusal),
    Failed(Refusal),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub added: usize,
    pub known: usize,
    pub passed_over: usize,
    pub failed: usize,
}

impl Tally {
    pub fn count(&mut self, fate: &Fate) {
        *match fate {
            Fate::Added(_) => &mut self.added,
            Fate::Known => &mut self.known,
            Fate::PassedOver(_) => &mut self.passed_over,
            Fate::Failed(_) => &mut self.failed,
        } += 1;
    }

    pub fn files(self) -> usize {
        self.added + self.known + self.passed_over + self.failed
    }
}

pub struct Importer<'a> {
    waiting: std::vec::IntoIter<Found>,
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
    pub fn step(&mut self, history: &Path) -> Result<Vec<(PathBuf, Fate)>, HistoryError> {
        let (batch, cancel) = (self.next_batch(), self.cancel);
        let is_wanted = || !cancel.load(Ordering::Relaxed);
        let read = |file| is_wanted().then(|| reading::read(file, cancel));
        let read: Option<Vec<_>> = batch.par_iter().map(read).collect();
        // A cancelled solver leaves a loss unjudged.
        let Some(read) = read.filter(|_| is_wanted()) else {
            return Ok(Vec::new());
        };
        let arrivals: Vec<&Arrival> = read.iter().flatten().collect();
        let mut added = history::add_imported(history, &mut self.import, &arrivals)?.into_iter();
        let fate_of = |(file, read): (Found, Result<Arrival, Refusal>)| {
            let fate = match read {
                Ok(arrival) if added.next() == Some(true) => Fate::Added(arrival.rules()),
                Ok(_) => Fate::Known,
                Err(refusal) if refusal.is_harmless(&file) => Fate::PassedOver(refusal),
                Err(refusal) => Fate::Failed(refusal),
            };
            (file.path, fate)
        };
        Ok(batch.into_iter().zip(read).map(fate_of).collect())
    }

    fn next_batch(&mut self) -> Vec<Found> {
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
