use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

use serde_json::json;

use crate::fixture;
use crate::support::{Outcome, command};

/// A home with a folder `replays`, in which the program runs.
struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        fs::create_dir_all(home.path("replays/older")).unwrap();
        home
    }

    fn path(&self, name: impl AsRef<OsStr>) -> PathBuf {
        self.0.path().join(name.as_ref())
    }

    fn run(&self, line: &str) -> Outcome {
        let mut command = command(&[]);
        command.args(line.split(' ')).current_dir(self.0.path());
        Outcome::of(command.env("XDG_DATA_HOME", self.path("data")))
    }

    /// A lost game, which its time tells from the others.
    fn write_game(&self, name: impl AsRef<OsStr>, ms: u64, more: &str) {
        let save = format!(
            "version = 1\nwidth = 3\nheight = 1\nmines = 1\nelapsed_ms = {ms}\n\
             layout = ['.*.']\ncells = ['1X.']\nmoves = '0o1,1 {ms}o1,2'\n{more}"
        );
        fs::write(self.path(name), save).unwrap();
    }

    fn column(&self, name: &str) -> Vec<String> {
        let history = self.path("data/minesweeper/history.sqlite");
        let history = rusqlite::Connection::open(history).unwrap();
        let query = format!("SELECT CAST({name} AS TEXT) FROM games ORDER BY id");
        let mut statement = history.prepare(&query).unwrap();
        let rows = statement.query_map([], |row| row.get(0)).unwrap();
        rows.map(Result::unwrap).collect()
    }
}

#[test]
fn a_game_is_added_once_under_any_name_and_in_any_format() {
    let home = Home::new();
    fs::copy(fixture("saves/v1-won.minesweeper"), home.path("a")).unwrap();
    home.run("convert a b.evf").succeeded();
    home.run("convert b.evf c.rawvf").succeeded();
    assert_eq!(
        home.run("import --json b.evf a c.rawvf").succeeded().json(),
        [("b.evf", true), ("a", false), ("c.rawvf", false)]
            .map(|(file, added)| json!({"file": file, "added": added}))
    );
    assert_eq!(
        home.run("import a").succeeded().stdout,
        "No games imported\n1 game was in the history already.\n"
    );
}

#[test]
fn a_replay_of_a_known_board_comes_in_as_practice() {
    let home = Home::new();
    fs::copy(fixture("saves/v1-won.minesweeper"), home.path("a")).unwrap();
    home.run("convert a b.rawvf").succeeded();
    let text = fs::read_to_string(home.path("b.rawvf")).unwrap();
    fs::write(home.path("b.rawvf"), text.replace("Classic", "UPK")).unwrap();
    home.run("import b.rawvf").succeeded();
    let retried = "4";
    assert_eq!(home.column("practice"), [retried]);
}

#[test]
fn a_game_has_the_date_in_its_file_or_else_that_of_the_file_and_a_loss_is_judged() {
    let home = Home::new();
    home.write_game("replays/a", 1, "finished_at_ms = 1000000");
    home.write_game("replays/b", 2, "");
    let undated = fs::File::open(home.path("replays/b")).unwrap();
    undated
        .set_modified(UNIX_EPOCH + Duration::from_secs(2000))
        .unwrap();
    home.run("import replays").succeeded();
    assert_eq!(home.column("finished_at_ms"), ["1000000", "2000000"]);
    assert_eq!(home.column("outcome"), ["blunder"; 2]);
}

#[test]
fn a_folder_is_searched_once_and_only_a_broken_replay_in_it_is_a_failure() {
    let home = Home::new();
    home.write_game(OsStr::from_bytes(b"replays/older/\xff\x1b[2J <b>\n"), 1, "");
    symlink("..", home.path("replays/older/up")).unwrap();
    symlink("knot", home.path("replays/knot")).unwrap();
    fs::write(home.path("replays/notes\x1b.txt"), "my best games").unwrap();
    fs::copy(fixture("formats/won.mbf"), home.path("replays/board.mbf")).unwrap();
    let _socket = std::os::unix::net::UnixListener::bind(home.path("replays/socket")).unwrap();
    let outcome = home.run("import replays replays/older").succeeded();
    assert_eq!(
        outcome.stdout,
        "1 game imported\n4 other files were passed over.\n"
    );
    assert!(
        outcome
            .stderr
            .contains("Passed over “replays/board.mbf”: it holds no moves")
    );
    assert!(!outcome.stderr.contains('\x1b'));

    fs::write(home.path("replays/cut.AVF"), [0; 3]).unwrap();
    home.write_game("replays/z.minesweeper", 2, "");
    let outcome = home.run("import replays");
    assert_eq!(
        (outcome.status, home.column("elapsed_ms").len()),
        (Some(1), 2)
    );
    assert!(
        outcome
            .stderr
            .contains("Could not import “replays/cut.AVF”")
    );
}

