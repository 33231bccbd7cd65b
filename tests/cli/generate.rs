use serde_json::json;

use crate::support::{Outcome, command, run};

#[test]
fn each_board_of_a_batch_can_be_dealt_again_from_its_seed() {
    let batch = run(&[
        &"generate",
        &"--board=expert",
        &"--no-guess",
        &"--count=3",
        &"--json",
    ]);
    let boards = batch.succeeded().json();
    assert_eq!(boards.len(), 3);
    assert_ne!(boards[0]["layout"], boards[1]["layout"]);
    for board in boards {
        let seed = board["seed"].as_str().unwrap();
        let again = run(&[
            &"generate",
            &"--board=expert",
            &"--no-guess",
            &"--seed",
            &seed,
            &"--json",
        ]);
        assert_eq!(again.succeeded().json(), [board]);
    }
}

#[test]
fn a_board_is_drawn_or_written() {
    let drawn = run(&[&"generate", &"--board=4x4/7", &"--start=2,2"]).succeeded();
    assert!(drawn.stdout.contains("  2  . S . *\n"), "{}", drawn.stdout);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.minesweeper");
    let dealt = run(&[
        &"generate",
        &"--board=12x5/9",
        &"--start=5,12",
        &"--json",
        &"--output",
        &path,
    ]);
    let dealt = dealt.succeeded().json().remove(0);
    let read = run(&[&"info", &"--json", &path])
        .succeeded()
        .json()
        .remove(0);
    assert_eq!(dealt["start"], json!([5, 12]));
    assert_eq!(read["state"], "ready");
    for key in ["width", "height", "mines", "layout", "bbbv"] {
        assert_eq!(dealt[key], read[key], "{key}");
    }
}

#[test]
fn wrong_usage_names_the_limit() {
    for (first, second, message) in [
        ("--board=3x3/1", "--json", "4 to 100 cells"),
        ("--board=9x9/73", "--json", "1 to 72 mines"),
        (
            "--board=beginner",
            "--difficulty=brutal",
            "easy, medium, hard, evil",
        ),
        ("--board=beginner", "--start=10,1", "rows 1 to 9"),
        ("--board=beginner", "--start=0,0", "rows 1 to 9"),
        ("--board=beginner", "--start=middle", "a row and a column"),
        ("--board=beginner", "--output=board.txt", "must end in"),
    ] {
        let outcome = run(&[&"generate", &first, &second]);
        assert_eq!(outcome.status, Some(2), "{second}");
        assert!(outcome.stderr.contains(message), "{}", outcome.stderr);
    }
}

#[test]
fn a_density_that_cannot_be_met_gives_no_board() {
    let outcome = run(&[
        &"generate",
        &"--board=30x16/300",
        &"--no-guess",
        &"--seed=1",
    ]);
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(1), ""));
    assert!(outcome.stderr.contains("Too many mines"));
}

#[test]
fn a_difficulty_is_dealt_saved_and_read_again() {
    let folder = tempfile::tempdir().unwrap();
    let [path, bare] = ["board.minesweeper", "board.mbf"].map(|name| folder.path().join(name));
    for difficulty in ["easy", "medium", "hard", "evil"] {
        let dealt = run(&[
            &"generate",
            &"--board=intermediate",
            &"--seed=1",
            &"--json",
            &"--difficulty",
            &difficulty.to_uppercase(),
            &"--output",
            &path,
        ]);
        assert_eq!(dealt.succeeded().json()[0]["difficulty"], difficulty);
        let save = std::fs::read_to_string(&path).unwrap();
        assert!(save.contains(&format!("no_guess = true\ndifficulty = \"{difficulty}\"\n")));
        let converted = run(&[&"convert", &path, &bare]).succeeded();
        assert!(converted.stderr.contains("the difficulty"));
        let read = run(&[&"info", &"--json", &path, &bare]).succeeded().json();
        assert_eq!(read[0]["difficulty"], difficulty);
        assert_eq!(read[1].get("difficulty"), Some(&json!(null)));
    }
}

#[test]
fn a_difficulty_that_cannot_be_met_gives_no_board() {
    let outcome = run(&[&"generate", &"--board=4x4/1", &"--difficulty=evil"]);
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(1), ""));
    assert!(outcome.stderr.contains("came out as Evil"));
}

/// Everyone has these boards, in every release.
#[test]
fn a_daily_board_is_the_first_seed_of_its_date_with_the_difficulty_of_its_weekday() {
    for (date, level, difficulty, tries, start, bbbv) in [
        ("2026-12-21", "beginner", "medium", 2, [1, 3], 11),
        ("2026-12-22", "intermediate", "easy", 4, [6, 7], 84),
        ("2026-12-23", "intermediate", "medium", 1, [13, 6], 58),
        ("2026-12-25", "intermediate", "hard", 9, [10, 12], 53),
        ("2026-12-26", "expert", "medium", 3, [2, 7], 163),
        ("2026-12-27", "expert", "hard", 5, [11, 17], 148),
    ] {
        let mut ordinary = (0..1000).map(|index| {
            let seed = format!("--seed={}{index:03}", date.replace('-', ""));
            let dealt = run(&[&"generate", &"--board", &level, &seed, &"--json"]);
            (index, dealt.succeeded().json().remove(0))
        });
        let first = ordinary.find(|(_, board)| board["difficulty"] == difficulty);
        let daily = run(&[&"generate", &"--daily", &date, &"--json"]);
        let daily = daily.succeeded().json().remove(0);
        assert_eq!(json!([daily["start"], daily["bbbv"]]), json!([start, bbbv]));
        assert_eq!(first, Some((tries, daily)), "{date}");
    }
}

#[test]
fn today_is_the_local_date() {
    let date_in = |zone| {
        let mut today = command(&[&"generate", &"--daily", &"--json"]);
        let board = Outcome::of(today.env("TZ", zone)).succeeded().json();
        board[0]["seed"].as_str().unwrap()[..8].to_owned()
    };
    assert!(date_in("WEST12") < date_in("EAST-14"));
}

#[test]
fn a_daily_board_takes_a_real_date_and_no_rules() {
    for (line, message) in [
        ("generate --daily 2027-02-29", "YYYY-MM-DD"),
        ("generate --daily --board expert", "cannot be used with"),
        ("generate --daily --count 2", "cannot be used with"),
        ("generate", "--board"),
        ("--daily --seed 1", "cannot be used with"),
        ("--daily 9999-01-01", "has not come yet"),
    ] {
        let refusal = Outcome::of(command(&[]).args(line.split(' ')));
        assert_eq!(refusal.status, Some(2), "{line}");
        assert!(refusal.stderr.contains(message), "{}", refusal.stderr);
    }
}
