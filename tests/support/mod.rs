//! Runs the built program as a script would: with no display, no bus and the C locale.

use std::ffi::OsStr;
use std::process::Command;

use serde_json::Value;

pub struct Outcome {
    /// `None` if a signal ended the program.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().expect("the program starts");
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).expect("the output is UTF-8"),
            stderr: String::from_utf8(output.stderr).expect("the errors are UTF-8"),
        }
    }

    /// Fails the test unless the exit status is 0.
    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self
    }

    /// The objects that `--json` printed.
    pub fn json(&self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).expect("each line is JSON");
        self.stdout.lines().map(parse).collect()
    }
}

pub fn command(arguments: &[&dyn AsRef<OsStr>]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    command
        .args(arguments)
        .env("LC_ALL", "C")
        .env("G_DEBUG", "fatal-warnings");
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS"] {
        command.env_remove(name);
    }
    command
}

/// Takes texts and paths alike: `run(&[&"info", &path])`.
pub fn run(arguments: &[&dyn AsRef<OsStr>]) -> Outcome {
    Outcome::of(&mut command(arguments))
}
