//! `minesweeper import`: replays, or folders of them, into the history.

use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::output::{Failure, Output};
use super::{files, progress};
use crate::app::history::{HistoryError, Tally};
use crate::i18n::tr;
use crate::storage::folders;
use crate::storage::history::History;
use crate::storage::import::{Fate, Importer};
use crate::wording;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(value_name = "PATH", required_unless_present = "undo")]
    #[arg(help = tr!("A replay, or a folder to search for replays"))]
    paths: Vec<PathBuf>,

    #[arg(long, conflicts_with = "paths")]
    #[arg(help = tr!("Take the games of the latest import out of the history"))]
    undo: bool,

    #[arg(long, help = tr!("Print one JSON object per line"))]
    json: bool,
}

#[derive(Serialize)]
struct Imported<'a> {
    file: Cow<'a, str>,
    added: bool,
}

#[derive(Serialize)]
struct TakenBack {
    removed: usize,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    match arguments.undo {
        true => take_back(arguments, output),
        false => import(arguments, output),
    }
}

fn import(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let (mut history, cancel) = (History::at(folders::history_file()), AtomicBool::new(false));
    let now_ms = glib::real_time() / 1000;
    let mut importer = progress::show(1, |_| Importer::new(&arguments.paths, now_ms, &cancel));
    let mut tally = Tally::default();
    let result = progress::show(importer.files_left() as u64, |bar| {
        while importer.files_left() > 0 {
            for (path, fate) in importer.step(&mut history).map_err(history_failure)? {
                fate.count_in(&mut tally);
                let print = |output: &mut Output| report(output, &path, &fate, arguments.json);
                match progress::print(bar, output, print) {
                    // The work is the import, so it goes on when nobody reads of it any more.
                    Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {}
                    printed => printed?,
                }
            }
        }
        Ok(())
    });
    if !arguments.json && (result.is_ok() || tally.added > 0) {
        output.line(wording::import::headline(tally))?;
        for remark in wording::import::remarks(tally) {
            output.line(remark)?;
        }
    }
    if result.is_ok() && tally.is_empty() {
        output.notice(&wording::import::no_files());
    }
    result
}

fn report(output: &mut Output, path: &Path, fate: &Fate, json: bool) -> Result<(), Failure> {
    match (wording::import::trouble(path, fate), fate) {
        (Some(trouble), Fate::Failed(_)) => output.fail(&trouble),
        (Some(trouble), _) => output.notice(&trouble),
        (None, _) if json => output.json(&Imported {
            file: path.to_string_lossy(),
            added: matches!(fate, Fate::Added(_)),
        })?,
        (None, _) => {}
    }
    Ok(())
}

fn take_back(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let mut history = History::at(folders::history_file());
    let imports = history.imports().map_err(history_failure)?;
    let none = || Failure::Job(tr!("There is no import to take back"));
    let latest = *imports.first().ok_or_else(none)?;
    let import = history.take_back(latest).map_err(history_failure)?;
    let removed = import.games;
    Ok(match arguments.json {
        true => output.json(&TakenBack { removed }),
        false => output.line(wording::import::taken_back(import)),
    }?)
}

fn history_failure(error: HistoryError) -> Failure {
    let cause = wording::history::error(&error);
    Failure::Job(files::about(&folders::history_file(), &cause))
}
