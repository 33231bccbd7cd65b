//! Compiles the resources and the catalogues, and translates the files for the desktop.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const APP_ID: &str = "io.github.a2644375.Minesweeper";
const CATALOGUES: &str = "data/po";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data");
    glib_build_tools::compile_resources(
        &["resources", "data/icons"],
        "resources/resources.gresource.xml",
        "minesweeper.gresource",
    );
    glib_build_tools::compile_resources(
        &["resources"],
        "resources/empty-theme.gresource.xml",
        "empty-theme.gresource",
    );
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let languages = languages()?;
    compile_catalogues(&languages, &out)?;
    for (kind, name) in [
        ("--desktop", "desktop"),
        ("--xml", "metainfo.xml"),
        ("--xml", "mime.xml"),
    ] {
        let (source, target) = (format!("data/{APP_ID}.{name}"), out.join(name));
        if languages.is_empty() {
            fs::copy(source, target)?;
        } else if let Err(error) = msgfmt(&[kind, "--template", &source, "-d", CATALOGUES], &target)
        {
            println!("cargo::warning={source} stays in English: {error}");
            fs::copy(source, target)?;
        }
    }
    Ok(())
}

/// The languages to build in. Without gettext's tools there are none, and the game still works.
fn languages() -> io::Result<Vec<String>> {
    if Command::new("msgfmt").arg("--version").output().is_err() {
        println!("cargo::warning=gettext is not installed, so this build speaks only English");
        return Ok(Vec::new());
    }
    let list = fs::read_to_string(format!("{CATALOGUES}/LINGUAS"))?;
    Ok(list
        .lines()
        .flat_map(|line| line.split_whitespace().take_while(|w| !w.starts_with('#')))
        .map(str::to_owned)
        .collect())
}

/// Writes `catalogues.rs`: a slice of each language with its compiled catalogue.
fn compile_catalogues(languages: &[String], out: &Path) -> io::Result<()> {
    let mut entries = String::new();
    for language in languages {
        let compiled = out.join(format!("{language}.mo"));
        msgfmt(&[&format!("{CATALOGUES}/{language}.po")], &compiled)?;
        entries += &format!("({language:?}, include_bytes!({compiled:?})),");
    }
    fs::write(out.join("catalogues.rs"), format!("&[{entries}]"))
}

fn msgfmt(arguments: &[&str], target: &Path) -> io::Result<()> {
    // The rules for XML belong to other packages, which a gettext under another prefix, such as
    // conda's, does not see.
    let rules = env::var_os("GETTEXTDATADIRS").unwrap_or("/usr/share/gettext".into());
    let output = Command::new("msgfmt")
        .args(arguments)
        .arg("--output-file")
        .arg(target)
        // This variable would replace the LINGUAS file.
        .env_remove("LINGUAS")
        .env("GETTEXTDATADIRS", rules)
        .output()?;
    if output.status.success() {
        Ok(())
    } else {
        let cause = String::from_utf8_lossy(&output.stderr).replace('\n', " ");
        Err(io::Error::other(format!("msgfmt failed: {cause}")))
    }
}
