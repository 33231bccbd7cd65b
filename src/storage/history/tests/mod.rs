mod damage;
mod details;
mod learning;
mod players;
mod records;
mod releases;

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::app::history::*;
use crate::app::ranking::{self, Category};
use crate::app::statistics::Summary;
use crate::game::testing::played;
use crate::game::{
    Action::Open, Attempt, Daily, Dealing, Difficulty, Guesses, Life, PracticeReason, Rules,
    SavedGame,
};
use crate::review::Kind;

const LAYOUT: [&str; 2] = ["*..*", "...."];
const CHRISTMAS_MS: i64 = 1_798_200_000_123;

struct Stored {
    path: PathBuf,
    _folder: TempDir,
}

impl Stored {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            path: folder.path().join("not yet/history.sqlite"),
            _folder: folder,
        }
    }

    fn of(records: &[SavedGame]) -> Self {
        let history = Self::new();
        for saved in records {
            history.add(saved);
        }
        history
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        let history = Self::new();
        fs::create_dir(history.path.parent().unwrap()).unwrap();
        fs::write(&history.path, bytes).unwrap();
        history
    }

    /// Returns the best time before.
    fn add(&self, saved: &SavedGame) -> Option<u64> {
        let wins = add(&self.path, saved, None, CHRISTMAS_MS).unwrap().wins;
        let ranked = wins.iter().filter(|win| win.is_ranked_win());
        ranked.map(|win| win.score.elapsed_ms).min()
    }

    fn open(&self) -> History {
        History::at(self.path.clone())
    }

    /// The games on the board of [`LAYOUT`].
    fn list(&self) -> Result<Listing, HistoryError> {
        self.open().list(lost().rules)
    }

    fn entries(&self) -> Vec<Entry> {
        self.entries_of(lost().rules)
    }

    fn entries_of(&self, rules: Rules) -> Vec<Entry> {
        self.open().list(rules).unwrap().entries.to_vec()
    }

    fn summary(&self) -> Summary {
        Summary::of(&self.entries())
    }

    fn csv(&self) -> String {
        String::from_utf8(to_csv(&self.path).unwrap()).unwrap()
    }

    fn tamper(&self, statements: &str) -> Connection {
        let connection = Connection::open(&self.path).unwrap();
        connection.execute_batch(statements).unwrap();
        connection
    }

    /// Every kind of call fails with `error`, and the file keeps every byte.
    fn assert_refused(&self, error: HistoryError) {
        let before = fs::read(&self.path).unwrap();
        assert_eq!(add(&self.path, &won(1), None, 0).err(), Some(error));
        assert_eq!(self.open().delete(1).err(), Some(error));
        assert_eq!(self.list().err(), Some(error));
        assert_eq!(to_csv(&self.path).err(), Some(error));
        assert!(fs::read(&self.path).unwrap() == before);
    }
}

fn add(
    path: &Path,
    saved: &SavedGame,
    loss: Option<Kind>,
    now_ms: i64,
) -> Result<Rivals, HistoryError> {
    History::at(path.into()).add(saved, ranking::entry(saved, loss, now_ms))
}

fn to_csv(path: &Path) -> Result<Vec<u8>, HistoryError> {
    let mut history = History::at(path.into());
    let mut export = Export::new(&mut history, None)?;
    while export.games_left() > 0 {
        export.step(&mut history)?;
    }
    Ok(export.into_bytes())
}

