//! Checks against other people's data, which lies beside the repository in `../shared/data`.
//! Run with `cargo test --test shared_data`. One module a topic.

mod cases;
mod figures;
mod positions;
mod replays;
#[path = "../support/mod.rs"]
mod support;

use std::path::{Path, PathBuf};

/// Fails the test if the file is missing.
fn data(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../shared/data")
        .join(name);
    assert!(path.exists(), "{} is missing", path.display());
    path
}
