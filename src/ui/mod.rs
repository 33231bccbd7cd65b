//! The window.

mod chooser;
mod statistics;

pub(crate) fn run() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
