//! What a system package installs below `share`: the desktop's files, the catalogues, the manual
//! pages and the shell completions.

use std::io;

use clap::Command;
use clap_complete::Shell;

use crate::desktop::{self, File};
use crate::i18n::catalogues;

/// Games have their own section of the manual.
const SECTION: &str = "6";

pub(super) fn files(mut command: Command) -> io::Result<Vec<File>> {
    let mut files = Vec::from(desktop::files(None));
    files.extend(catalogues::BUILT_IN.iter().map(|(language, bytes)| {
        File::new(
            format!("locale/{}", catalogues::file(language).display()),
            *bytes,
        )
    }));
    files.extend(completions(&command));
    command = command.disable_help_subcommand(true);
    command.build();
    for page in std::iter::once(&command).chain(command.get_subcommands()) {
        files.push(manual_page(page)?);
    }
    Ok(files)
}

fn completions(command: &Command) -> [File; 3] {
    [
        (Shell::Bash, "bash-completion/completions/minesweeper"),
        (Shell::Zsh, "zsh/vendor-completions/_minesweeper"),
        (Shell::Fish, "fish/vendor_completions.d/minesweeper.fish"),
    ]
    .map(|(shell, path)| {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command.clone(), "minesweeper", &mut script);
        File::new(path, script)
    })
}

fn manual_page(command: &Command) -> io::Result<File> {
    let page = clap_mangen::Man::new(command.clone())
        .section(SECTION)
        .source(concat!("minesweeper ", env!("CARGO_PKG_VERSION")));
    let mut text = Vec::new();
    page.render(&mut text)?;
    let path = format!("man/man{SECTION}/{}", page.get_filename());
    Ok(File::new(path, text))
}
