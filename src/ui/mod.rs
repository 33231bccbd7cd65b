//! The window.

mod chooser;
mod statistics;

pub(crate) fn run() -> std::process::ExitCode {
    gio::resources_register_include!("minesweeper.gresource")
        .expect("the resources are compiled in");
    std::process::ExitCode::FAILURE
}
