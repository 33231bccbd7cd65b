use proptest::prelude::*;

use crate::format::{Fault, Format, FormatError, Notice, read_save, write_save};
use crate::game::Life;
use crate::game::{
    Action, Attempt, Clicks, Daily, Day, Dealing, Difficulty, Game, Guesses, Move, Practice,
    PracticeReason, Rules, Sample, SavedGame, Status, testing,
};

// These files must open for ever, so they never change.
const REQUIRED_KEYS: &str =
    include_str!("../../../tests/fixtures/saves/v1-required-keys.minesweeper");
const EVERY_KEY: &str = include_str!("../../../tests/fixtures/saves/v1-every-key.minesweeper");
const CONTINUED: &str = include_str!("../../../tests/fixtures/saves/v1-continued.minesweeper");
const IDENTIFIED: &str = include_str!("../../../tests/fixtures/saves/v1-identified.minesweeper");

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> SavedGame {
    let (saved, notices) = read_save(bytes.as_ref()).unwrap();
    assert_eq!(notices, []);
    saved
}

#[test]
fn version_1_opens_with_only_the_required_keys() {
    let saved = read(REQUIRED_KEYS);
    assert_eq!(
        saved.game.layout().rows(),
        ["....*.", "......", "*....*", "...*.."]
    );
    assert_eq!(
        saved.game.position().rows(),
        ["0001F.", "1101..", "?111..", "......"]
    );
    assert_eq!(
        (saved.elapsed_ms, saved.game.status()),
        (7250, Status::Playing)
    );
    assert_eq!(saved.score().clicks, None);
}

#[test]
fn version_1_opens_with_its_rules_and_moved_mines() {
    let text = include_str!("../../../tests/fixtures/saves/v1-moved-mines.minesweeper");
    let saved = read(text);
    assert_eq!(saved.rules.dealing.difficulty(), Some(Difficulty::Medium));
    assert_eq!(saved.rules.guesses, Guesses::Strict);
    assert_eq!(saved.game.dealt_layout().rows(), ["....", "*..."]);
    assert_eq!(write_save(&saved), text);
}

#[test]
fn version_1_opens_with_every_key() {
    let mut saved = read(EVERY_KEY);
    assert!(saved.rules.dealing.is_no_guess() && saved.life.is_counted());
    assert_eq!((saved.seed, saved.start), (Some(u64::MAX), Some(1)));
    assert_eq!(
        Vec::from_iter(saved.practice.reasons()),
        PracticeReason::ALL[..5]
    );
    assert_eq!(
        saved.game.clicks(),
        Clicks {
            left: 4,
            right: 6,
            double: 2
        }
    );
    assert_eq!(
        saved.game.moves()[4],
        Move {
            time_ms: 2400,
            action: Action::Question,
            cell: 12
        }
    );
    assert_eq!(saved.game.redo(8000).map(|again| again.cell), Some(18));
}

#[test]
fn version_1_opens_with_an_identity_and_a_date() {
    let saved = read(IDENTIFIED);
    assert_eq!(saved.identity, Some(-i64::MAX));
    assert_eq!(saved.life.date_ms(), Some(1_798_200_000_123));
    assert_eq!(
        Vec::from_iter(saved.practice.reasons()),
        [PracticeReason::Helped, PracticeReason::Other]
    );
    assert_eq!(write_save(&saved), IDENTIFIED);
}

#[test]
fn version_1_opens_with_moves_from_a_loaded_position() {
    let game = read(CONTINUED).game;
    assert_eq!((game.status(), game.moves().len()), (Status::Lost, 2));
    assert_eq!(
        &game.starting_position(),
        read(REQUIRED_KEYS).game.position()
    );
}

#[test]
fn version_1_opens_with_a_pointer_and_a_player() {
    let text = include_str!("../../../tests/fixtures/saves/v1-pointer.minesweeper");
    let saved = read(text);
    assert_eq!(saved.player.as_deref(), Some("Zoë"));
    let samples = saved.trail.samples().iter();
    assert_eq!(
        Vec::from_iter(samples.map(|sample| (sample.time_ms, sample.at))),
        [
            (0, Some([8, 8])),
            (500, Some([20, 13])),
            (1000, None),
            (1250, Some([40, 8]))
        ]
    );
    assert_eq!(write_save(&saved), text);
    assert_eq!(
        read(text.replace("0P", " 0\n\tP").replace('\n', "\r\n")),
        saved
    );
}

