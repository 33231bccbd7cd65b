//! `minesweeper convert`: one file, written again in another format.

use std::borrow::Cow;
use std::path::PathBuf;

use serde::Serialize;

use super::files;
use super::output::{Failure, Output};
use crate::i18n::tr;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(value_name = "IN", help = tr!("A save, replay, board or position"))]
    source: PathBuf,

    #[arg(value_name = "OUT")]
    #[arg(help = tr!("The file to write. Its extension picks the format: {extensions}", extensions = files::writable_extensions()))]
    target: PathBuf,

    #[arg(long, help = tr!("Print one JSON object per line"))]
    json: bool,
}

#[derive(Serialize)]
struct Facts<'a> {
    file: Cow<'a, str>,
    output: Cow<'a, str>,
    format: &'static str,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let format = files::output_format(&arguments.target)?;
    let document = files::load(output, &arguments.source)?;
    files::save(output, &arguments.target, &document.content, format)?;
    if arguments.json {
        output.json(&Facts {
            file: arguments.source.to_string_lossy(),
            output: arguments.target.to_string_lossy(),
            format: format.id(),
        })?;
    }
    Ok(())
}