#[test]
fn a_named_file_that_is_no_finished_game_fails_and_makes_no_history() {
    let home = Home::new();
    for (source, cause) in [
        ("formats/playing.mine", "it holds no moves"),
        ("saves/v1-every-key.minesweeper", "its game is not finished"),
        ("../../LICENSE", "it is not a Minesweeper game"),
    ] {
        fs::copy(fixture(source), home.path("file")).unwrap();
        let outcome = home.run("import --json file nowhere");
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(1), ""));
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
        assert!(outcome.stderr.contains("“nowhere”: no such file"));
    }
    assert!(!home.path("data").exists());
    assert_eq!(
        ["import", "import --undo a"].map(|line| home.run(line).status),
        [Some(2); 2]
    );
}

#[test]
fn undo_takes_back_one_whole_import_at_a_time() {
    let home = Home::new();
    (1..=450).for_each(|ms| home.write_game(format!("replays/{ms}"), ms, ""));
    home.run("import replays/7").succeeded();
    home.run("import replays").succeeded();
    let undo = || home.run("import --undo --json");
    assert_eq!(undo().json(), [json!({"removed": 449})]);
    assert_eq!(home.column("elapsed_ms"), ["7"]);
    assert_eq!([undo().status, undo().status], [Some(0), Some(1)]);
}

#[test]
fn a_damaged_history_is_named_and_left_alone() {
    let (home, history) = (Home::new(), "data/minesweeper/history.sqlite");
    home.write_game("game", 1, "");
    fs::create_dir_all(home.path("data/minesweeper")).unwrap();
    fs::write(home.path(history), "scribble").unwrap();
    let outcome = home.run("import game");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(1), ""));
    assert!(
        outcome
            .stderr
            .contains("history.sqlite: The history file is damaged")
    );
    assert_eq!(fs::read(home.path(history)).unwrap(), b"scribble");
}

#[test]
fn each_game_of_a_set_is_taken_and_an_unfinished_one_is_no_failure() {
    let home = Home::new();
    fs::copy(fixture("formats/two.evfs"), home.path("set")).unwrap();
    let outcome = home.run("import --json set").succeeded();
    assert_eq!(outcome.json(), [json!({"file": "set", "added": true})]);
    assert!(outcome.stderr.contains("its game is not finished"));
}

#[test]
fn the_names_are_listed_and_the_commonest_is_yours_until_you_name_others() {
    let home = Home::new();
    for (ms, name) in (1..).zip(["Kamil", "Ada", "Ada", "\\u001b[2J"]) {
        home.write_game(format!("replays/{ms}"), ms, &format!("player = \"{name}\""));
    }
    let names = |line| {
        let outcome = home.run(line);
        let rows = outcome
            .stdout
            .lines()
            .skip_while(|it| !it.starts_with("Names"));
        let words = rows.skip(1).flat_map(str::split_whitespace);
        (outcome.status, Vec::from_iter(words).join(" "))
    };
    assert_eq!(
        names("import replays"),
        (Some(0), "* 2 Ada 1 Kamil 1 [2J".into())
    );
    let chosen = "2 Ada * 1 Kamil * 1 [2J";
    assert_eq!(
        names("import --player Kamil --player [2J"),
        (Some(0), chosen.into())
    );
    assert_eq!(
        names("import replays --player Ada --player Eve"),
        (Some(1), chosen.into())
    );
    assert!(
        home.run("import --player Eve")
            .stderr
            .contains("has the name “Eve”")
    );
}
