//! Streaks, and the order of the listed games.

use super::*;

fn dated(at_ms: i64, saved: SavedGame) -> SavedGame {
    SavedGame {
        life: Life::Ended { at_ms },
        ..saved
    }
}

#[test]
fn an_abandoned_game_ends_a_streak_in_one_place_until_it_is_finished() {
    let history = Stored::of(&[won(1), won(2), abandoned(7, 100), won(3), abandoned(7, 200)]);
    let summary = history.summary();
    assert_eq!(
        (summary.games, summary.abandoned, summary.losses()),
        (3, 1, 0)
    );
    assert_eq!((summary.streak, summary.longest_streak), (1, 2));
    assert_eq!(history.entries()[2].finished_at_ms, 100);
    let line = history.csv().lines().nth(3).unwrap().to_owned();
    assert!(line.contains(",unfinished,") && line.contains(",classic,true,false,"));
    history.add(&SavedGame {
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
fn imported_games_stand_under_their_dates_and_count_in_no_total_but_set_the_time_to_beat() {
    let history = Stored::of(&[dated(30, won(5000)), dated(20, won(6000))]);
    history.import(&[dated(40, won(1)), dated(10, won(2)), dated(35, lost())]);
    let dates = Vec::from_iter(history.entries().iter().map(|game| game.finished_at_ms));
    assert_eq!(dates, [10, 30, 20, 35, 40]);
    let summary = history.summary();
    assert_eq!((summary.games, summary.streak, summary.imported), (2, 2, 3));
    assert_eq!(best_times(&summary), [5000, 6000]);
    assert_eq!(history.add(&won(4000)), Some(1));
}

#[test]
fn the_table_hides_what_the_list_hides_of_a_game_that_can_be_restored() {
    let table = Stored::of(&[abandoned(7, 0)]).csv();
    let [names, values] = [0, 1].map(|line| table.lines().nth(line).unwrap().split(','));
    let told = names.zip(values).filter(|(_, value)| !value.is_empty());
    assert_eq!(
        Vec::from_iter(told.map(|(name, _)| name)).join(" "),
        "finished_at board width height mines no_guess result elapsed_ms guesses abandoned imported yours"
    );
}
