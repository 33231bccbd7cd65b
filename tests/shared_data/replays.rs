//! Real replays and boards, with the values that other readers give.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use crate::data;
use crate::support::run;

fn samples() -> Vec<(PathBuf, Value)> {
    let text = fs::read_to_string(data("replays/expected.json")).unwrap();
    let expected: Map<String, Value> = serde_json::from_str(&text).unwrap();
    assert_eq!(expected.len(), 40);
    let locate = |(name, values)| (data("replays").join::<String>(name), values);
    expected.into_iter().map(locate).collect()
}

fn is_board(expected: &Value) -> bool {
    expected["won"].is_null()
}

/// Returns everything that `info` printed.
fn assert_same_game(file: &Path, expected: &Value) -> Value {
    let outcome = run(&[&"info", &"--json", &file]).succeeded();
    assert_eq!(outcome.stderr, "");
    let facts = outcome.json().remove(0);
    let shared = [
        "width",
        "height",
        "mines",
        "bbbv",
        "bbbv_solved",
        "left",
        "right",
        "double",
    ];
    let renamed = [("layout", "rows"), ("elapsed_ms", "time_ms")];
    for (ours, theirs) in shared.map(|key| (key, key)).into_iter().chain(renamed) {
        assert_eq!(
            facts[ours],
            expected[theirs],
            "{ours} of {}",
            file.display()
        );
    }
    let state = expected["won"]
        .as_bool()
        .map_or("ready", |won| if won { "won" } else { "lost" });
    assert_eq!(facts["state"], state, "{}", file.display());
    facts
}

#[test]
fn every_file_gives_the_known_values() {
    for (file, expected) in samples() {
        assert_eq!(
            assert_same_game(&file, &expected)["format"],
            expected["format"]
        );
    }
}

#[test]
fn the_extension_does_not_matter() {
    let folder = tempfile::tempdir().unwrap();
    for (file, expected) in samples() {
        for name in [
            "game",
            "game.AVF",
            "game.evf",
            "game.mvf",
            "game.mbf",
            "game.minesweeper",
        ] {
            let renamed = folder.path().join(name);
            fs::write(&renamed, fs::read(&file).unwrap()).unwrap();
            assert_same_game(&renamed, &expected);
        }
    }
}

#[test]
fn every_replay_survives_every_writer() {
    let folder = tempfile::tempdir().unwrap();
    for (file, expected) in samples()
        .into_iter()
        .filter(|(_, expected)| !is_board(expected))
    {
        for extension in ["evf", "rawvf", "minesweeper"] {
            let written = folder
                .path()
                .join(file.file_name().unwrap())
                .with_added_extension(extension);
            run(&[&"convert", &file, &written]).succeeded();
            assert_same_game(&written, &expected);
        }
    }
}

#[test]
fn boards_are_written_again_byte_for_byte() {
    let folder = tempfile::tempdir().unwrap();
    let written = folder.path().join("board.mbf");
    for (file, _) in samples()
        .into_iter()
        .filter(|(_, expected)| is_board(expected))
    {
        run(&[&"convert", &file, &written]).succeeded();
        assert_eq!(fs::read(&written).unwrap(), fs::read(&file).unwrap());
    }
}

/// RAWVF is left out: cut between two lines, it is a whole file of an unfinished game.
#[test]
fn a_binary_file_cut_short_is_refused_under_its_format() {
    let folder = tempfile::tempdir().unwrap();
    for (file, expected) in samples()
        .into_iter()
        .filter(|(_, expected)| expected["format"] != "rawvf")
    {
        let bytes = fs::read(&file).unwrap();
        let cut = folder.path().join(file.file_name().unwrap());
        let format = expected["format"].as_str().unwrap().to_uppercase();
        for eleventh in 1..=9 {
            fs::write(&cut, &bytes[..bytes.len() * eleventh / 11]).unwrap();
            let outcome = run(&[&"info", &cut]);
            let named = outcome.stderr.contains(&format!("({format} "))
                && outcome.stderr.contains("cut short");
            assert!(
                named && outcome.status == Some(1),
                "{eleventh}/11 of {}: {}",
                file.display(),
                outcome.stderr
            );
        }
    }
}
