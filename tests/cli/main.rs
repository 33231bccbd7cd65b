//! The subcommands, through the built program. One module a subcommand.

mod analyze;
mod autoplay;
mod convert;
mod drill;
mod failed_writes;
mod generate;
mod import;
mod info;
mod install_desktop;
mod plan;
mod review;
#[path = "../support/mod.rs"]
mod support;
mod usage;

use std::path::{Path, PathBuf};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

fn written(folder: &tempfile::TempDir, name: &str, text: &str) -> PathBuf {
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    path
}
