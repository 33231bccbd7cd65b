//! Minesweeper for the Linux desktop.

mod animation;
mod app;
mod cli;
mod coach;
mod desktop;
mod format;
mod game;
mod generate;
mod i18n;
mod model;
mod replay;
mod review;
mod solver;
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
    } = cli::Arguments::parse();
    match command {
        Some(command) => command.run(),
        None => ui::run(ui::Launch {
            file,
            board,
            seed,
            dealing: dealing.dealing(),
            guesses: rule.guesses,
        }),
    }
}
