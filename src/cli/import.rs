//! `minesweeper import`: replays, or folders of them, into the history.

use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::output::{Failure, Output};
use super::{files, progress};
use crate::app::history::{HistoryError, Player, Tally};
use crate::format;
use crate::i18n::tr;
use crate::storage::folders;
use crate::storage::history::History;
use crate::storage::import::{Fate, Importer};
use crate::wording;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(value_name = "PATH", required_unless_present_any = ["undo", "players"])]
    #[arg(help = tr!("A replay, or a folder to search for replays"))]
    paths: Vec<PathBuf>,

    #[arg(long = "player", value_name = "NAME")]
    #[arg(help = tr!("A name in the replays that is yours; repeat it to give all of them"))]
    players: Vec<String>,

    #[arg(long, conflicts_with_all = ["paths", "players"])]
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
    let result: Result<(), Failure> = progress::show(importer.files_left() as u64, |bar| {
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
    let has_paths = !arguments.paths.is_empty();
    if has_paths && !arguments.json && (result.is_ok() || tally.added > 0) {
        output.line(wording::import::headline(tally))?;
        for remark in wording::import::remarks(tally) {
            output.line(remark)?;
        }
    }
    result?;
    if has_paths && tally.is_empty() {
        output.notice(&wording::import::no_files());
    }
    if tally.added + tally.known > 0 || !arguments.players.is_empty() {
        name_players(arguments, &mut history, output)?;
    }
    Ok(())
}

/// Makes the given names the user's, unless one is unknown, and lists all.
fn name_players(
    arguments: &Arguments,
    history: &mut History,
    output: &mut Output,
) -> Result<(), Failure> {
    let mut players = history.players().map_err(history_failure)?;
    let given = Vec::from_iter(arguments.players.iter().map(|name| name.trim()));
    let is_known = |name: &str| players.iter().any(|player| player.name == name);
    if let Some(unknown) = given.iter().find(|name| !is_known(name)) {
        let name = format::plain_text(unknown);
        output.fail(&tr!("No imported game has the name “{name}”", name = name));
    } else if !given.is_empty() {
        let answer = |it: &Player| (it.id, given.contains(&it.name.as_str()));
        let answers = Vec::from_iter(players.iter().map(answer));
        history.claim(&answers).map_err(history_failure)?;
        players = history.players().map_err(history_failure)?;
    }
    let is_plain = players.iter().all(|it| it.name.is_empty() && it.is_own);
    if !arguments.json && !is_plain {
        output.line(tr!("Names, with * for yours (choose with --player):"))?;
        for Player {
            name,
            games,
            is_own,
            ..
        } in &players
        {
            let (mark, name) = (
                if *is_own { '*' } else { ' ' },
                wording::import::player(name),
            );
            output.line(format!("{mark} {games:6}  {name}"))?;
        }
    }
    Ok(())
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
