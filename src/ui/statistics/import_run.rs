//! One import, as a worker thread runs it and the dialog watches it.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use crate::game::Rules;
use crate::storage::history::HistoryError;
use crate::storage::import::{Fate, Importer, Tally};
use crate::wording;

#[derive(Default)]
pub(super) struct ImportRun {
    pub(super) cancel: AtomicBool,
    done: AtomicUsize,
    /// 0 while the folders are searched.
    total: AtomicUsize,
}

#[derive(Default)]
pub(super) struct Outcome {
    pub(super) tally: Tally,
    /// The boards that got games, from the one that got most.
    pub(super) boards: Vec<Rules>,
    /// A line for each file that failed, and then for each that was passed over.
    pub(super) troubles: Vec<String>,
    pub(super) was_cancelled: bool,
    pub(super) error: Option<HistoryError>,
}

impl ImportRun {
    /// The files that are done, and all of them.
    pub(super) fn progress(&self) -> (usize, usize) {
        let [done, total] = [&self.done, &self.total].map(|count| count.load(Ordering::Relaxed));
        (done, total)
    }

    pub(super) fn run(&self, history: &Path, paths: &[PathBuf]) -> Outcome {
        let mut importer = Importer::new(paths, glib::real_time() / 1000, &self.cancel);
        let total = importer.files_left();
        self.total.store(total, Ordering::Relaxed);
        let (mut outcome, mut passed_over) = (Outcome::default(), Vec::new());
        let mut boards = Vec::<(Rules, usize)>::new();
        while let Ok(files) = importer
            .step(history)
            .map_err(|error| outcome.error = Some(error))
            && !files.is_empty()
        {
            for (path, fate) in files {
                outcome.tally.count(&fate);
                let trouble = || wording::import::trouble(&shortened(&path, paths), &fate);
                match fate {
                    Fate::Added(rules) => match boards.iter_mut().find(|board| board.0 == rules) {
                        Some((_, games)) => *games += 1,
                        None => boards.push((rules, 1)),
                    },
                    Fate::Known => {}
                    Fate::PassedOver(_) => passed_over.extend(trouble()),
                    Fate::Failed(_) => outcome.troubles.extend(trouble()),
                }
            }
            self.done.store(outcome.tally.files(), Ordering::Relaxed);
        }
        boards.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
        outcome.boards = boards.into_iter().map(|(rules, _)| rules).collect();
        outcome.troubles.append(&mut passed_over);
        let is_whole = total > 0 && outcome.tally.files() == total;
        outcome.was_cancelled = self.cancel.load(Ordering::Relaxed) && !is_whole;
        outcome
    }
}

/// From the name that the player chose on.
fn shortened(path: &Path, chosen: &[PathBuf]) -> PathBuf {
    let below = |chosen: &PathBuf| path.strip_prefix(chosen.parent()?).ok();
    chosen.iter().find_map(below).unwrap_or(path).to_owned()
}
