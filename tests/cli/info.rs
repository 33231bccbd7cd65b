use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

use serde_json::json;

use crate::fixture;
use crate::support::{Outcome, command, run};

#[test]
fn json_has_every_promised_key() {
    let file = fixture("saves/v1-won.minesweeper");
    let outcome = run(&[&"info", &"--json", &file]).succeeded();
    let expected = json!({
        "file": file, "format": "toml", "width": 6, "height": 4, "mines": 4,
        "layout": ["....*.", "......", "*....*", "...*.."],
        "cells": ["0001F1", "110122", "F1112.", "111.21"],
        "state": "won", "elapsed_ms": 71250, "bbbv": 10, "bbbv_solved": 10,
        "left": 6, "right": 3, "double": 2, "player": null, "difficulty": "hard",
        "openings": 1, "islands": 2, "zini": 8, "effective": 9, "no_flags": false,
        "path": null, "stnb": null, "correctness": 9.0 / 11.0, "throughput": 10.0 / 9.0,
        "estimated_ms": null,
    });
    assert_eq!(outcome.json(), [expected]);
    assert_eq!(outcome.stderr, "");
}

#[test]
fn what_a_file_cannot_tell_is_null() {
    let of_clicks = "correctness difficulty double effective left no_flags path player right stnb \
                     throughput";
    let of_play = "bbbv_solved elapsed_ms estimated_ms";
    let of_layout = "bbbv islands layout openings state zini";
    for (name, unknown) in [
        ("saves/v1-required-keys.minesweeper", &[of_clicks][..]),
        ("formats/won.mbf", &[of_clicks, of_play]),
        ("formats/playing.mine", &[of_clicks, of_play, of_layout]),
    ] {
        let mut unknown = Vec::from_iter(unknown.iter().flat_map(|keys| keys.split(' ')));
        unknown.sort_unstable();
        let facts = run(&[&"info", &"--json", &fixture(name)])
            .succeeded()
            .json()
            .remove(0);
        let pairs = facts.as_object().unwrap().iter();
        let mut nulls: Vec<&str> = pairs
            .filter(|(_, value)| value.is_null())
            .map(|(key, _)| key.as_str())
            .collect();
        nulls.sort_unstable();
        assert_eq!(nulls, unknown, "{name}");
    }
}

#[test]
fn a_set_gives_one_object_a_game_and_converts_only_its_last() {
    let set = fixture("formats/two.evfs");
    let facts = run(&[&"info", &"--json", &set]).succeeded().json();
    let states = Vec::from_iter(facts.iter().map(|game| game["state"].clone()));
    assert_eq!(states, ["playing", "won"]);
    let folder = tempfile::tempdir().unwrap();
    let outcome = run(&[&"convert", &set, &folder.path().join("a.evf")]).succeeded();
    assert!(outcome.stderr.contains("Only the last game"));
}

#[test]
fn text_draws_the_board_and_shows_mines_only_after_the_end() {
    let won = run(&[&"info", &fixture("formats/won.evf")])
        .succeeded()
        .stdout;
    for line in [
        "Won in 1:11.250",
        "Left clicks: 6. Right clicks: 3. Chords: 2.",
        "Efficiency: 91%. Correctness: 82%. Throughput: 111%.",
        "Openings: 1. Islands: 2. ZiNi: 8.",
        "  4  1 1 1 * 2 1",
    ] {
        assert!(won.lines().any(|printed| printed == line), "{won}");
    }
    let playing = run(&[&"info", &fixture("saves/v1-required-keys.minesweeper")])
        .succeeded()
        .stdout;
    assert!(
        playing.ends_with("  3  ? 1 1 1 . .\n  4  . . . . . .\n"),
        "{playing}"
    );
}

#[test]
fn the_text_opens_again() {
    let folder = tempfile::tempdir().unwrap();
    // Right and wrong flags look alike, so the lost game is only a position.
    for (name, has_layout) in [
        ("won.evf", true),
        ("lost.board", false),
        ("playing.mine", false),
    ] {
        let file = fixture(&format!("formats/{name}"));
        let text = run(&[&"info", &file]).succeeded().stdout;
        let copy = crate::written(&folder, "copy.txt", &text);
        let facts = run(&[&"info", &"--json", &file, &copy]).succeeded().json();
        let cells = |index: usize| facts[index]["cells"].to_string().replace(['?', 'X'], ".");
        assert_eq!(cells(1), cells(0), "{text}");
        assert_eq!(facts[1]["layout"].is_array(), has_layout, "{text}");
    }
}

#[test]
fn each_bad_file_is_named_with_its_cause_and_the_rest_are_handled() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let good = fixture("formats/won.evf");
    fs::write(path("empty"), "").unwrap();
    fs::write(path("cut.evf"), &fs::read(&good).unwrap()[..90]).unwrap();
    fs::write(path("newer.minesweeper"), "version = 2").unwrap();
    fs::write(path("picture.minesweeper"), b"\x89PNG\r\n\x1a\n").unwrap();
    fs::File::create(path("huge"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    fs::create_dir(path("folder")).unwrap();
    assert!(
        Command::new("mkfifo")
            .arg(path("pipe"))
            .status()
            .unwrap()
            .success()
    );
    for (name, cause) in [
        ("missing", ": no such file or folder"),
        ("empty", ": it is empty"),
        ("cut.evf", " (EVF replay): it is cut short"),
        (
            "newer.minesweeper",
            " (Saved game): version 2 needs a newer release of Minesweeper",
        ),
        (
            "picture.minesweeper",
            ": it is not a Minesweeper game, replay or board",
        ),
        ("huge", ": it is larger than the limit of 16 MiB"),
        ("folder", ": it is a folder"),
        ("pipe", ": it is not a regular file"),
        ("/dev/zero", ": it is not a regular file"),
    ] {
        let outcome = run(&[&"info", &"--json", &path(name), &good]);
        let message = format!(
            "minesweeper: Could not open “{}”{cause}\n",
            path(name).display()
        );
        assert_eq!((outcome.status, outcome.json().len()), (Some(1), 1));
        assert_eq!(outcome.stderr, message);
    }
}

#[test]
fn names_cannot_steer_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder
        .path()
        .join(std::ffi::OsStr::from_bytes(b"a\x1b[2J\xff.rawvf"));
    let replay = fs::read_to_string(fixture("formats/won.rawvf")).unwrap();
    fs::write(&file, replay.replace("Player: ", "Player: <b>\x1b]0;x\x07")).unwrap();
    let outcome = run(&[&"info", &file, &file.with_extension("gone")]);
    assert!(
        outcome.stdout.contains("Player: <b>]0;x\n"),
        "{}",
        outcome.stdout
    );
    assert!(outcome.stderr.contains("a�[2J�.gone"), "{}", outcome.stderr);
    assert!(!outcome.stdout.contains('\x1b'));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let outcome = Outcome::of(command(&[&"info", &fixture("formats/won.evf")]).stdout(writer));
    assert_eq!(outcome.succeeded().stderr, "");
}
