//! `install-desktop`: the menu entry, icons and file types for someone who used `cargo install`.

use std::borrow::Cow;
use std::env;
use std::path::Path;

use serde::Serialize;

use super::output::{Failure, Output};
use super::package;
use crate::desktop::{self, Change};
use crate::format::plain_text;
use crate::i18n::tr;
use crate::wording::files::display_path;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(long, help = tr!("Remove the menu entry, icons and file types. Games and settings stay."))]
    uninstall: bool,

    #[arg(long, help = tr!("Print one JSON object per line"))]
    json: bool,
}

#[derive(Serialize)]
struct Facts<'a> {
    installed: bool,
    files: Vec<Cow<'a, str>>,
}

/// `whole` describes the whole command line, for a package's manual pages and completions.
pub(super) fn run(
    arguments: &Arguments,
    output: &mut Output,
    whole: fn() -> clap::Command,
) -> Result<(), Failure> {
    if arguments.uninstall {
        uninstall(output, arguments.json)
    } else if let Some(share) = env::var_os("MINESWEEPER_PACKAGE_SHARE") {
        // For packaging scripts alone, so it is not an option that users could come to rely on.
        stage(Path::new(&share), whole())
    } else {
        install(output, arguments.json)
    }
}

fn install(output: &mut Output, json: bool) -> Result<(), Failure> {
    let change = desktop::install(&glib::user_data_dir(), &program()?).map_err(not_written)?;
    if json {
        return report_json(output, &change, true);
    }
    for path in &change.paths {
        output.line(tr!("Installed {file}", file = display_path(path)))?;
    }
    report_tools(output, &change);
    Ok(output.line(tr!("Minesweeper is now in the applications menu."))?)
}

fn uninstall(output: &mut Output, json: bool) -> Result<(), Failure> {
    let change = desktop::uninstall(&glib::user_data_dir()).map_err(|error| {
        let (file, cause) = (
            display_path(&error.path),
            plain_text(&error.cause.to_string()),
        );
        Failure::Job(tr!(
            "Could not remove “{file}”: {cause}",
            file = file,
            cause = cause
        ))
    })?;
    if json {
        return report_json(output, &change, false);
    }
    for path in &change.paths {
        output.line(tr!("Removed {file}", file = display_path(path)))?;
    }
    if change.paths.is_empty() {
        output.line(tr!("Nothing was installed, so nothing was removed."))?;
    }
    report_tools(output, &change);
    Ok(())
}

fn stage(share: &Path, whole: clap::Command) -> Result<(), Failure> {
    for file in package::files(whole)? {
        file.write(share).map_err(not_written)?;
    }
    Ok(())
}

/// This program's path, as a desktop entry can hold it.
fn program() -> Result<String, Failure> {
    let path = env::current_exe().map_err(|cause| {
        Failure::Job(tr!(
            "Could not find the program’s own file: {cause}",
            cause = cause
        ))
    })?;
    let text = path.to_str().filter(|text| {
        text.chars()
            .all(|c| !c.is_control() || "\t\n\r".contains(c))
    });
    text.map(str::to_owned).ok_or_else(|| {
        Failure::Job(tr!(
            "A menu entry cannot hold the path “{file}”. Move the program to a folder with a plainer name.",
            file = display_path(&path),
        ))
    })
}

fn report_json(output: &mut Output, change: &Change, installed: bool) -> Result<(), Failure> {
    report_tools(output, change);
    let paths = change.paths.iter();
    let files = paths.map(|path| path.to_string_lossy()).collect();
    Ok(output.json(&Facts { installed, files })?)
}

fn report_tools(output: &mut Output, change: &Change) {
    for tool in &change.failed_tools {
        output.notice(&tr!(
            "{tool} is missing or failed, so the file manager may not know of the change",
            tool = tool,
        ));
    }
}

fn not_written(error: desktop::Error) -> Failure {
    let (file, cause) = (
        display_path(&error.path),
        plain_text(&error.cause.to_string()),
    );
    Failure::Job(tr!(
        "Could not write “{file}”: {cause}",
        file = file,
        cause = cause
    ))
}