fn won(elapsed_ms: u64) -> SavedGame {
    let safe = [(0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (1, 3)];
    let mut game = played(&LAYOUT, &[]);
    for (row, column) in safe {
        let cell = game.size().cell(row, column).unwrap();
        game.play(crate::game::Move {
            time_ms: 0,
            action: Open,
            cell,
        });
    }
    SavedGame {
        elapsed_ms,
        ..SavedGame::new(game)
    }
}

fn lost() -> SavedGame {
    SavedGame {
        elapsed_ms: 1000,
        ..SavedGame::new(played(&LAYOUT, &[(Open, 0, 1), (Open, 0, 0)]))
    }
}

fn abandoned(identity: i64, at_ms: i64) -> SavedGame {
    SavedGame {
        identity: Some(identity),
        life: Life::Abandoned { at_ms },
        ..SavedGame::new(played(&LAYOUT, &[(Open, 0, 1), (Open, 0, 2)]))
    }
}

fn helped(mut saved: SavedGame) -> SavedGame {
    saved.practice.add(PracticeReason::Helped);
    saved
}

fn no_guess(mut saved: SavedGame) -> SavedGame {
    saved.rules.dealing = Dealing::NoGuess(None);
    saved
}

fn best_times(summary: &Summary) -> Vec<u64> {
    summary
        .records
        .best(Category::ALL[0])
        .iter()
        .map(|entry| entry.score.elapsed_ms)
        .collect()
}

#[test]
fn reading_creates_nothing() {
    let history = Stored::new();
    assert_eq!(history.entries(), []);
    assert_eq!(history.csv().lines().count(), 1);
    assert_eq!(
        history.open().replay(1, None),
        Err(HistoryError::NoSuchGame)
    );
    assert!(!history.path.parent().unwrap().exists());
}

#[test]
fn a_win_by_the_first_click_holds_no_best_time() {
    let history = Stored::of(&[won(0), lost(), won(9000)]);
    history.import(&[won(9500)]);
    assert_eq!(history.open().best_time(won(0).rules), Ok(Some(9000)));
    assert_eq!(history.add(&lost()), Some(9000));
    assert_eq!(
        (history.summary().wins, best_times(&history.summary())),
        (2, vec![9000])
    );
}

#[test]
fn a_game_counts_once_by_its_first_ending_with_the_reasons_of_every_copy() {
    let copy = |saved| SavedGame {
        identity: Some(7),
        ..saved
    };
    let unfinished = helped(SavedGame::new(played(&LAYOUT, &[(Open, 0, 1)])));
    let history = Stored::of(&[copy(unfinished.clone())]);
    assert_eq!((history.entries().len(), history.summary().games), (1, 0));
    for saved in [won(5000), lost(), unfinished] {
        history.add(&copy(saved));
        let [entry] = history.entries()[..] else {
            panic!("{:?}", history.entries())
        };
        assert!(entry.is_won() && !entry.is_ranked_win());
    }
    history.open().delete(history.entries()[0].id).unwrap();
    assert!(
        add(&history.path, &copy(won(1)), None, 0)
            .unwrap()
            .earlier
            .unwrap()
            .has_ended
    );
}

#[test]
fn each_board_has_its_own_records_and_no_guess_is_apart() {
    let history = Stored::of(&[won(5000)]);
    let other_board = SavedGame {
        elapsed_ms: 7000,
        ..SavedGame::new(played(&["*."], &[(Open, 0, 1)]))
    };
    assert_eq!(history.add(&other_board), None);
    assert_eq!(history.add(&no_guess(won(6000))), None);

    let listing = history.open().list(no_guess(lost()).rules).unwrap();
    assert_eq!(
        listing.all_rules,
        [other_board.rules, lost().rules, no_guess(lost()).rules]
    );
    assert_eq!(best_times(&Summary::of(&*listing.entries)), [6000]);
    assert_eq!(history.entries_of(Rules::default()), []);
}

#[test]
fn each_rule_for_guesses_has_its_own_records() {
    let history = Stored::new();
    for (round, guesses) in (0..).zip([Guesses::ALL, Guesses::ALL].concat()) {
        let mut saved = won(1000 + round);
        saved.rules.guesses = guesses;
        assert_eq!(
            history.add(&saved),
            round.checked_sub(3).map(|first| 1000 + first)
        );
        assert_eq!(history.entries_of(saved.rules).len() as u64, round / 3 + 1);
    }
}

#[test]
fn practice_counts_as_a_game_but_never_as_a_time() {
    let history = Stored::new();
    for reason in PracticeReason::ALL {
        let mut saved = won(10);
        saved.practice.add(reason);
        assert_eq!(history.add(&saved), None);
        assert_eq!(history.entries().pop().unwrap().practice, saved.practice);
    }
    assert_eq!(history.add(&won(9000)), None);
    let summary = history.summary();
    assert_eq!((summary.wins, summary.practice_games), (8, 7));
    assert_eq!((summary.streak, best_times(&summary)), (8, vec![9000]));
}

#[test]
fn a_loss_ends_a_streak_and_five_best_times_are_kept() {
    let history = Stored::of(&[won(7), won(3), won(5), lost(), won(3), won(9), lost()]);
    assert_eq!(history.summary().streak, 0);
    history.add(&won(1));
    let summary = history.summary();
    assert_eq!((summary.games, summary.losses()), (8, 2));
    assert_eq!((summary.streak, summary.longest_streak), (1, 3));
    let ids: Vec<_> = summary
        .records
        .best(Category::ALL[0])
        .iter()
        .map(|entry| entry.id)
        .collect();
    assert_eq!(ids, [8, 2, 5, 3, 1]);
}

#[test]
fn losses_divide_by_their_last_move() {
    let history = Stored::of(&[lost()]);
    let kinds = [Kind::Blunder, Kind::NeedlessGuess, Kind::ForcedGuess];
    for (times, kind) in (2..).zip(kinds) {
        for _ in 0..times {
            add(&history.path, &lost(), Some(kind), 0).unwrap();
        }
    }
    let summary = history.summary();
    assert_eq!((summary.unjudged_losses, summary.blunders), (1, 2));
    assert_eq!((summary.needless_guesses, summary.forced_guesses), (3, 4));
}

#[test]
fn a_replay_comes_back_whole_and_is_not_counted_again() {
    let saved = no_guess(helped(lost()));
    let history = Stored::of(std::slice::from_ref(&saved));
    let expected = SavedGame {
        life: Life::Counted { ended_at_ms: None },
        ..saved
    };
    assert_eq!(history.open().replay(1, None), Ok(expected));
}

#[test]
fn a_deleted_game_gives_up_its_record_and_returns_to_its_place() {
    let history = Stored::of(&[won(9000), won(5000)]);
    let (entries, game) = (history.entries(), history.open().replay(2, None).unwrap());
    let deleted = history.open().delete(2).unwrap();
    assert_eq!(
        history.open().replay(2, None),
        Err(HistoryError::NoSuchGame)
    );
    assert_eq!(
        history.open().delete(2).err(),
        Some(HistoryError::NoSuchGame)
    );
    assert_eq!(history.add(&lost()), Some(9000));

    history.open().put_back(&deleted).unwrap();
    assert_eq!(history.entries()[..2], entries);
    assert_eq!(history.open().replay(2, None), Ok(game));
}

#[test]
fn games_from_many_programs_all_land() {
    let history = Stored::new();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            // Each is another program, and asks again as the app does.
            scope.spawn(
                || while add(&history.path, &lost(), None, 0) == Err(HistoryError::Locked) {},
            );
        }
    });
    assert_eq!(history.summary().games, 8);
}

