//! The subcommands, through the built program. One module a subcommand.

mod convert;
mod failed_writes;
mod info;
mod install_desktop;
#[path = "../support/mod.rs"]
mod support;

use std::path::{Path, PathBuf};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}
