//! A history that is locked, full, damaged, foreign or moved away.

use super::*;

#[test]
fn a_locked_database_is_reported_and_works_again_afterwards() {
    let history = Stored::of(&[won(5000)]);
    let other_program = history.tamper("BEGIN EXCLUSIVE");
    let refusal = add(&history.path, &won(1), None, 0);
    assert_eq!(refusal, Err(HistoryError::Locked));
    drop(other_program);
    assert_eq!(history.add(&won(6000)), Some(5000));
}

#[test]
fn a_full_disk_leaves_no_half_of_a_game() {
    let history = Stored::of(&[won(5000)]);
    let before = fs::read(&history.path).unwrap();
    let refusal = history.open().write(|connection| {
        // The row fits in its page, and the replay needs a new one.
        connection.pragma_update(None, "max_page_count", 1)?;
        let (entry, save) = (ranking::entry(&lost(), None, 0), vec![b'#'; 50_000]);
        Ok(rows::insert(
            connection,
            &entry,
            &StoredSave(Some(save)),
            &Details::default(),
        )?)
    });
    assert_eq!(refusal, Err(HistoryError::Full));
    assert!(fs::read(&history.path).unwrap() == before);
}

#[test]
fn a_newer_database_is_left_alone() {
    let history = Stored::of(&[won(5000)]);
    history.tamper("PRAGMA user_version = 99");
    history.assert_refused(HistoryError::Newer);
}

#[test]
fn a_database_of_another_program_is_left_alone() {
    for set_up in [
        "CREATE TABLE games (name)",
        "CREATE TABLE recipes (name); PRAGMA user_version = 1",
        "PRAGMA application_id = 7",
        "PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)",
    ] {
        let history = Stored::from_bytes(b"");
        history.tamper(set_up);
        history.assert_refused(HistoryError::Foreign);
    }
}

#[test]
fn a_damaged_database_is_left_alone() {
    const PAGE: usize = 4096;
    let whole = fs::read(&Stored::of(&[won(5000)]).path).unwrap();
    let mut scribbled = whole.clone();
    scribbled[PAGE..2 * PAGE].fill(0xAB);
    let text = b"not a database\n".repeat(100);
    for bytes in [
        b"\n",
        &text[..],
        &whole[..100],
        &whole[..2 * PAGE],
        &scribbled,
    ] {
        Stored::from_bytes(bytes).assert_refused(HistoryError::Damaged);
    }
    let history = Stored::from_bytes(&whole);
    history.tamper("DROP TABLE games");
    history.assert_refused(HistoryError::Damaged);
}

#[test]
fn something_else_in_the_place_of_the_file_or_its_folder_is_reported() {
    let history = Stored::new();
    let folder = history.path.parent().unwrap();
    fs::write(folder, "a file").unwrap();
    let refusal = Err(HistoryError::Inaccessible);
    assert_eq!(add(&history.path, &lost(), None, 0), refusal);
    fs::remove_file(folder).unwrap();
    fs::create_dir_all(&history.path).unwrap();
    assert_eq!(add(&history.path, &lost(), None, 0), refusal);
}

#[test]
fn a_row_with_an_impossible_value_is_left_out_and_holds_no_record() {
    let history = Stored::of(&[won(1000), won(5000)]);
    let whole = fs::read(&history.path).unwrap();
    for change in [
        "elapsed_ms = -1",
        "elapsed_ms = 0.5",
        "elapsed_ms = 'soon'",
        "finished_at_ms = x'00'",
        "outcome = 'drawn'",
        "outcome = CAST(x'ff' AS TEXT)",
        "practice = -1",
        "bbbv = 9223372036854775807",
        "bbbv_solved = 7",
        "clicks = -3",
        "player = 'Ada'",
        "width = 0",
        "height = 101",
        "mines = 9",
        "no_guess = 2",
        "guesses = 'kind'",
        "difficulty = 'hard'",
        "no_guess = 1, difficulty = 'brutal'",
    ] {
        let history = Stored::from_bytes(&whole);
        history.tamper(&format!("UPDATE games SET {change} WHERE id = 1"));
        assert_eq!(best_times(&history.summary()), [5000], "{change}");
        assert_eq!(history.csv().lines().count(), 2, "{change}");
        assert_eq!(history.add(&won(4000)), Some(5000), "{change}");
    }
    history.tamper("UPDATE games SET bbbv = 'many'");
    assert_eq!(history.list().unwrap().damaged, 2);
}

#[test]
fn a_game_with_a_damaged_replay_still_counts_and_can_be_deleted() {
    for change in ["UPDATE replays SET save = x'ff00'", "DELETE FROM replays"] {
        let history = Stored::of(&[won(5000)]);
        history.tamper(change);
        assert_eq!(
            history.open().replay(1, None),
            Err(HistoryError::DamagedReplay)
        );
        let deleted = history.open().delete(1).unwrap();
        history.open().put_back(&deleted).unwrap();
        assert_eq!(history.summary().wins, 1);
    }
}

#[test]
fn a_history_that_is_moved_away_while_it_is_open_is_left_there() {
    let stored = Stored::of(&[won(5000)]);
    let (mut history, moved) = (stored.open(), stored.path.with_extension("old"));
    assert_eq!(history.best_time(lost().rules), Ok(Some(5000)));
    fs::rename(&stored.path, &moved).unwrap();
    history
        .add(&won(9000), ranking::entry(&won(9000), None, 0))
        .unwrap();
    assert_eq!(history.best_time(lost().rules), Ok(Some(9000)));
    assert_eq!(
        History::at(moved).list(lost().rules).unwrap().entries.len(),
        1
    );
}
