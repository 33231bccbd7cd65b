use serde_json::json;

use crate::support::run;
use crate::{fixture, written};

const LOST: &str = r#"version = 1
width = 9
height = 1
mines = 3
elapsed_ms = 3000
layout = ["..*..*..*"]
cells = ["01X1..1.."]
moves = "0o1,1 1000o1,4 1500f1,9 1600u1,9 2000o1,7 3000o1,3"
"#;

#[test]
fn json_judges_every_move_that_opened_something() {
    let folder = tempfile::tempdir().unwrap();
    let path = written(&folder, "lost.minesweeper", LOST);
    let report = run(&[&"review", &"--json", &path])
        .succeeded()
        .json()
        .remove(0);
    assert_eq!(report["verdict"], "blunder");
    let moves = report["moves"].as_array().unwrap();
    let kinds: Vec<_> = moves.iter().map(|judged| &judged["kind"]).collect();
    assert_eq!(
        kinds,
        ["proven", "forced-guess", "needless-guess", "blunder"]
    );
    assert_eq!(
        moves[3],
        json!({"time_ms": 3000, "cell": [1, 3], "kind": "blunder", "risk": 1.0, "exact": true, "pattern": null})
    );
}

#[test]
fn text_lists_the_guesses_and_draws_the_loss() {
    let folder = tempfile::tempdir().unwrap();
    let text = run(&[&"review", &written(&folder, "lost.minesweeper", LOST)])
        .succeeded()
        .stdout;
    assert!(
        text.contains("1.000 s  Forced guess at row 1, column 4, with a risk of 33%"),
        "{text}"
    );
    assert!(
        text.contains("[1] <X>") && text.contains("a proven mine"),
        "{text}"
    );
}

#[test]
fn other_games_are_won_or_unfinished_and_a_position_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let position = written(&folder, "row.mine", "3x1x1\nH1H\n");
    let [won, playing] =
        ["saves/v1-won.minesweeper", "saves/v1-every-key.minesweeper"].map(fixture);
    let outcome = run(&[&"review", &"--json", &position, &won, &playing]);
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.stderr.contains("row.mine: A position has no moves"));
    let verdicts: Vec<_> = outcome
        .json()
        .iter()
        .map(|report| report["verdict"].clone())
        .collect();
    assert_eq!(verdicts, ["won", "unfinished"]);
}

#[test]
fn a_loss_without_moves_is_judged_but_not_counted() {
    let folder = tempfile::tempdir().unwrap();
    let (save, _) = LOST.split_once("moves").unwrap();
    let text = run(&[&"review", &written(&folder, "lost.minesweeper", save)])
        .succeeded()
        .stdout;
    assert!(
        text.contains("lost: Blunder") && !text.contains("Blunders: 0"),
        "{text}"
    );
}

#[test]
fn a_proven_move_names_its_pattern() {
    let folder = tempfile::tempdir().unwrap();
    let save = LOST
        .replace("..*..*..*", "..*...*.*")
        .replace("01X1..1..", "01.101...");
    let (save, _) = save.split_once("moves").unwrap();
    let save = format!("{save}moves = '0o1,1 1000o1,4 2000o1,5'");
    let path = written(&folder, "game.minesweeper", &save);
    let report = run(&[&"review", &"--json", &path]).json().remove(0);
    let moves = report["moves"].as_array().unwrap();
    let patterns: Vec<_> = moves
        .iter()
        .map(|judged| judged["pattern"].as_str())
        .collect();
    assert_eq!(patterns, [None, None, Some("all-safe")]);
}

#[test]
fn a_loss_under_strict_names_the_rule() {
    let folder = tempfile::tempdir().unwrap();
    let save = "version = 1\nwidth = 4\nheight = 2\nmines = 1\nelapsed_ms = 0\n\
                layout = ['*...', '....']\ncells = ['X1..', '....']\n";
    for (rule, is_named) in [("strict", true), ("fair", false), ("classic", false)] {
        let path = written(
            &folder,
            "lost.minesweeper",
            &format!("{save}guesses = '{rule}'"),
        );
        let text = run(&[&"review", &path]).succeeded().stdout;
        assert_eq!(text.contains("is always a mine"), is_named, "{text}");
        assert_eq!(text.contains("would have been 20%"), is_named, "{text}");
        assert_eq!(text.contains("with a risk of"), !is_named, "{text}");
        assert_eq!(text.contains("1 mine, strict"), is_named, "{text}");
    }
}
