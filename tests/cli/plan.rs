use serde_json::json;

use crate::support::run;
use crate::written;

/// The cells that are open do not count: a plan starts from a covered board.
const BOARD: &str = r#"version = 1
width = 3
height = 3
mines = 1
elapsed_ms = 0
layout = ["...", ".*.", "..."]
cells = ["111", "...", "..."]
"#;

#[test]
fn the_moves_in_json_win_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = written(&folder, "ring.minesweeper", BOARD);
    let plan = run(&[&"plan", &"--json", &path])
        .succeeded()
        .json()
        .remove(0);
    assert_eq!((&plan["clicks"], &plan["file"]), (&json!(5), &json!(path)));
    let moves = plan["moves"].as_array().unwrap().iter().map(|click| {
        let (action, cell) = (click["action"].as_str().unwrap(), &click["cell"]);
        assert!(["open", "flag", "chord"].contains(&action));
        format!("0{}{},{}", &action[..1], cell[0], cell[1])
    });
    let won = BOARD.replace(r#""111", "...", "...""#, r#""111", "1F1", "111""#);
    let won = format!("{won}moves = \"{}\"", Vec::from_iter(moves).join(" "));
    let path = written(&folder, "won.minesweeper", &won);
    let info = run(&[&"info", &"--json", &path])
        .succeeded()
        .json()
        .remove(0);
    let counts = ["left", "right", "double"].map(|kind| info[kind].as_u64().unwrap());
    assert_eq!(counts.iter().sum::<u64>(), 5);
}

#[test]
fn the_text_says_that_it_knows_the_mines_and_a_position_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let board = written(&folder, "ring.minesweeper", BOARD);
    let position = written(&folder, "row.mine", "3x1x1\n1HH\n");
    let result = run(&[&"plan", &position, &board]);
    assert_eq!(result.status, Some(1));
    assert!(
        result
            .stderr
            .contains("row.mine: A position does not say where the mines are")
    );
    assert!(
        result
            .stdout
            .contains("knows the mines takes 5 clicks. ZiNi is 5.")
    );
    assert!(result.stdout.contains("   2  Flag row 2, column 2\n"));
}
