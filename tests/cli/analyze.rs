use serde_json::json;

use crate::support::{Outcome, command, run};
use crate::{fixture, written};

#[test]
fn json_gives_the_odds_and_the_best_move() {
    let folder = tempfile::tempdir().unwrap();
    let path = written(&folder, "row.mine", "7x1x2\n1H1HHHH\n");
    let report = run(&[&"analyze", &"--json", &path])
        .succeeded()
        .json()
        .remove(0);
    assert_eq!(report["file"], path.to_str().unwrap());
    assert_eq!(report["exact"], true);
    assert_eq!(
        (&report["safe"], &report["mined"]),
        (&json!([[1, 4]]), &json!([[1, 2]]))
    );
    assert_eq!(report["best"], json!([1, 4]));
    let row = report["probability"][0].as_array().unwrap();
    assert_eq!(row[..4], [json!(null), json!(1.0), json!(null), json!(0.0)]);
    assert!((row[6].as_f64().unwrap() - 1.0 / 3.0).abs() < 1e-12);
    let lines = [
        "Look at [A], the 1 in row 1, column 3. Known mines: row 1, column 2.",
        "[A] has all its mines. Safe: row 1, column 4.",
    ];
    assert_eq!(report["reason"], lines.join(" "));
    assert_eq!(
        report["steps"],
        json!([{"pattern": "all-safe", "clues": [[1, 3]], "safe": [[1, 4]], "mined": [], "lines": lines}])
    );
}

#[test]
fn only_odds_leaves_out_the_best_move_and_its_proof() {
    let folder = tempfile::tempdir().unwrap();
    let path = written(&folder, "row.mine", "6x1x2\n1H1HHH\n");
    let report = run(&[&"analyze", &"--only-odds", &"--json", &path]).succeeded();
    let expected = json!({
        "file": path, "exact": true, "probability": [[null, 1.0, null, 0.0, 0.5, 0.5]],
        "safe": [[1, 4]], "mined": [[1, 2]],
    });
    assert_eq!(report.json(), [expected]);
    let text = run(&[&"analyze", &"--only-odds", &path]).succeeded().stdout;
    assert!(
        text.contains("S 50% 50%") && !text.contains("Best"),
        "{text}"
    );
}

#[test]
fn text_draws_the_board_with_the_proof() {
    let folder = tempfile::tempdir().unwrap();
    let path = written(&folder, "row.mine", "7x1x2\n1H1HHHH\n");
    let outcome = run(&[&"analyze", &path]).succeeded();
    assert!(
        outcome.stdout.contains("1   * [1] <S> 33% 33% 33%"),
        "{}",
        outcome.stdout
    );
    assert!(outcome.stdout.contains("row 1, column 4"));
    assert_eq!(outcome.stderr, "");
}

#[test]
fn an_impossible_position_is_named_and_the_others_are_handled() {
    let folder = tempfile::tempdir().unwrap();
    let clash = written(&folder, "clash.mine", "3x1x1\n3HH\n");
    let count = written(&folder, "count.mine", "3x1x2\nH1H\n");
    let won = written(&folder, "won.mine", "2x1x1\n1H\n");
    let outcome = run(&[&"analyze", &"--json", &clash, &count, &won]);
    assert_eq!(outcome.status, Some(1));
    assert!(
        outcome
            .stderr
            .contains("clash.mine: The numbers contradict each other near row 1, column 1")
    );
    assert!(
        outcome
            .stderr
            .contains("count.mine: The mine count is impossible")
    );
    assert_eq!(outcome.json().len(), 1);
    assert!(outcome.json()[0]["best"].is_null());
}

#[test]
fn a_save_is_analyzed_without_its_layout() {
    let folder = tempfile::tempdir().unwrap();
    let save = "version = 1\nwidth = 3\nheight = 1\nmines = 1\nelapsed_ms = 0\nlayout = ['*..']\ncells = ['.1.']\n";
    let path = written(&folder, "game.minesweeper", save);
    let report = run(&[&"analyze", &"--json", &path])
        .succeeded()
        .json()
        .remove(0);
    assert_eq!(report["probability"], json!([[0.5, null, 0.5]]));
    assert_eq!(report["steps"], json!([]));
}

#[test]
fn a_dealt_board_begins_at_its_start() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("dealt.minesweeper");
    run(&[
        &"generate",
        &"--board=beginner",
        &"--no-guess",
        &"--start=4,7",
        &"--output",
        &path,
    ])
    .succeeded();
    let report = run(&[&"analyze", &"--json", &path]).json().remove(0);
    assert_eq!(report["best"], json!([4, 7]));
    assert!(report["reason"].as_str().unwrap().contains("starts at"));
}

#[test]
fn a_finished_game_has_no_best_move() {
    let folder = tempfile::tempdir().unwrap();
    let save = "version = 1\nwidth = 3\nheight = 1\nmines = 1\nelapsed_ms = 0\nlayout = ['*..']\ncells = ['X1.']\n";
    let lost = written(&folder, "lost.minesweeper", save);
    for path in [lost, fixture("saves/v1-won.minesweeper")] {
        let report = run(&[&"analyze", &"--json", &path]).json().remove(0);
        assert!(report["best"].is_null());
        assert_eq!(report["reason"], "The game is over.");
    }
}

#[test]
fn flags_and_empty_cells_are_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let path = written(&folder, "row.mine", "7x1x2\n01F1FHH\n");
    let text = run(&[&"analyze", &path]).succeeded().stdout;
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains("1 0 1 F* [1] <FS> 50% 50%"), "{text}");
}

#[test]
fn json_does_not_follow_the_language() {
    let folder = tempfile::tempdir().unwrap();
    let path = written(&folder, "row.mine", "7x1x2\n1H1HHHH\n");
    let mut german = command(&[&"analyze", &"--json", &path]);
    german.env("LC_ALL", "C.UTF-8").env("LANGUAGE", "de");
    let german = Outcome::of(german.env("XDG_CACHE_HOME", folder.path())).succeeded();
    assert_eq!(german.stdout, run(&[&"analyze", &"--json", &path]).stdout);
}

#[test]
fn a_best_guess_that_is_not_the_safest_says_why() {
    let folder = tempfile::tempdir().unwrap();
    for (text, best, why) in [
        (
            "14x2x5\nHHHHHHHHHHHHHH\nHHHHHHHHHHHHH1\n",
            [1, 13],
            "waiting cannot lower",
        ),
        ("6x2x5\nH3H2HH\nHHHHHH\n", [1, 3], "no move wins more often"),
        ("5x3x6\nHHHHH\nHHHH2\nHHHHH\n", [2, 3], "this one is likely"),
    ] {
        let path = written(&folder, "guess.mine", text);
        let report = run(&[&"analyze", &"--json", &path]).json().remove(0);
        let reason = report["reason"].as_str().unwrap();
        assert_eq!(report["best"], json!(best), "{reason}");
        assert!(
            reason.contains(&format!("Another cell is safer, but {why}")),
            "{reason}"
        );
    }
}
