//! The histories that each release left.

use super::*;

#[test]
fn the_fixture_of_each_version_opens_and_takes_new_games() {
    check_fixture(include_bytes!(
        "../../../../tests/fixtures/history-1.sqlite"
    ));
    check_fixture(include_bytes!(
        "../../../../tests/fixtures/history-6.sqlite"
    ));
    check_fixture(include_bytes!(
        "../../../../tests/fixtures/history-5.sqlite"
    ));
}

#[test]
fn stored_games_of_fair_with_no_guessing_join_those_of_no_guessing() {
    let after = |change: &str| {
        let history = Stored::from_bytes(include_bytes!(
            "../../../../tests/fixtures/history-5.sqlite"
        ));
        let old = Connection::open(&history.path).unwrap();
        assert!(old.execute(change, []).unwrap() > 0);
        drop(old);
        history.add(&no_guess(won(70_000)))
    };
    assert_eq!(after("UPDATE games SET guesses = 'fair'"), Some(61_250));
    assert_eq!(after("UPDATE games SET guesses = 'strict'"), None);
}

/// They all hold the same games.
fn check_fixture(bytes: &[u8]) {
    let history = Stored::from_bytes(bytes);
    let (table, released) = (
        history.csv(),
        include_str!("../../../../tests/fixtures/history-1.csv"),
    );
    assert_eq!(table.lines().count(), released.lines().count());
    for (line, old) in table.lines().zip(released.lines()) {
        assert!(line.starts_with(&format!("{old},")), "{line}");
    }
    assert_eq!(history.open().days(), Ok(Vec::new()));
    let all_rules = history.list().unwrap().all_rules;
    for entry in all_rules
        .into_iter()
        .flat_map(|rules| history.entries_of(rules))
    {
        assert_eq!(entry.unbroken, None);
        let saved = history.open().replay(entry.id, None).unwrap();
        assert_eq!(saved.elapsed_ms, entry.score.elapsed_ms);
        assert_eq!(
            saved.game.status() == crate::game::Status::Won,
            entry.is_won()
        );
        assert!(!saved.game.moves().is_empty());
    }
    assert_eq!(
        history.add(&SavedGame {
            identity: Some(1),
            ..won(4801)
        }),
        Some(4800)
    );
    assert!(history.csv().starts_with(&table));
    let mut hard = won(1);
    hard.rules.dealing = Dealing::NoGuess(Some(Difficulty::Hard));
    assert_eq!(history.add(&hard), None);
    assert_eq!(history.add(&no_guess(won(70_000))), Some(61_250));
    assert_eq!(history.add(&hard), Some(1));
    assert_eq!(history.entries_of(hard.rules).len(), 2);
}
