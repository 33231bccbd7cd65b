//! Which of the imported games are the user's.

use super::details::SCHEMA_5;
use super::*;

fn by(name: &str, elapsed_ms: u64) -> SavedGame {
    SavedGame {
        player: Some(name.to_owned()),
        ..won(elapsed_ms)
    }
}

impl Stored {
    /// The commonest first, with a star for the user's.
    fn names(&self) -> Vec<String> {
        let name = |it: Player| format!("{}{}", it.name, if it.is_own { "*" } else { "" });
        self.open()
            .players()
            .unwrap()
            .into_iter()
            .map(name)
            .collect()
    }

    fn claim(&self, name: &str, is_own: bool) {
        let players = self.open().players().unwrap();
        let player = players.iter().find(|it| it.name == name).unwrap();
        self.open().claim(&[(player.id, is_own)]).unwrap();
    }

    fn time_to_beat(&self) -> Option<u64> {
        self.open().best_time(lost().rules).unwrap()
    }
}

#[test]
fn the_commonest_name_is_the_users_until_they_have_claimed_one() {
    let history = Stored::of(&[won(5000)]);
    history.import(&[won(50), by("Kamil", 100)]);
    assert_eq!(history.names(), ["Kamil*", ""]);
    history.import(&[by("Ada", 3000), by("Ada", 6000)]);
    assert_eq!(history.names(), ["Ada*", "Kamil", ""]);
    assert_eq!(history.time_to_beat(), Some(3000));
    assert_eq!(history.add(&won(4000)), Some(3000));
    let summary = history.summary();
    assert_eq!((summary.imported, summary.of_others), (2, 2));

    history.open().claim(&[]).unwrap();
    history.import(&[by("Ju", 1), by("Ju", 2), by("Ju", 3)]);
    assert_eq!(history.names(), ["Ju", "Ada*", "Kamil", ""]);
    history.claim("", true);
    assert_eq!(history.time_to_beat(), Some(50));
}

#[test]
fn who_has_said_that_no_name_is_theirs_is_given_none() {
    let history = Stored::new();
    history.import(&[by("Kamil", 100)]);
    history.claim("Kamil", false);
    history.import(&[by("Ada", 3000)]);
    assert_eq!(history.names(), ["Kamil", "Ada"]);
    assert_eq!(history.time_to_beat(), None);
}

#[test]
fn a_name_that_was_taken_back_stands_in_the_way_of_no_default() {
    let history = Stored::new();
    history.import(&[by("Kamil", 100)]);
    history.claim("Kamil", true);
    history.import(&[by("Ada", 3000)]);
    let first = history.open().imports().unwrap()[1];
    history.open().take_back(first).unwrap();
    assert_eq!(history.names(), ["Ada*"]);
    history.claim("Ada", false);
    history.import(&[by("Ada", 4000)]);
    assert_eq!(history.time_to_beat(), None);
}

#[test]
fn learn_looks_only_through_the_users_games_and_forgets_those_that_are_disowned() {
    let history = Stored::new();
    history.import(&[by("Ada", 1), by("Ada", 2), by("Kamil", 3)]);
    let counts = || {
        let progress = history.open().progress(0).unwrap();
        (progress.judged, progress.games)
    };
    let late = history.derive(true);
    assert_eq!((late.len(), counts()), (2, (2, 2)));
    history.claim("Ada", false);
    history.claim("Kamil", true);
    history.open().keep_derived(&late).unwrap();
    assert_eq!(counts(), (0, 1));
    assert_eq!((history.derive(true).len(), counts()), (1, (1, 1)));
}

#[test]
fn games_that_release_1_1_imported_get_their_names_and_the_default() {
    let history = Stored::from_bytes(SCHEMA_5);
    let old = history.tamper("UPDATE games SET imported_at_ms = 1 WHERE id <= 5");
    let name = "O'Neil \"扫雷\" \\";
    for (game, name) in [(1, "Kamil"), (2, name), (3, name), (4, name)] {
        let save = crate::format::write_save(&by(name, 1));
        let update = "UPDATE replays SET save = ? WHERE game = ?";
        old.execute(update, (save, game)).unwrap();
    }
    old.execute("DELETE FROM replays WHERE game = 5", [])
        .unwrap();
    assert_eq!(history.names(), [&format!("{name}*"), "Kamil", ""]);
    assert_eq!(history.time_to_beat(), None);
    assert_eq!(history.csv().lines().count(), 9);
}

#[test]
fn a_name_in_the_table_is_text_and_the_users_own_goes_on_their_games() {
    let history = Stored::of(&[won(5000)]);
    history.import(&[by("=1+2", 1), by("@a, \"b\"", 2), by("a=b", 3)]);
    let (mut open, name) = (history.open(), || Some("-Ada".to_owned()));
    let mut export = Export::new(&mut open, name()).unwrap();
    export.step(&mut open).unwrap();
    let table = export.into_bytes();
    let rows = csv::Reader::from_reader(&table[..]).into_records();
    let ends = rows.map(|row| row.unwrap().iter().skip(30).collect::<Vec<_>>().join(" "));
    assert_eq!(
        Vec::from_iter(ends),
        ["true '=1+2", "false '@a, \"b\"", "false a=b", "true '-Ada"]
    );
    let players = [1, 2].map(|id| open.replay(id, name()).unwrap().player.unwrap());
    assert_eq!(players, ["-Ada", "=1+2"]);
}
