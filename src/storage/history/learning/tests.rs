use std::fs;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use tempfile::TempDir;

use super::*;
use crate::coach::{Lesson, Pattern, Progress};
use crate::game::Action::Open;
use crate::game::testing::played;
use crate::review;
use crate::storage::history;

const NOW_MS: i64 = 1_798_200_000_000;

struct History(TempDir);

impl History {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("history.sqlite")
    }

    fn ask(&self, errand: Errand) -> Reply {
        consult(&self.path(), &errand, NOW_MS).unwrap()
    }

    /// A game with a needless guess, and then a blunder if it is finished.
    fn add(&self, is_finished: bool) {
        let moves = [(Open, 0, 0), (Open, 1, 5), (Open, 1, 2)];
        let rows = ["....*.", "..*...", "......"];
        let game = played(&rows, &moves[..2 + usize::from(is_finished)]);
        history::add(&self.path(), &Record::new(game), None, NOW_MS).unwrap();
    }

    fn findings(&self) -> Vec<(GameId, Performance)> {
        let judge = |(id, record): (GameId, Option<Record>)| {
            (
                id,
                review::performance(&record.unwrap().game, &AtomicBool::new(false)).unwrap(),
            )
        };
        unjudged_games(&self.path())
            .unwrap()
            .into_iter()
            .map(judge)
            .collect()
    }

    fn judge(&self) -> Progress {
        self.ask(Errand::Keep(Entry::Findings(self.findings())));
        self.progress()
    }

    fn progress(&self) -> Progress {
        progress::read(&self.path(), NOW_MS).unwrap()
    }

    fn due(&self, passed: &[i64], now_ms: i64) -> Option<Mistake> {
        due_mistake(&self.path(), passed, now_ms)
            .unwrap()
            .map(|due| due.mistake)
    }
}

#[test]
fn the_games_of_every_earlier_schema_are_judged_once_and_reading_changes_nothing() {
    for bytes in [
        &include_bytes!("../../../../tests/fixtures/history-1.sqlite")[..],
        include_bytes!("../../../../tests/fixtures/history-2.sqlite"),
    ] {
        let history = History::new();
        fs::write(history.path(), bytes).unwrap();
        let (before, table) = (
            history.progress(),
            history::to_csv(&history.path()).unwrap(),
        );
        assert!(before.games > 0 && before.judged == 0 && history.due(&[], NOW_MS).is_none());
        assert_eq!(fs::read(history.path()).unwrap(), bytes);
        let after = history.judge();
        assert_eq!((after.games, after.judged), (before.games, before.games));
        assert!(
            after
                .skills
                .values()
                .any(|skill| skill.in_games.chances() > 0)
        );
        assert_eq!(history.findings(), []);
        assert_eq!(history::to_csv(&history.path()).unwrap(), table);
    }
}

#[test]
fn without_a_history_nothing_is_made_until_there_is_something_to_keep() {
    let history = History::new();
    assert_eq!(history.progress(), Progress::default());
    assert!(!history.path().exists());
    for _ in 0..2 {
        history.ask(Errand::Keep(Entry::Lesson(Lesson::Rules)));
    }
    assert_eq!(
        history.progress().next_lesson(),
        Some(Lesson::FlagsAndChords)
    );
}

#[test]
fn only_the_latest_drills_count() {
    let (history, pattern) = (History::new(), Pattern::Hole);
    let drill = |number| Entry::Drill {
        pattern,
        is_right: number >= 15,
    };
    let all = |connection: &_| Ok((0..60).try_for_each(|n| keep(connection, &drill(n)))?);
    database::write(&history.path(), all).unwrap();
    let skill = history.progress().skill(pattern);
    assert_eq!((skill.tried, skill.right), (50, 45));
}

#[test]
fn an_unfinished_game_teaches_nothing_and_a_repeated_mistake_counts_once() {
    let history = History::new();
    history.add(false);
    let abandoned = Record {
        finished_at_ms: Some(NOW_MS),
        ..history::replay(&history.path(), 1).unwrap()
    };
    history::add(
        &history.path(),
        &Record {
            counted: false,
            ..abandoned
        },
        None,
        NOW_MS,
    )
    .unwrap();
    assert_eq!(history.judge().mistakes_due, 0);
    history.add(true);
    history.add(true);
    let progress = history.judge();
    assert_eq!(
        (progress.games, progress.judged, progress.mistakes_due),
        (2, 2, 2)
    );
}

#[test]
fn a_mistake_waits_for_its_time_and_then_goes_before_new_ones() {
    let history = History::new();
    history.add(true);
    history.judge();
    let blunder = history.due(&[], NOW_MS).unwrap();
    let guess = history.due(&[blunder.position], NOW_MS).unwrap();
    assert!(blunder.is_blunder && !guess.is_blunder);
    let (position, schedule) = (guess.position, Schedule::default().after(false, NOW_MS));
    history.ask(Errand::Keep(Entry::Mistake { position, schedule }));
    let progress = history.progress();
    assert_eq!(
        (progress.mistakes_due, progress.next_mistake_in_ms),
        (1, Some(300_000))
    );
    assert_eq!(history.due(&[blunder.position], NOW_MS), None);
    assert_eq!(history.due(&[], schedule.due_at_ms), Some(guess));
}

#[test]
fn what_was_found_goes_with_its_game_and_comes_back_with_it() {
    let history = History::new();
    history.add(true);
    let late = history.findings();
    let judged = history.judge();
    let deleted = history::delete(&history.path(), late[0].0).unwrap();
    history.ask(Errand::Keep(Entry::Findings(late)));
    let without = history.progress();
    assert_eq!(
        (without.judged, without.mistakes_due, without.weakest()),
        (0, 0, None)
    );
    history::restore(&history.path(), &deleted).unwrap();
    assert_eq!(history.judge(), judged);
}

#[test]
fn imported_games_are_judged_too_in_the_order_of_their_dates() {
    let history = History::new();
    history.add(true);
    let older = Record {
        elapsed_ms: 77,
        finished_at_ms: Some(NOW_MS - 1),
        ..history::replay(&history.path(), 1).unwrap()
    };
    let arrival = history::Arrival::new(&older, None, crate::format::write_save(&older).into());
    let mut import = history::Import {
        at_ms: NOW_MS,
        games: 0,
    };
    history::add_imported(&history.path(), &mut import, &[&arrival]).unwrap();
    assert!(history.findings().iter().map(|(id, _)| *id).eq([1, 2]));
    assert_eq!(history.judge().judged, 2);
}
