//! The community's figures, against those of ms_toollib.

use std::fs;
use std::path::Path;

use serde_json::{Map, Value};

use crate::data;
use crate::support::{Outcome, command, run};

/// Corrected for three games that ms_toollib reads otherwise than `expected.json` has them.
fn samples() -> Map<String, Value> {
    let text = fs::read_to_string(data("replays/figures.json")).unwrap();
    let mut samples: Map<String, Value> = serde_json::from_str(&text).unwrap();
    assert_eq!(samples.len(), 29);
    // It ignores question marks, so it misses a chord and stops at 13 of 16 3BV.
    samples["beginner-win-04.avf"]["effective"] = 20.into();
    for (name, factor, bbbv, seconds) in [
        ("beginner-win-04.avf", 36.0, 16.0, 15.08_f64),
        // It takes a hundredth off the time that these two state.
        ("expert-win-06.mvf", 435.0, 122.0, 37.82),
        ("intermediate-win-03.mvf", 162.0, 35.0, 11.14),
    ] {
        samples[name]["stnb"] = (factor * bbbv / seconds.powf(1.7)).into();
    }
    samples
}

fn info(file: &Path) -> Value {
    let outcome = run(&[&"info", &"--json", &file]).succeeded();
    outcome.json().remove(0)
}

fn assert_figures(file: &Path, expected: &Value, keys: &[&str]) {
    let facts = info(file);
    for &key in keys {
        let (ours, theirs) = (&facts[key], &expected[key]);
        let is_same = match (key, ours.as_f64().zip(theirs.as_f64())) {
            ("path", Some((ours, theirs))) => (ours - theirs).abs() <= theirs * 0.02,
            ("stnb", Some((ours, theirs))) => (ours - theirs).abs() <= 0.0001,
            _ => ours == theirs,
        };
        assert!(is_same, "{key} of {}: {ours}, not {theirs}", file.display());
    }
}

const KEYS: [&str; 7] = [
    "path",
    "openings",
    "islands",
    "zini",
    "effective",
    "no_flags",
    "stnb",
];

#[test]
fn real_replays_give_the_known_figures() {
    for (name, expected) in samples() {
        assert_figures(&data("replays").join(name), &expected, &KEYS);
    }
}

#[test]
fn the_figures_survive_a_save_and_its_exports() {
    let folder = tempfile::tempdir().unwrap();
    for (name, expected) in samples() {
        let save = folder.path().join(format!("{name}.minesweeper"));
        run(&[&"convert", &data("replays").join(&name), &save]).succeeded();
        assert_figures(&save, &expected, &KEYS);
        // RAWVF rounds the pointer to cells of 16 pixels, which lengthens a finer path.
        let is_classic = fs::read_to_string(&save).unwrap().contains("\n16:");
        let rawvf_keys = &KEYS[usize::from(!is_classic)..];
        for (extension, keys) in [("evf", &KEYS[..]), ("rawvf", rawvf_keys)] {
            let export = save.with_extension(extension);
            run(&[&"convert", &save, &export]).succeeded();
            assert_figures(&export, &expected, keys);
        }
    }
}

#[test]
fn layouts_give_the_known_openings_islands_and_zini() {
    let folder = tempfile::tempdir().unwrap();
    let lines = fs::read_to_string(data("board-metrics.jsonl")).unwrap();
    let parse = |line| serde_json::from_str(line).unwrap();
    let boards: Vec<Value> = lines.lines().map(parse).collect();
    let mut info = command(&[&"info", &"--json"]);
    for (number, board) in boards.iter().enumerate() {
        let rows: Vec<String> = serde_json::from_value(board["rows"].clone()).unwrap();
        let (width, height) = (rows[0].len(), rows.len());
        let (mines, cells) = (
            rows.concat().matches('*').count(),
            vec![".".repeat(width); height],
        );
        let save = format!(
            "version = 1\nwidth = {width}\nheight = {height}\nmines = {mines}\n\
             elapsed_ms = 0\nlayout = {rows:?}\ncells = {cells:?}\n"
        );
        let file = folder.path().join(format!("{number}.minesweeper"));
        fs::write(&file, save).unwrap();
        info.arg(file);
    }
    let found = Outcome::of(&mut info).succeeded().json();
    assert_eq!(found.len(), 100);
    for (facts, board) in found.iter().zip(&boards) {
        for key in ["bbbv", "openings", "islands", "zini"] {
            assert_eq!(facts[key], board[key], "{key} of {}", board["rows"]);
        }
    }
}