#[test]
fn the_table_has_every_board_in_the_order_of_play() {
    let history = Stored::of(&[SavedGame {
        unbroken: Some(true),
        ..won(4800)
    }]);
    let mut practice = no_guess(helped(lost()));
    practice.practice.add(PracticeReason::Seeded);
    add(&history.path, &practice, Some(Kind::Blunder), -1).unwrap();
    add(&history.path, &won(0), None, i64::MAX).unwrap();
    let expected = "\
        finished_at,board,width,height,mines,no_guess,result,loss,practice,elapsed_ms,\
        bbbv,bbbv_solved,bbbv_per_second,clicks,efficiency,difficulty,guesses,\
        abandoned,imported,no_flags,left,right,double,effective,openings,islands,zini,path,stnb,unbroken,yours,player\n\
        2026-12-25T12:00:00Z,4x2/2,4,2,2,false,won,,,4800,6,6,1.250,6,1.000,,classic,\
        false,false,true,6,0,0,6,0,1,4,,,true,true,\n\
        1969-12-31T23:59:59Z,4x2/2,4,2,2,true,lost,blunder,helped seeded,1000,6,1,1.000,2,0.500,any,classic,\
        false,false,true,2,0,0,1,0,1,4,,,,true,\n\
        ,4x2/2,4,2,2,false,won,,,0,6,6,,6,1.000,,classic,\
        false,false,true,6,0,0,6,0,1,4,,,,true,\n";
    assert_eq!(history.csv(), expected);
}

#[test]
fn a_day_keeps_its_first_result_when_its_game_is_deleted() {
    let on = |day: &str, attempt, saved| SavedGame {
        daily: day.parse().ok().map(|day| Daily { day, attempt }),
        ..saved
    };
    let games = [
        on("2026-12-24", Attempt::Repeat, won(1000)),
        on("2026-12-24", Attempt::Late, lost()),
        on("2026-12-24", Attempt::OnTime, won(2000)),
        on("2026-12-25", Attempt::OnTime, won(3000)),
    ];
    let history = Stored::of(&games);
    for entry in history.entries() {
        history.open().delete(entry.id).unwrap();
    }
    let [loss, win] = [1, 3].map(|index| ranking::DayResult::of(&games[index]).unwrap());
    assert!(loss.1.is_late && !loss.1.is_won() && win.1.is_won());
    assert_eq!(history.open().days(), Ok(vec![loss, win]));
    history.tamper("UPDATE days SET cleared = 'most' WHERE is_late");
    assert_eq!(history.open().days(), Ok(vec![win]));
}
