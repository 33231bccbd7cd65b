use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Outcome, command};

const ENTRY: &str = "applications/io.github.a2644375.Minesweeper.desktop";
const METAINFO: &str = "metainfo/io.github.a2644375.Minesweeper.metainfo.xml";

fn in_share(share: &Path, command: &mut Command) -> Outcome {
    Outcome::of(command.env("XDG_DATA_HOME", share))
}

fn installed() -> TempDir {
    let share = tempfile::tempdir().unwrap();
    in_share(share.path(), &mut command(&[&"install-desktop"])).succeeded();
    share
}

fn content_type(share: &Path, name: &str, bytes: &[u8]) -> String {
    let file = share.join(name);
    fs::write(&file, bytes).unwrap();
    let mut gio = Command::new("gio");
    gio.args(["info", "--attributes=standard::content-type"])
        .arg(file);
    let answer = in_share(share, &mut gio).succeeded().stdout;
    answer.split_whitespace().last().unwrap().to_owned()
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() {
                files_below(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn the_entry_and_the_metainfo_are_valid() {
    let share = installed();
    let entry = Outcome::of(Command::new("desktop-file-validate").arg(share.path().join(ENTRY)));
    assert_eq!((entry.status, entry.stdout.as_str()), (Some(0), ""));

    let metainfo = share.path().join(METAINFO);
    let report = Outcome::of(
        Command::new("appstreamcli")
            .args(["validate", "--no-net"])
            .arg(&metainfo),
    );
    assert_eq!(report.status, Some(0), "{}", report.stdout);
    let release = format!("<release version=\"{}\"", env!("CARGO_PKG_VERSION"));
    assert!(fs::read_to_string(metainfo).unwrap().contains(&release));
}

#[test]
fn our_files_get_our_types_and_other_files_keep_theirs() {
    let share = installed();
    let entry = fs::read_to_string(share.path().join(ENTRY)).unwrap();
    let ours: [(&str, &[u8], &str); 10] = [
        ("a.minesweeper", b"version = 1\n", "game"),
        ("no extension", b"# Minesweeper saved game\n", "game"),
        ("a.AVF", b"4\x01\x02\x03\x04\x05\x01\x01\x02\x02", "avf"),
        ("a.rmv", b"*rmv\0\x01", "rmv"),
        (
            "a.evf",
            include_bytes!("../fixtures/formats/won.evf"),
            "evf",
        ),
        ("a.mvf", b"\x11Minesweeper Clone\x09", "mvf"),
        ("b.mine", b"100x16/99\r\nHH", "position"),
        ("a.rawvf", b"RawVF_Version: Rev5\n", "rawvf"),
        (
            "a.mbf",
            include_bytes!("../fixtures/formats/won.mbf"),
            "board",
        ),
        ("a.mine", b"3x2x1\n01F\n01H\n", "position"),
    ];
    for (name, bytes, kind) in ours {
        let expected = format!("application/x-minesweeper-{kind}");
        assert_eq!(content_type(share.path(), name, bytes), expected);
        assert!(entry.contains(&format!("{expected};")));
    }
    let video = content_type(share.path(), "film.avf", b"RIFF\0\0\0\0AVI LIST");
    assert!(video.starts_with("video/"), "{video}");
    let foreign: [&[u8]; 5] = [
        b"#include <stdio.h>\nint main(void) {}\n",
        b"42 things to do\n",
        b"640x480\n",
        b"ABF2\0\0\x06\x02\0\x02\0\0",
        &[0; 64],
    ];
    for extension in ["c.mine", "abf", "mbf", "evf", "mvf", "rmv"] {
        for bytes in foreign {
            let kind = content_type(share.path(), &format!("main.{extension}"), bytes);
            assert!(!kind.contains("minesweeper"), "{extension}: {bytes:?}");
        }
    }
}

#[test]
fn uninstalling_leaves_only_the_players_own_files() {
    let share = installed();
    let history = share.path().join("minesweeper/history.sqlite");
    fs::create_dir(history.parent().unwrap()).unwrap();
    fs::write(&history, "minesweeper").unwrap();
    let uninstall = || {
        in_share(
            share.path(),
            &mut command(&[&"install-desktop", &"--uninstall"]),
        )
        .succeeded()
    };
    assert_eq!(uninstall().stdout.lines().count(), 5);
    let mut left = files_below(share.path());
    left.retain(|file| {
        let text = format!(
            "{file:?}{}",
            String::from_utf8_lossy(&fs::read(file).unwrap())
        );
        text.to_lowercase().contains("minesweeper")
    });
    assert_eq!(left, [history]);
    assert!(uninstall().stdout.starts_with("Nothing was installed"));
}

#[test]
fn missing_tools_are_named_and_stop_nothing() {
    let share = tempfile::tempdir().unwrap();
    let outcome = in_share(
        share.path(),
        command(&[&"install-desktop"]).env("PATH", share.path()),
    );
    assert!(
        outcome
            .succeeded()
            .stderr
            .contains("update-mime-database is missing")
    );
    assert!(share.path().join(ENTRY).is_file());
}

#[test]
fn a_folder_that_cannot_be_written_is_an_error() {
    let blocker = tempfile::NamedTempFile::new().unwrap();
    let outcome = in_share(blocker.path(), &mut command(&[&"install-desktop"]));
    assert_eq!(outcome.status, Some(1));
    assert!(
        outcome.stderr.contains("Not a directory"),
        "{}",
        outcome.stderr
    );
}

#[test]
fn a_path_that_no_entry_can_hold_is_refused() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = folder.path().join(std::ffi::OsStr::from_bytes(b"caf\xe9"));
    fs::hard_link(env!("CARGO_BIN_EXE_minesweeper"), &program).unwrap();
    let outcome = in_share(
        folder.path(),
        Command::new(program)
            .arg("install-desktop")
            .env("LC_ALL", "C"),
    );
    assert_eq!(outcome.status, Some(1));
    assert!(
        outcome.stderr.contains("plainer name"),
        "{}",
        outcome.stderr
    );
    assert!(!folder.path().join(ENTRY).exists());
}

#[test]
fn a_package_gets_manual_pages_completions_and_a_plain_entry() {
    let share = tempfile::tempdir().unwrap();
    let mut stage = command(&[&"install-desktop"]);
    Outcome::of(stage.env("MINESWEEPER_PACKAGE_SHARE", share.path())).succeeded();
    for (file, text) in [
        (ENTRY, "\nExec=minesweeper %f\n"),
        ("man/man6/minesweeper.6", r"\-\-board"),
        ("man/man6/minesweeper-info.6", r"\-\-json"),
        ("bash-completion/completions/minesweeper", "install-desktop"),
    ] {
        assert!(
            fs::read_to_string(share.path().join(file))
                .unwrap()
                .contains(text),
            "{file}"
        );
    }
}

#[test]
fn json_lists_the_files() {
    let share = tempfile::tempdir().unwrap();
    let entry = serde_json::json!(share.path().join(ENTRY));
    for (extra, installed) in [(None, true), (Some("--uninstall"), false)] {
        let mut command = command(&[&"install-desktop", &"--json"]);
        let printed = in_share(share.path(), command.args(extra))
            .succeeded()
            .json();
        assert_eq!(printed.len(), 1);
        assert_eq!(printed[0]["installed"], installed);
        assert!(printed[0]["files"].as_array().unwrap().contains(&entry));
    }
}