#[test]
fn a_pointer_of_any_length_makes_a_small_save() {
    let mut saved = read(REQUIRED_KEYS);
    for step in 0..1_000_000 {
        let at = Some([(step % 96) as u16, 5]);
        saved.trail.push(Sample {
            time_ms: step * 4,
            at,
        });
    }
    let text = write_save(&saved);
    assert!(text.len() < 500_000, "{}", text.len());
    let kept = read(text).trail;
    assert_eq!(kept.samples().last(), saved.trail.samples().last());
}

#[test]
fn a_name_in_a_save_is_plain_text() {
    let saved = read(format!("{REQUIRED_KEYS}player = \" a\\u001b[2J\\n\""));
    assert_eq!(saved.player.as_deref(), Some("a[2J"));
}

#[test]
fn a_save_reads_the_same_however_it_is_spelled() {
    let clean = REQUIRED_KEYS;
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{clean}")
            .encode_utf16()
            .flat_map(order)
            .collect()
    };
    for bytes in [
        format!("\u{FEFF}{clean}").into_bytes(),
        clean.replace('\n', " # note\r\n\r\n").into_bytes(),
        clean.replace('"', "'''").replace('F', "f").into_bytes(),
        clean
            .replace("width = 6", "'width'=0x6")
            .replace("7250", "+7_250")
            .into_bytes(),
        format!("{}version = 1", clean.replace("version = 1", "")).into_bytes(),
        format!("{clean}big = 99999999999999999999\n[later]\nwidth = 1").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        format!("{}{clean}", "# padding\n\n".repeat(200_000)).into_bytes(),
        [b"# caf\xE9\n", clean.as_bytes()].concat(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(read(bytes), read(clean));
    }
}

#[test]
fn a_malformed_optional_key_costs_only_itself() {
    for (line, notice) in [
        ("moves = 7", Notice::MovesDropped),
        ("moves = '0o1,1 5z1,1'", Notice::MovesDropped),
        ("moves = '0o9,9'", Notice::MovesDropped),
        ("moves = '0o1,1'", Notice::MovesDropped),
        ("moves = '0o1,1'\nfirst_cells = ['.']", Notice::MovesDropped),
        ("pointer = [1]", Notice::KeyIgnored("pointer")),
        ("pointer = 'AQQ'", Notice::KeyIgnored("pointer")),
        ("pointer = '0:AQQ'", Notice::KeyIgnored("pointer")),
        ("pointer = '16:'", Notice::KeyIgnored("pointer")),
        ("pointer = '16:AQQ0P'", Notice::KeyIgnored("pointer")),
        ("pointer = '16:AQ*'", Notice::KeyIgnored("pointer")),
        ("pointer = '16:AFF'", Notice::KeyIgnored("pointer")),
        ("pointer = '16:AgGA'", Notice::KeyIgnored("pointer")),
        ("pointer = '16:////////AAA'", Notice::KeyIgnored("pointer")),
        ("pointer = '16://////DAABCC'", Notice::KeyIgnored("pointer")),
        ("player = 7", Notice::KeyIgnored("player")),
        ("redo = [1]", Notice::KeyIgnored("redo")),
        ("seed = 99999999999999999999", Notice::KeyIgnored("seed")),
        ("start = [1, 5]", Notice::KeyIgnored("start")),
        ("start = [0, 0]", Notice::KeyIgnored("start")),
        ("difficulty = 'brutal'", Notice::KeyIgnored("difficulty")),
        ("guesses = 'kind'", Notice::KeyIgnored("guesses")),
        ("dealt_layout = ['*']", Notice::KeyIgnored("dealt_layout")),
        ("no_guess = 'yes'", Notice::KeyIgnored("no_guess")),
        ("counted = 1979-05-27", Notice::KeyIgnored("counted")),
        (
            "stray_clicks = [-1, 0, 0]",
            Notice::KeyIgnored("stray_clicks"),
        ),
    ] {
        let found = read_save(format!("{REQUIRED_KEYS}{line}").as_bytes());
        assert_eq!(found, Ok((read(REQUIRED_KEYS), vec![notice])), "{line}");
    }
}

