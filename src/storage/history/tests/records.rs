//! Records, streaks, and the order and choice of the listed games.

use super::*;
use crate::game::{Figure, Score};

/// A win from a time, a 3BV, a number of clicks, and whether it had no flags.
fn wins(games: &[(u64, usize, u64, bool)]) -> Vec<Entry> {
    let win = |(id, &(elapsed_ms, bbbv, clicks, no_flags))| Entry {
        id,
        no_flags: Some(no_flags),
        score: Score {
            elapsed_ms,
            bbbv,
            bbbv_solved: bbbv,
            clicks: Some(clicks),
        },
        ..Entry::new(&won(0), None, 0)
    };
    (0..).zip(games).map(win).collect()
}

fn dated(at_ms: i64, record: Record) -> Record {
    Record {
        finished_at_ms: Some(at_ms),
        ..record
    }
}

#[test]
fn each_figure_has_its_records_with_and_without_flags() {
    let mut games = wins(&[
        (1000, 2, 20, false),
        (5000, 50, 100, false),
        (9000, 30, 10, false),
        (2000, 2, 20, true),
        (6000, 30, 100, true),
        (9000, 30, 30, true),
        (0, 1, 1, true),
        (1, 90, 1, true),
        (1, 90, 1, true),
    ]);
    games[7].practice.add(PracticeReason::Helped);
    games[8].imported_at_ms = Some(1);
    let summary = Summary::of(&games);
    let holders = |records: &Records| Category::ALL.map(|category| records.best(category)[0].id);
    assert_eq!(holders(&summary.records), [0, 1, 2, 3, 4, 5]);
    assert_eq!(holders(&summary.imported_records), [8; 6]);
    assert_eq!((summary.games, summary.first_click_wins), (8, 1));
}

#[test]
fn an_abandoned_game_ends_a_streak_in_one_place_until_it_is_finished() {
    let history = History::of(&[won(1), won(2), abandoned(7, 100), won(3), abandoned(7, 200)]);
    let summary = history.summary();
    assert_eq!(
        (summary.games, summary.abandoned, summary.losses()),
        (4, 1, 0)
    );
    assert_eq!((summary.streak, summary.longest_streak), (1, 2));
    assert_eq!(history.entries()[2].finished_at_ms, 100);
    let line = history.csv().lines().nth(3).unwrap().to_owned();
    assert!(line.contains(",unfinished,") && line.contains(",classic,true,false,"));
    history.add(&Record {
        identity: Some(7),
        ..won(4)
    });
    let summary = history.summary();
    assert_eq!(
        (summary.games, summary.abandoned, summary.streak),
        (4, 0, 4)
    );
}

#[test]
fn imported_games_stand_under_their_dates_and_touch_no_total_or_record() {
    let history = History::of(&[dated(30, won(5000)), dated(20, won(6000))]);
    history.import(&[dated(40, won(1)), dated(10, won(2)), dated(35, lost())]);
    let dates = Vec::from_iter(history.entries().iter().map(|game| game.finished_at_ms));
    assert_eq!(dates, [10, 30, 20, 35, 40]);
    let summary = history.summary();
    assert_eq!((summary.games, summary.streak, summary.imported), (2, 2, 3));
    assert_eq!(best_times(&summary), [5000, 6000]);
    assert_eq!(history.add(&won(4000)), Some(5000));
}

#[test]
fn a_query_sorts_wins_first_and_filters_on_what_the_list_shows() {
    let mut games = wins(&[
        (10_000, 20, 40, true),
        (5001, 10, 10, false),
        (1000, 30, 60, true),
        (500, 40, 1, true),
        (20_000, 20, 25, true),
    ]);
    games[2].outcome = Outcome::Lost(None);
    games[3].outcome = Outcome::Abandoned;
    games[4].imported_at_ms = Some(1);
    let run = |change: &dyn Fn(&mut Query)| {
        let mut query = Query::default();
        change(&mut query);
        query.run(&games)
    };
    for (order, places) in [
        (Order::Newest, [4, 3, 2, 1, 0]),
        (Order::Oldest, [0, 1, 2, 3, 4]),
        (Order::Lowest(Figure::Time), [1, 0, 4, 3, 2]),
        (Order::Highest(Figure::Speed), [0, 1, 4, 2, 3]),
        (Order::Highest(Figure::Efficiency), [1, 4, 0, 2, 3]),
        (Order::Highest(Figure::Bbbv), [2, 0, 4, 1, 3]),
    ] {
        assert_eq!(run(&|query| query.order = order), places, "{order:?}");
    }
    assert_eq!(run(&|query| query.results = Some(Results::Abandoned)), [3]);
    assert_eq!(run(&|query| query.flags = Some(Flags::Without)), [4, 2, 0]);
    assert_eq!(run(&|query| query.origin = Some(Origin::Imported)), [4]);
    assert_eq!(run(&|query| query.bounds[1].least = Some(2.0)), [2, 1, 0]);
    assert_eq!(run(&|query| query.bounds[2].most = Some(50.0)), [2, 0]);
}

#[test]
fn a_win_with_flags_is_a_rival_without_flags_only_until_it_is_measured() {
    let history = History::of(&[won(5000)]);
    let rivals = || {
        let records = add(&history.path, &lost(), None, 0).unwrap().records;
        records.map(|record| record.is_some())
    };
    history.tamper("UPDATE figures SET no_flags = 0");
    assert_eq!(rivals(), [true, true, true, false, false, false]);
    history.tamper("DELETE FROM figures");
    assert_eq!(rivals(), [true; 6]);
}
