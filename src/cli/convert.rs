//! `minesweeper convert`: one file, written again in another format.

use std::path::PathBuf;

use super::files;
use super::output::{Failure, Output};
use crate::i18n::tr;

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_name = "IN", help = tr!("A save, replay, board or position"))]
    source: PathBuf,

    #[arg(value_name = "OUT")]
    #[arg(help = tr!("The file to write. Its extension picks the format: {extensions}", extensions = files::writable_extensions()))]
    target: PathBuf,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let format = files::output_format(&arguments.target)?;
    let document = files::load(output, &arguments.source)?;
    files::save(output, &arguments.target, &document.content, format)
}
