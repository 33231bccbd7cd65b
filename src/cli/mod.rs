//! The command line. Subcommands need no display, and never start GTK.

mod analyze;
mod autoplay;
mod convert;
mod count;
mod draw;
mod drill;
mod files;
mod generate;
mod import;
mod info;
mod install_desktop;
mod json;
mod output;
mod package;
mod plan;
mod progress;
mod review;
mod rules;
mod usage;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::game::{Board, Day};
use crate::i18n::tr;
use output::{Failure, Output};
use rules::{DealingOptions, GuessesOption, TODAY, board_help, parse_board, parse_day_to_play};

#[derive(Debug, Args)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(about = tr!("Clear the board without opening a mine"))]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[arg(help = tr!("A save, replay, board or position to open"))]
    pub file: Option<PathBuf>,

    #[arg(long, value_parser = parse_board, help = board_help())]
    pub board: Option<Board>,

    #[arg(long, value_name = "N", help = tr!("Deal the first game from this seed, as practice"))]
    pub seed: Option<u64>,

    #[command(flatten)]
    pub dealing: DealingOptions,

    #[command(flatten)]
    pub rule: GuessesOption,

    #[arg(long, value_name = "DATE", value_parser = parse_day_to_play)]
    #[arg(num_args = 0..=1, default_missing_value = TODAY, exclusive = true)]
    #[arg(help = tr!("Open the daily board, of today or of a past date as YYYY-MM-DD"))]
    pub daily: Option<Day>,
}

impl CommandFactory for Arguments {
    fn command() -> clap::Command {
        Self::augment_args(clap::Command::new("minesweeper"))
    }

    fn command_for_update() -> clap::Command {
        Self::augment_args_for_update(clap::Command::new("minesweeper"))
    }
}

impl Parser for Arguments {
    fn parse() -> Self {
        Self::try_parse().unwrap_or_else(|error| usage::clarify(error, &Self::command()).exit())
    }
}

#[derive(Debug, Subcommand)]
pub enum Command {
    #[command(about = tr!("Show what saves, replays, boards and positions hold"))]
    Info(info::Arguments),
    #[command(about = tr!("Write a file again in another format"))]
    Convert(convert::Arguments),
    #[command(about = tr!("Deal boards"))]
    Generate(generate::Arguments),
    #[command(about = tr!("Find each cell’s chance of a mine, and the best move"))]
    Analyze(analyze::Arguments),
    #[command(about = tr!("Let the solver play, and count its wins"))]
    Autoplay(autoplay::Arguments),
    #[command(about = tr!("Judge every move of a game"))]
    Review(review::Arguments),
    #[command(about = tr!("Clear a known board in as few clicks as can be found"))]
    Plan(plan::Arguments),
    #[command(about = tr!("Print positions that need one pattern"))]
    Drill(drill::Arguments),
    #[command(about = tr!("Add your replays from other programs to the history"))]
    Import(import::Arguments),
    #[command(about = tr!("Add the menu entry, icons and file types for this user"))]
    InstallDesktop(install_desktop::Arguments),
}

impl Command {
    pub fn run(self) -> ExitCode {
        let mut output = Output::new();
        let result = self.dispatch(&mut output);
        output.finish(result)
    }

    fn dispatch(self, output: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Info(arguments) => info::run(&arguments, output),
            Self::Convert(arguments) => convert::run(&arguments, output),
            Self::Generate(arguments) => generate::run(&arguments, output),
            Self::Analyze(arguments) => analyze::run(&arguments, output),
            Self::Autoplay(arguments) => autoplay::run(&arguments, output),
            Self::Review(arguments) => review::run(&arguments, output),
            Self::Plan(arguments) => plan::run(&arguments, output),
            Self::Drill(arguments) => drill::run(&arguments, output),
            Self::Import(arguments) => import::run(&arguments, output),
            Self::InstallDesktop(arguments) => {
                install_desktop::run(&arguments, output, Arguments::command)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_goes_with_the_options_of_a_new_game() {
        let line = "minesweeper a.mine --board expert --seed 7 --no-guess";
        let parsed = Arguments::try_parse_from(line.split(' ')).unwrap();
        assert_eq!((parsed.file, parsed.seed), (Some("a.mine".into()), Some(7)));
        assert!(parsed.dealing.dealing().is_no_guess() && parsed.board.is_some());
    }
}
