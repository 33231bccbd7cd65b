//! `minesweeper plan`: a way to clear a known layout in few clicks.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::output::{Failure, Output};
use super::{draw, files, progress};
use crate::game::{self, ClickKind, Game, Move, Survey};
use crate::i18n::tr;
use crate::wording::{boards, efficiency};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "FILE", help = tr!("Saves, replays or boards"))]
    files: Vec<PathBuf>,

    #[arg(long, help = tr!("Print one JSON object per line"))]
    json: bool,
}

#[derive(Serialize)]
struct Facts<'a> {
    file: Cow<'a, str>,
    clicks: usize,
    moves: Vec<MoveFacts>,
}

#[derive(Serialize)]
struct MoveFacts {
    action: &'static str,
    cell: [usize; 2],
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let mut first = true;
    progress::show(arguments.files.len() as u64, |bar| {
        files::for_each(output, &arguments.files, |output, path, document| {
            let layout = document.content.saved().map(|saved| saved.game.layout());
            let plan = layout.and_then(|layout| game::plan(layout, &AtomicBool::new(false)));
            progress::print(bar, output, |output| {
                let plan = plan.ok_or_else(|| {
                    let message = tr!("A position does not say where the mines are. Try analyze");
                    Failure::Job(files::about(path, &message))
                })?;
                if arguments.json {
                    return Ok(output.json(&facts(path, &plan))?);
                }
                if !std::mem::take(&mut first) {
                    output.line("")?;
                }
                Ok(describe(output, path, &plan)?)
            })
        })
    })
}

fn facts<'a>(path: &'a Path, plan: &Game) -> Facts<'a> {
    let of_move = |click: &Move| MoveFacts {
        action: match click.action.click_kind() {
            ClickKind::Open => "open",
            ClickKind::Mark => "flag",
            ClickKind::Chord => "chord",
        },
        cell: plan.size().coordinates(click.cell),
    };
    Facts {
        file: path.to_string_lossy(),
        clicks: plan.moves().len(),
        moves: plan.moves().iter().map(of_move).collect(),
    }
}

fn describe(output: &mut Output, path: &Path, plan: &Game) -> io::Result<()> {
    let (layout, size) = (plan.layout(), plan.size());
    output.line(files::about(path, &boards::rules(layout.board().into())))?;
    output.line(efficiency::plan(
        plan.moves().len(),
        Survey::of(layout).zini,
    ))?;
    draw::board(output, size, |cell| match plan.position().tile(cell) {
        tile if tile.can_open() => '*',
        tile => tile.symbol(),
    })?;
    for (number, &click) in (1..).zip(plan.moves()) {
        output.line(format!("{number:>4}  {}", efficiency::click(size, click)))?;
    }
    Ok(())
}
