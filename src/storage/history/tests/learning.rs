//! What Learn keeps, and what it finds in the games.

use super::*;
use crate::coach::{Lesson, Pattern, Progress, Rating, Schedule};
use crate::game::Action::Flag;
use crate::review::Mistake;

const NOW_MS: i64 = CHRISTMAS_MS;
/// The digest that schema 5 has for the one mistake of its fixture.
const POSITION: i64 = -1_419_008_314_584_193_711;

/// A game with a needless guess, and then a blunder if it is finished.
fn flawed(is_finished: bool) -> SavedGame {
    let moves = [(Open, 0, 0), (Open, 0, 2), (Open, 1, 5), (Open, 1, 2)];
    let rows = ["....*.", "..*...", "......"];
    SavedGame::new(played(&rows, &moves[..3 + usize::from(is_finished)]))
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
        assert_eq!(after.mistakes_due, 1);
        assert_eq!(history.derive(true), []);
        assert_eq!(history.csv(), table);
    }
}

#[test]
fn the_lessons_drills_and_mistakes_of_schema_5_carry_over() {
    let history = Stored::from_bytes(include_bytes!(
        "../../../../tests/fixtures/history-5.sqlite"
    ));
    let rows = format!(
        "INSERT INTO finished_lessons VALUES ('rules'), ('1-1');
         INSERT INTO drills VALUES (1, '1-1', 0), (2, '1-1', 1), (3, '1-1', 1);
         INSERT INTO judged_games SELECT id FROM games;
         INSERT INTO pattern_usage VALUES (2, 'all-safe', 1, 1000, 1);
         INSERT INTO mistakes VALUES (2, 3, 18, 1, {POSITION});
         INSERT INTO mistake_schedule VALUES ({POSITION}, 2, {NOW_MS} + 1);"
    );
    Connection::open(&history.path)
        .unwrap()
        .execute_batch(&rows)
        .unwrap();
    let progress = history.judge();
    let mastery = progress.mastery(Lesson::Pattern(Pattern::OneOne));
    assert_eq!(
        (mastery.is_learnt, mastery.tried, mastery.right),
        (true, 3, 2)
    );
    assert_eq!((progress.finished.len(), progress.mistakes_due), (2, 0));
    let due = history
        .open()
        .due_mistake(&[], NOW_MS + 1)
        .unwrap()
        .unwrap();
    assert_eq!((due.mistake.position, due.schedule.streak), (POSITION, 2));
}

#[test]
fn a_round_keeps_one_rating_and_an_impossible_one_is_left_out() {
    let history = Stored::new();
    let ratings = [true, false, true].map(|it| Rating::default().after(900.0, it));
    // The clock has been set back before the second round.
    for (began_at_ms, rating) in [7, 7, 3].into_iter().zip(ratings) {
        history.keep(Learnt::Rating {
            began_at_ms,
            rating,
        });
    }
    let damage = "INSERT INTO ratings VALUES (NULL, 8, 1200, 60, 0), (NULL, 9, 'x', 60, 0.06)";
    Connection::open(&history.path)
        .unwrap()
        .execute(damage, [])
        .unwrap();
    assert_eq!(
        history.progress().ratings,
        [(7, ratings[1]), (3, ratings[2])]
    );
}

#[test]
fn a_board_has_costs_from_its_tenth_game_without_help() {
    let mut helped = flawed(true);
    helped.practice.add(crate::game::PracticeReason::Helped);
    let history = Stored::of(&[vec![flawed(true); 9], vec![helped]].concat());
    assert_eq!(history.judge().costs, []);
    history.add(&flawed(true));
    let costs = history.judge().costs.pop().unwrap();
    assert_eq!((costs.rules, costs.games), (flawed(true).rules, 10));
    assert_eq!(
        Vec::from_iter(costs.ranked.iter().map(|it| it.losses)),
        [Some(1.0)]
    );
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
        is_right: number >= 13,
    };
    (0..20).for_each(|number| history.keep(drill(number)));
    let skill = history.progress().mastery(Lesson::Pattern(pattern));
    assert_eq!((skill.tried, skill.right), (10, 7));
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
        (2, 2, 1)
    );
}

#[test]
fn the_queue_is_short_and_starts_with_what_was_missed_and_then_with_blunders() {
    // Each width gives other positions.
    let game = |width: usize, moves: &[_]| {
        let rows = ["....*.", "..*...", "......"].map(|row| format!("{row:.<width$}"));
        SavedGame::new(played(&rows.each_ref().map(String::as_str), moves))
    };
    let guess = |width| game(width, &[(Open, 0, 0), (Flag, 2, 5), (Open, 0, 4)]);
    let mut games = Vec::from_iter((6..36).map(guess));
    games.insert(20, flawed(true));
    let history = Stored::of(&games);
    assert_eq!(history.judge().mistakes_due, 20);
    let blunder = history.due(&[], NOW_MS).unwrap();
    let guess = history.due(&[blunder.position], NOW_MS).unwrap();
    assert!(blunder.is_blunder && !guess.is_blunder);
    let (position, schedule) = (guess.position, Schedule::default().after(false, NOW_MS));
    history.keep(Learnt::Mistake { position, schedule });
    assert_eq!(history.progress().mistakes_due, 19);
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
    assert_eq!((without.judged, without.mistakes_due), (0, 0));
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
    const TABLE_LEAF: u8 = 13;
    let history = Stored::of(&vec![flawed(true); 60]);
    let mut bytes = fs::read(&history.path).unwrap();
    // Other pages may keep the text of a replay that has moved on.
    let holds_replays = |page: &&mut [u8]| {
        page[0] == TABLE_LEAF && page.windows(10).filter(|it| it == b"saved game").count() > 5
    };
    (bytes.chunks_mut(PAGE).rfind(holds_replays).unwrap()).fill(0xAB);
    let history = Stored::from_bytes(&bytes);
    assert!((1..=60).any(|id| history.open().replay(id, None) == Err(HistoryError::DamagedReplay)));
    let progress = history.judge();
    assert_eq!((progress.judged, progress.mistakes_due), (60, 1));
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
