use std::fs;

use crate::fixture;
use crate::support::run;

#[test]
fn a_game_survives_a_chain_of_formats() {
    let folder = tempfile::tempdir().unwrap();
    let first = fixture("saves/v1-won.minesweeper");
    let mut source = first.clone();
    for name in ["a.EVF", "b.rawvf", "c.evf", "d.minesweeper"] {
        let target = folder.path().join(name);
        run(&[&"convert", &source, &target]).succeeded();
        source = target;
    }
    let mut facts = run(&[&"info", &"--json", &first, &source])
        .succeeded()
        .json();
    facts[1]["file"] = facts[0]["file"].clone();
    // A replay needs a pointer, so one was made up.
    assert!(facts[1]["path"].take().is_number());
    assert_eq!(facts[0], facts[1]);
}

#[test]
fn what_a_format_cannot_hold_is_said() {
    let folder = tempfile::tempdir().unwrap();
    for (name, losses) in [
        (
            "a.evf",
            "EVF replay cannot hold: question marks, undone moves, the no-guess mark",
        ),
        (
            "a.mine",
            ".mine position cannot hold: where the mines are, moves and time, question marks",
        ),
    ] {
        let target = folder.path().join(name);
        let outcome = run(&[
            &"convert",
            &fixture("saves/v1-every-key.minesweeper"),
            &target,
        ])
        .succeeded();
        assert_eq!(
            outcome.stderr,
            format!("minesweeper: {}: {losses}\n", target.display())
        );
    }
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (source, target, status, cause) in [
        (
            "formats/won.evf",
            "a.avf",
            2,
            "must end in one of .minesweeper, .evf",
        ),
        ("formats/won.evf", "a", 2, "must end in one of"),
        (
            "formats/won.evf",
            "nowhere/a.evf",
            1,
            "no such file or folder",
        ),
        (
            "formats/playing.mine",
            "a.minesweeper",
            1,
            "does not say where the mines are",
        ),
        (
            "formats/won.mbf",
            "a.evf",
            1,
            "no moves from its first click on",
        ),
        (
            "saves/v1-continued.minesweeper",
            "a.rawvf",
            1,
            "no moves from its first click on",
        ),
    ] {
        let outcome = run(&[&"convert", &fixture(source), &folder.path().join(target)]);
        assert_eq!(outcome.status, Some(status), "{target}");
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}

#[test]
fn json_names_both_files_and_the_format() {
    let folder = tempfile::tempdir().unwrap();
    let (source, target) = (
        fixture("saves/v1-won.minesweeper"),
        folder.path().join("a.mbf"),
    );
    let printed = run(&[&"convert", &"--json", &source, &target])
        .succeeded()
        .json();
    assert_eq!(
        printed,
        [serde_json::json!({"file": source, "output": target, "format": "mbf"})]
    );
}

#[test]
fn evf_carries_the_mode_of_the_rules() {
    let folder = tempfile::tempdir().unwrap();
    let game = "version = 1\nwidth = 2\nheight = 1\nmines = 1\nelapsed_ms = 0\n\
        layout = ['.*']\ncells = ['1.']\nmoves = '0o1,1'\n";
    let [evf, back] = ["game.evf", "back.minesweeper"].map(|name| folder.path().join(name));
    for (rules, mode) in [
        ("no_guess = true\n", 5),
        ("no_guess = true\nguesses = \"strict\"\n", 6),
        ("guesses = \"strict\"\n", 7),
        ("guesses = \"fair\"\n", 8),
    ] {
        let save = crate::written(&folder, "game.minesweeper", &format!("{game}{rules}"));
        run(&[&"convert", &save, &evf]).succeeded();
        assert_eq!(std::fs::read(&evf).unwrap()[8..10], [0, mode]);
        run(&[&"convert", &evf, &back]).succeeded();
        assert!(
            std::fs::read_to_string(&back)
                .unwrap()
                .contains(&format!("]\n{rules}"))
        );
    }
}
