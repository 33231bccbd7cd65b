//! What Learn keeps, and what it finds in the games.

use super::*;
use crate::coach::{Lesson, Pattern, Progress, Schedule};
use crate::review::Mistake;

const NOW_MS: i64 = CHRISTMAS_MS;

/// A game with a needless guess, and then a blunder if it is finished.
fn flawed(is_finished: bool) -> SavedGame {
    let moves = [(Open, 0, 0), (Open, 1, 5), (Open, 1, 2)];
    let rows = ["....*.", "..*...", "......"];
    SavedGame::new(played(&rows, &moves[..2 + usize::from(is_finished)]))
}

impl Stored {
    fn judge(&self) -> Progress {
        while !self.derive(true).is_empty() {}
        self.progress()
    }

    fn progress(&self) -> Progress {
        self.open().progress(NOW_MS).unwrap()
    }

    fn keep(&self, learnt: Learnt) {
        self.open().keep_learnt(learnt).unwrap();
    }

    fn due(&self, passed: &[i64], now_ms: i64) -> Option<Mistake> {
        Some(self.open().due_mistake(passed, now_ms).unwrap()?.mistake)
    }
}

#[test]
fn the_games_of_every_earlier_schema_are_judged_once() {
    for bytes in [
        &include_bytes!("../../../../tests/fixtures/history-1.sqlite")[..],
        include_bytes!("../../../../tests/fixtures/history-5.sqlite"),
    ] {
        let history = Stored::from_bytes(bytes);
        let (before, table) = (history.progress(), history.csv());
        assert!(before.games > 0 && before.judged == 0 && history.due(&[], NOW_MS).is_none());
        let after = history.judge();
        assert_eq!((after.games, after.judged), (before.games, before.games));
        assert!(
            after
                .skills
                .values()
                .any(|skill| skill.in_games.chances() > 0)
        );
        assert_eq!(history.derive(true), []);
        assert_eq!(history.csv(), table);
    }
}

#[test]
fn without_a_history_nothing_is_made_until_there_is_something_to_keep() {
    let history = Stored::new();
    assert_eq!(history.progress(), Progress::default());
    assert!(!history.path.exists());
    for _ in 0..2 {
        history.keep(Learnt::Lesson(Lesson::Rules));
    }
    assert_eq!(
        history.progress().next_lesson(),
        Some(Lesson::FlagsAndChords)
    );
}

#[test]
fn only_the_latest_drills_count() {
    let (history, pattern) = (Stored::new(), Pattern::Hole);
    let drill = |number| Learnt::Drill {
        pattern,
        is_right: number >= 15,
    };
    (0..60).for_each(|number| history.keep(drill(number)));
    let skill = history.progress().skill(pattern);
    assert_eq!((skill.tried, skill.right), (50, 45));
}

#[test]
fn an_unfinished_game_teaches_nothing_and_a_repeated_mistake_counts_once() {
    let history = Stored::new();
    history.add(&flawed(false));
    history.add(&SavedGame {
        life: Life::Abandoned { at_ms: NOW_MS },
        ..flawed(false)
    });
    assert_eq!(history.judge().mistakes_due, 0);
    history.add(&flawed(true));
    history.add(&flawed(true));
    let progress = history.judge();
    assert_eq!(
        (progress.games, progress.judged, progress.mistakes_due),
        (2, 2, 2)
    );
}

#[test]
fn a_mistake_waits_for_its_time_and_then_goes_before_new_ones() {
    let history = Stored::new();
    history.add(&flawed(true));
    history.judge();
    let blunder = history.due(&[], NOW_MS).unwrap();
    let guess = history.due(&[blunder.position], NOW_MS).unwrap();
    assert!(blunder.is_blunder && !guess.is_blunder);
    let (position, schedule) = (guess.position, Schedule::default().after(false, NOW_MS));
    history.keep(Learnt::Mistake { position, schedule });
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
    let history = Stored::new();
    history.add(&flawed(true));
    let late = history.derive(true);
    let judged = history.progress();
    let deleted = history.open().delete(late[0].game).unwrap();
    history.open().keep_derived(&late).unwrap();
    let without = history.progress();
    assert_eq!(
        (without.judged, without.mistakes_due, without.weakest()),
        (0, 0, None)
    );
    history.open().put_back(&deleted).unwrap();
    assert_eq!(history.judge(), judged);
}

#[test]
fn imported_games_are_judged_too_in_the_order_of_their_dates() {
    let history = Stored::new();
    history.add(&flawed(true));
    history.import(&[SavedGame {
        elapsed_ms: 77,
        life: Life::Ended { at_ms: NOW_MS - 1 },
        ..flawed(true)
    }]);
    assert!(history.derive(true).iter().map(|it| it.game).eq([1, 2]));
}

#[test]
fn the_games_on_a_damaged_page_are_left_out() {
    const PAGE: usize = 4096;
    let history = Stored::of(&vec![flawed(true); 60]);
    let mut bytes = fs::read(&history.path).unwrap();
    let last_replay = bytes
        .windows(10)
        .rposition(|it| it == b"saved game")
        .unwrap();
    bytes[last_replay / PAGE * PAGE..][..PAGE].fill(0xAB);
    let history = Stored::from_bytes(&bytes);
    assert!((1..=60).any(|id| history.open().replay(id) == Err(HistoryError::DamagedReplay)));
    let progress = history.judge();
    assert_eq!((progress.judged, progress.mistakes_due), (60, 2));
    assert!(
        history
            .open()
            .due_mistake(&[], NOW_MS)
            .unwrap()
            .unwrap()
            .saved
            .is_some()
    );
}