#[test]
fn damage_to_a_required_key_is_named() {
    for (from, to, fault) in [
        ("version = 1", "version = 2", Fault::Newer { version: 2 }),
        ("version = 1", "version = 0", Fault::Value("version")),
        ("height = 4", "", Fault::Missing("height")),
        ("height = 4", "height = = 4", Fault::Line(4)),
        ("height = 4", "height = 101", Fault::BoardSize),
        ("height = 4", "height = -4", Fault::BoardSize),
        (
            "height = 4",
            "height = 5",
            Fault::RowCount {
                grid: "layout",
                height: 5,
            },
        ),
        (
            "mines = 4",
            "mines = 5",
            Fault::MineCount {
                stated: 5,
                found: 4,
            },
        ),
        ("7250", "-1", Fault::Value("elapsed_ms")),
        (
            "1101..",
            "1101.",
            Fault::RowLength {
                grid: "cells",
                row: 2,
                width: 6,
            },
        ),
        (
            "1101..",
            "1101é.",
            Fault::Symbol {
                grid: "cells",
                row: 2,
                column: 5,
            },
        ),
        ("1101..", "1201..", Fault::Mismatch { row: 2, column: 2 }),
        ("1101..", "1101X.", Fault::Mismatch { row: 2, column: 5 }),
        ("\"......\",\n]\n", "\"...", Fault::Truncated),
    ] {
        let found = read_save(REQUIRED_KEYS.replace(from, to).as_bytes());
        assert_eq!(
            found,
            Err(FormatError::Unreadable(Format::Toml, fault)),
            "{to}"
        );
    }
}

#[test]
fn an_unknown_key_cannot_exhaust_the_stack_or_the_memory() {
    for (value, fault) in [
        ("[".repeat(50_000), Fault::Line(19)),
        (
            format!("[{}]", "{a=1},".repeat(50_000)),
            Fault::TooManyValues,
        ),
    ] {
        let found = read_save(format!("{REQUIRED_KEYS}later = {value}").as_bytes());
        assert_eq!(found, Err(FormatError::Unreadable(Format::Toml, fault)));
    }
}

#[test]
fn an_unknown_reason_for_practice_is_still_one() {
    for value in ["['coached']", "'helped'", "true"] {
        let text = format!("{REQUIRED_KEYS}practice = {value}");
        let (saved, _) = read_save(text.as_bytes()).unwrap();
        assert_eq!(
            read(write_save(&saved)).practice,
            PracticeReason::Other.into()
        );
    }
}

proptest! {
    #![proptest_config(testing::seeded(300))]

    #[test]
    fn a_save_keeps_everything(
        played in testing::any_game(9),
        loaded_after in 0..4_usize,
        undos in 0..3_usize,
        (elapsed_ms, seed) in (0..=i64::MAX as u64, any::<Option<u64>>()),
        [left, right, double] in any::<[u32; 3]>(),
        (no_guess, counted, reasons) in (any::<bool>(), any::<bool>(), 0..128_u8),
        difficulty in prop::option::of(prop::sample::select(&Difficulty::ALL[..])),
        guesses in prop::sample::select(&Guesses::ALL[..]),
        ([identity, date], unbroken) in any::<([Option<i64>; 2], Option<bool>)>(),
        player in prop::option::of(prop::sample::select(&["Zoë 扫雷", "\"\"\" \\ # ="][..])),
        places in testing::any_places(),
    ) {
        let (before, after) = played.moves().split_at(loaded_after.min(played.moves().len()));
        let mut first = Game::new(played.layout().clone());
        before.iter().for_each(|&next| _ = first.play(next));
        let mut game = Game::from_tiles(played.layout().clone(), first.position().tiles()).unwrap();
        after.iter().for_each(|&next| _ = game.play(next));
        (0..undos).for_each(|_| _ = game.undo());
        game.stray_clicks = Clicks { left, right, double };
        let trail = testing::trail(game.size(), &places);
        let life = match date {
            ended_at_ms if counted => Life::Counted { ended_at_ms },
            Some(at_ms) if game.status().is_over() => Life::Ended { at_ms },
            Some(at_ms) => Life::Abandoned { at_ms },
            None => Life::Resting,
        };
        let saved = SavedGame {
            start: game.size().cells().find(|&cell| no_guess && !game.layout().is_mine(cell)),
            practice: Practice::from_bits(reasons).unwrap(),
            rules: Rules { board: game.layout().board(), dealing: Dealing::new(no_guess, difficulty), guesses }.merged(),
            game, elapsed_ms, seed, life, unbroken, identity, trail,
            daily: Day::new(2027, 1, reasons.into()).map(|day| Daily { day, attempt: Attempt::Late }),
            origin: None, rival: None, player: player.map(String::from),
        };
        prop_assert_eq!(read(write_save(&saved)), saved);
    }
}
