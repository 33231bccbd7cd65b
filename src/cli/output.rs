//! Standard output, standard error and the exit status, the same for every subcommand.

use std::io::{self, BufWriter, ErrorKind, Stdout, Write};
use std::process::ExitCode;

use serde::Serialize;
use serde_json::Serializer;

use super::json::RepeatedFloats;
use crate::i18n::tr;

/// Why a subcommand stopped early.
#[derive(Debug)]
pub(super) enum Failure {
    /// The job could not be done. The exit status is 1.
    Job(String),
    /// The arguments make no sense together. The exit status is 2.
    Usage(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub(super) struct Output {
    stdout: BufWriter<Stdout>,
    failed: bool,
}

impl Output {
    pub(super) fn new() -> Self {
        Self {
            stdout: BufWriter::with_capacity(64 << 10, io::stdout()),
            failed: false,
        }
    }

    pub(super) fn line(&mut self, text: impl AsRef<str>) -> io::Result<()> {
        writeln!(self.stdout, "{}", text.as_ref())
    }

    /// Prints one object on one line.
    pub(super) fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        let formatter = RepeatedFloats::default();
        value.serialize(&mut Serializer::with_formatter(&mut self.stdout, formatter))?;
        self.stdout.write_all(b"\n")
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }

    /// Says something on standard error that is no failure.
    pub(super) fn notice(&mut self, message: &str) {
        // Flushing keeps the two streams in order. If it fails, so does the next write.
        let _ = self.stdout.flush();
        let _ = writeln!(io::stderr(), "minesweeper: {message}");
    }

    /// Reports one failed file or job, and lets the others go on.
    pub(super) fn fail(&mut self, message: &str) {
        self.notice(message);
        self.failed = true;
    }

    pub(super) fn finish(mut self, result: Result<(), Failure>) -> ExitCode {
        match result.and_then(|()| Ok(self.stdout.flush()?)) {
            Ok(()) => {}
            Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {}
            Err(Failure::Output(error)) => {
                self.fail(&tr!("Could not write the output: {cause}", cause = error));
            }
            Err(Failure::Job(message)) => self.fail(&message),
            Err(Failure::Usage(message)) => {
                self.notice(&message);
                return ExitCode::from(2);
            }
        }
        ExitCode::from(u8::from(self.failed))
    }
}
