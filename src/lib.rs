//! Minesweeper for the Linux desktop.
//!
//! The public modules serve the fuzzer and the benchmarks. They promise nothing to anyone else.

mod animation;
mod app;
mod cli;
pub mod coach;
mod desktop;
pub mod format;
pub mod game;
pub mod generate;
mod i18n;
mod model;
pub mod replay;
pub mod review;
pub mod solver;
mod sound;
mod storage;
mod ui;
mod wording;

use std::process::ExitCode;

use clap::Parser;

const APP_ID: &str = "io.github.a2644375.Minesweeper";

/// Runs the program with this process's arguments: a subcommand, or else the window.
pub fn run() -> ExitCode {
    // SAFETY: ignoring a signal runs no code. A write past the user's file size limit
    // then fails with an error that can be shown, and does not end the program.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
    i18n::init();
    let cli::Arguments {
        command,
        file,
        board,
        seed,
        dealing,
        rule,
        daily,
    } = cli::Arguments::parse();
    match command {
        Some(command) => command.run(),
        None => ui::run(ui::Launch {
            file,
            board,
            seed,
            dealing: dealing.dealing(),
            guesses: rule.guesses,
            daily,
        }),
    }
}
