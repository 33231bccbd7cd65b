use proptest::prelude::*;

use super::{clicks, read, recording, round_trip, samples, saved};
use crate::format::{self, Content, Format, FormatError, Loss, Notice};
use crate::game::{Action, Origin, PracticeReason, SavedGame, Status, testing};

#[test]
fn every_layout_of_every_format_gives_the_same_game() {
    for (index, (format, bytes)) in samples::all().into_iter().enumerate() {
        println!("sample {index}, {format:?}");
        for extension in [None, Some("MBF"), Some("minesweeper")] {
            assert_eq!(format::read(&bytes, extension).unwrap().format, format);
        }
        let replay = recording(&bytes);
        let game = &replay.saved.game;
        assert_eq!(game.layout().rows(), samples::LAYOUT);
        assert_eq!(game.position().rows(), samples::CELLS);
        assert_eq!(clicks(&replay.saved), samples::CLICKS);
        assert_eq!(replay.saved.elapsed_ms, u64::from(samples::TIME_MS));
        assert_eq!(replay.saved.player.as_deref(), Some(samples::PLAYER));
        assert!(replay.saved.life.is_counted());
        let times: Vec<u64> = game.moves().iter().map(|played| played.time_ms).collect();
        assert_eq!(times, [0, 700, 900, 1250, 1850, 2500]);
        assert_eq!(replay.saved.trail.place_at(699), Some((0.25, 0.625)));
        assert_eq!(replay.saved.trail.place_at(1500), None);
    }
}

#[test]
fn a_replay_is_dated_by_its_end_and_keeps_that_through_export() {
    let start_ms = format::date::from_local([2020, 2, 1, 3, 4, 5]).unwrap();
    let (_, avf) = (samples::all().into_iter())
        .find(|(format, _)| *format == Format::Avf)
        .unwrap();
    let content = read(avf);
    let end_ms = Some(start_ms + i64::from(samples::TIME_MS));
    assert_eq!(saved(&content).life.date_ms(), end_ms);
    for format in [Format::Evf, Format::Rawvf] {
        let written = format::write(&content, format).unwrap();
        assert_eq!(recording(written.bytes).saved.life.date_ms(), end_ms);
    }
    assert_eq!(recording(samples::rmv(2, &[])).saved.life.date_ms(), None);
}

#[test]
fn converting_a_replay_keeps_its_pointer_and_its_moves() {
    for (_, bytes) in samples::all() {
        let before = recording(&bytes);
        for format in [Format::Evf, Format::Rawvf] {
            let written = format::write(&Content::Replay(before.clone()), format).unwrap();
            let after = recording(written.bytes);
            assert_eq!(
                (&after.saved, &written.losses[..]),
                (&before.saved, &[][..])
            );
        }
    }
}

#[test]
fn a_set_gives_every_game_in_order_up_to_its_limit() {
    let evf = |rows: &[&str]| {
        let game = testing::played(rows, &[(Action::Open, 0, 0)]);
        format::write(&game.into(), Format::Evf).unwrap().bytes
    };
    let set = samples::evfs(&[evf(&[".*."]), evf(&["*."]), evf(&[".*"])]);
    let document = format::read(&set, None).unwrap();
    let states = Vec::from_iter(document.contents().map(|each| saved(each).game.status()));
    assert_eq!(states, [Status::Playing, Status::Lost, Status::Won]);
    assert_eq!(document.earlier.len(), 2);
    let too_many = samples::evfs(&vec![evf(&[".*"]); format::MAX_GAMES + 1]);
    assert_eq!(
        super::fault(too_many, Format::Evfs),
        format::Fault::TooManyGames
    );
}

#[test]
fn an_early_flag_stands_from_the_start_and_counts() {
    let content = read(samples::rmv(2, &[0, 1, 1, 7]));
    let first = saved(&content).game.moves()[0];
    assert_eq!(
        (first.time_ms, first.action, first.cell),
        (0, Action::Flag, 57)
    );
    assert_eq!(clicks(saved(&content)), [3, 3, 1]);
    round_trip::check(&content);
}

#[test]
fn a_replay_that_cannot_be_followed_to_its_end_says_so() {
    let game = testing::played(&[".*."], &[(Action::Open, 0, 0)]);
    let written = format::write(&Content::Game(SavedGame::new(game)), Format::Evf).unwrap();
    // The summary byte, and the low byte of the mode.
    for (offset, value, notice) in [(1, 0x80, Notice::EndsEarly), (9, 11, Notice::OtherRules)] {
        let mut bytes = written.bytes.clone();
        bytes[offset] = value;
        assert_eq!(format::read(&bytes, None).unwrap().notices, [notice]);
    }
}

