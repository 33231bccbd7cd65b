//! Finding the files in folders.

use std::collections::HashSet;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::storage::stream::StreamError;

#[derive(Default)]
pub(super) struct Candidate {
    pub(super) path: PathBuf,
    /// The player named this very file, and not a folder above it.
    pub(super) is_named: bool,
    pub(super) bytes: u64,
    /// Since 1970, in UTC.
    pub(super) modified_at_ms: i64,
    /// It is a folder that could not be listed, for this reason.
    pub(super) unlisted: Option<StreamError>,
}

/// In the order of their names. Links are followed, but no folder is entered twice.
pub(super) fn files(paths: &[PathBuf], cancel: &AtomicBool) -> Vec<Candidate> {
    let mut waiting = Vec::from_iter(paths.iter().rev().map(|path| (path.clone(), true)));
    let (mut files, mut entered) = (Vec::new(), HashSet::new());
    while let Some((path, is_named)) = waiting.pop().filter(|_| !cancel.load(Ordering::Relaxed)) {
        let mut file = Candidate {
            path,
            is_named,
            ..Candidate::default()
        };
        match fs::metadata(&file.path) {
            Ok(facts) if !facts.is_dir() => {
                file.bytes = facts.len();
                file.modified_at_ms = (facts.mtime().saturating_mul(1000))
                    .saturating_add(facts.mtime_nsec() / 1_000_000);
            }
            Ok(folder) if !entered.insert((folder.dev(), folder.ino())) => continue,
            Ok(_) => match children(&file.path) {
                Ok(children) => {
                    waiting.extend(children.into_iter().rev().map(|child| (child, false)));
                    continue;
                }
                Err(error) => file.unlisted = Some(error.into()),
            },
            // Reading it will name the cause.
            Err(_) => {}
        }
        files.push(file);
    }
    files
}

fn children(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut children = entries.collect::<std::io::Result<Vec<_>>>()?;
    children.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(children)
}
