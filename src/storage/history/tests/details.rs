//! Older games come by their figures, and imports know what is there already.

use super::*;

const RELEASE_1: &[u8] = include_bytes!("../../../../tests/fixtures/history-1.sqlite");
pub(super) const SCHEMA_5: &[u8] = include_bytes!("../../../../tests/fixtures/history-5.sqlite");

impl Stored {
    /// One batch of the background pass. Returns its games.
    pub(super) fn derive(&self, judges: bool) -> Vec<Derived> {
        let unread = self.open().unread(judges).unwrap();
        let derived = Vec::from_iter(unread.iter().map(|it| it.derive(&false.into())));
        self.open().keep_derived(&derived).unwrap();
        derived
    }

    fn unread(&self) -> usize {
        self.list().unwrap().unread
    }

    /// One import of these games. Returns which of them were added.
    pub(super) fn import(&self, records: &[SavedGame]) -> Vec<bool> {
        let arrival = |saved: &SavedGame| Arrival {
            entry: ranking::entry(saved, None, 0),
            details: Details::of(saved),
            save: StoredSave::of(saved),
            player: saved.player.clone(),
        };
        let arrivals = Vec::from_iter(records.iter().map(arrival));
        let mut import = Import {
            at_ms: CHRISTMAS_MS,
            games: 0,
        };
        self.open()
            .add_imported(&mut import, &Vec::from_iter(&arrivals))
            .unwrap()
    }
}

#[test]
fn the_games_of_release_1_get_the_figures_of_their_replays() {
    let history = Stored::from_bytes(RELEASE_1);
    let released = include_str!("../../../../tests/fixtures/history-5.csv");
    let expected =
        released
            .replace('\n', ",,true,\n")
            .replacen(",,true,\n", ",unbroken,yours,player\n", 1);
    assert_eq!(history.csv(), expected);
    assert_eq!(history.unread(), expected.lines().count() - 1);
    history.derive(false);
    assert_eq!(history.unread(), 0);
    assert!(history.entries().iter().all(|game| game.no_flags.is_some()));
    for history in [history, Stored::from_bytes(SCHEMA_5)] {
        history.tamper("DELETE FROM replays");
        assert_eq!(history.csv(), expected);
    }
}

#[test]
fn an_older_game_with_a_damaged_replay_keeps_all_that_it_had() {
    let released = include_str!("../../../../tests/fixtures/history-1.csv");
    for change in ["UPDATE replays SET save = x'ff00'", "DELETE FROM replays"] {
        let history = Stored::from_bytes(RELEASE_1);
        history.tamper(&format!("{change} WHERE game = 1"));
        history.derive(false);
        let (table, first) = (history.csv(), released.lines().nth(1).unwrap());
        let lines = Vec::from_iter(table.lines());
        assert_eq!(
            lines[1],
            format!("{first},,classic,false,false,,,,,,,,,,,,true,")
        );
        assert_eq!(
            (lines.len(), history.unread()),
            (released.lines().count(), 0)
        );
        assert!(!lines[2].contains(",,,,,,,,,,"));
    }
}

#[test]
fn games_can_be_added_while_older_ones_are_measured_and_the_work_can_be_resumed() {
    let history = Stored::of(&[won(5000)]);
    history.tamper(
        "WITH RECURSIVE n (i) AS (VALUES (2) UNION SELECT i + 1 FROM n WHERE i < 1500) \
         INSERT INTO games SELECT i, finished_at_ms, width, height, mines, no_guess, outcome, \
         practice, elapsed_ms, bbbv, bbbv_solved, clicks, difficulty, guesses, NULL, NULL, NULL, NULL \
         FROM games, n",
    );
    history.derive(false);
    assert_eq!(history.add(&won(4000)), Some(5000));
    assert_eq!(history.unread(), 499);
    history.derive(false);
    assert_eq!((history.unread(), history.summary().games), (0, 1501));
}

#[test]
fn an_import_skips_a_game_that_is_there_even_if_it_has_not_been_measured() {
    let history = Stored::from_bytes(RELEASE_1);
    let old = history.open().replay(1, None).unwrap();
    let games = [old, won(1), won(1), won(2)];
    assert_eq!(history.import(&games), [false, true, false, true]);
    assert_eq!(history.import(&games), [false; 4]);
}

#[test]
fn an_import_is_taken_back_whole_and_alone() {
    let history = Stored::of(&[won(5000)]);
    history.import(&[won(1)]);
    let before = history.csv();
    history.import(&[won(1), won(2), lost()]);
    let [latest, first] = history.open().imports().unwrap()[..] else {
        panic!("two imports in one millisecond are two");
    };
    assert_eq!((latest.games, first.games), (2, 1));
    assert_eq!(history.open().take_back(latest), Ok(latest));
    assert_eq!(history.csv(), before);
    assert_eq!(history.import(&[won(2)]), [true]);
}

#[test]
fn a_deleted_game_that_has_come_back_in_another_way_is_not_doubled_by_undo() {
    let history = Stored::new();
    history.import(&[won(1)]);
    history.add(&abandoned(7, 0));
    let deleted = [1, 2].map(|id| history.open().delete(id).unwrap());
    history.import(&[won(1)]);
    history.add(&SavedGame {
        identity: Some(7),
        ..lost()
    });
    deleted
        .iter()
        .for_each(|game| history.open().put_back(game).unwrap());
    assert_eq!(history.entries().len(), 2);
}