#[test]
fn a_known_board_a_cheat_and_lucky_guesses_are_practice_in_every_format() {
    use PracticeReason::{Helped, Other, Retried};
    let game = testing::played(&[".*."], &[(Action::Open, 0, 0)]);
    let content = Content::Game(SavedGame::new(game));
    let [evf, rawvf] = [Format::Evf, Format::Rawvf].map(|to| format::write(&content, to).unwrap());
    let with_byte = |bytes: &[u8], offset: usize, mode| {
        let mut bytes = bytes.to_vec();
        bytes[offset] = mode;
        bytes
    };
    let evf = |mode| with_byte(&evf.bytes, 9, mode);
    let mvf = |mode| with_byte(&samples::shuffled_mvf(b'7', samples::KEY), 79, mode);
    let rawvf = |mode| {
        let text = String::from_utf8_lossy(&rawvf.bytes);
        text.replace("Classic", mode).into_bytes()
    };
    for (files, reason) in [
        (
            vec![
                evf(3),
                evf(8),
                mvf(2),
                rawvf("Density"),
                rawvf("Classic NG"),
            ],
            None,
        ),
        (
            vec![
                evf(1),
                mvf(3),
                rawvf("upk"),
                samples::shuffled_mvf(b'8', samples::KEY),
            ],
            Some(Retried),
        ),
        (vec![evf(2), mvf(4), rawvf("Cheat (hinted)")], Some(Helped)),
        (
            vec![evf(9), evf(10), evf(11), evf(17), rawvf("Lucky")],
            Some(Other),
        ),
    ] {
        for bytes in files {
            let content = format::read(&bytes, None).unwrap().content;
            let practice = content.saved().unwrap().practice;
            assert_eq!(Vec::from_iter(practice.reasons()), reason.as_slice());
        }
    }
}

#[test]
fn a_game_played_here_is_written_with_its_true_mode() {
    use PracticeReason::*;
    for (reason, number, name) in [
        (None, 4, "Classic"),
        (Some(Retried), 1, "UPK"),
        (Some(Seeded), 1, "UPK"),
        (Some(Loaded), 1, "UPK"),
        (Some(Helped), 2, "Cheat"),
        (Some(Undone), 2, "Cheat"),
        (Some(Other), 2, "Cheat"),
    ] {
        let content = Content::Game(SavedGame {
            practice: reason.into_iter().collect(),
            seed: Some(7),
            ..SavedGame::new(testing::played(&["..*"], &[(Action::Open, 0, 0)]))
        });
        let [evf, rawvf] =
            [Format::Evf, Format::Rawvf].map(|to| format::write(&content, to).unwrap());
        // Won and without flags, but not official, fair or converted.
        assert_eq!((evf.bytes[1], evf.bytes[9]), (0x90, number));
        assert!(String::from_utf8_lossy(&rawvf.bytes).contains(&format!("Mode: {name}\n")));
        for written in [evf, rawvf] {
            assert_eq!(written.losses, []);
            assert_eq!(
                recording(written.bytes).saved.practice.is_empty(),
                reason.is_none()
            );
        }
    }
}

#[test]
fn a_converted_replay_keeps_its_program_and_mode_even_through_a_save() {
    let avf = read(&samples::all()[0].1);
    let mut loaded = saved(&read(format::write_save(saved(&avf)))).clone();
    loaded.practice.add(PracticeReason::Loaded);
    let programs = format!(
        "Arbiter\0Minesweeper {}\0utf-8\0",
        env!("CARGO_PKG_VERSION")
    );
    for content in [avf, Content::Game(loaded.clone())] {
        let evf = format::write(&content, Format::Evf).unwrap().bytes;
        assert_eq!((evf[1], evf[9]), (0x08, 0));
        assert!(evf[34..].starts_with(programs.as_bytes()));
    }
    loaded.practice.add(PracticeReason::Undone);
    assert_eq!(
        format::write(&Content::Game(loaded), Format::Evf)
            .unwrap()
            .bytes[9],
        2
    );
}

#[test]
fn an_evf_has_question_marks_only_if_converted_from_a_program_with_them() {
    let moves = [
        (Action::Open, 0, 0),
        (Action::Flag, 0, 1),
        (Action::Unmark, 0, 1),
    ];
    for (program, cells) in [("Arbiter", "1?."), ("Another", "1..")] {
        let mut game = SavedGame::new(testing::played(&[".*."], &moves));
        let program = program.into();
        game.origin = Some(Origin { program, mode: 0 });
        let mut bytes = format::write(&Content::Game(game), Format::Evf)
            .unwrap()
            .bytes;
        bytes[2] = 0x80;
        assert_eq!(read(bytes).position().rows(), [cells]);
    }
}

#[test]
fn extreme_figures_in_a_save_cost_no_memory() {
    let moves = [(Action::Open, 0, 0), (Action::Open, 0, 2)];
    let mut saved = SavedGame::new(testing::played(&[".*."], &moves));
    saved.game.stray_clicks.left = u32::MAX;
    let written = format::write(&Content::Game(saved.clone()), Format::Evf).unwrap();
    assert_eq!(written.losses, [Loss::ClickCounts]);
    saved.elapsed_ms = 1 << 32;
    let refusal = format::write(&Content::Game(saved), Format::Evf).unwrap_err();
    assert_eq!(refusal, FormatError::TooLong(Format::Evf));
}

proptest! {
    #![proptest_config(testing::seeded(300))]

    #[test]
    fn a_game_played_here_comes_back_from_every_format(
        game in testing::any_game(9),
        strays in (0..3_u32, 0..3_u32),
        idle_ms in 0..200_000_u64,
        places in testing::any_places(),
    ) {
        let mut saved = SavedGame::new(game);
        saved.trail = testing::trail(saved.game.size(), &places);
        saved.elapsed_ms = saved.game.moves().last().map_or(0, |last| last.time_ms);
        if saved.game.status() == Status::Playing {
            saved.elapsed_ms += idle_ms;
        }
        (saved.game.stray_clicks.left, saved.game.stray_clicks.right) = strays;
        round_trip::check(&Content::Game(saved));
    }
}
