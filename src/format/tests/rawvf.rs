//! RAWVF, which is also the easiest way to spell out what mouse events do.

use super::{clicks, fault, read, recording, round_trip};
use crate::format::{self, Content, Fault, Format, Notice, Typo};
use crate::replay::Recording;

/// A row of five cells, whose second and fourth are mines.
fn text(options: &str, events: &str) -> String {
    format!("{options}\nWidth: 5\nHeight: 1\nMines: 2\nBoard:\n0*0*0\n{events}")
}

/// Takes words like `lc1`: an action and its column, a second apart. Column 9 is off the board.
fn play(options: &str, script: &str) -> Recording {
    let line = |(second, word): (i32, &str)| {
        let (action, column) = word.split_at(2);
        format!(
            "{second}.00 {action} ({} 8)\n",
            column.parse::<i32>().unwrap() * 16 - 8
        )
    };
    let events: String = (-1..).zip(script.split(' ')).map(line).collect();
    let content = read(text(options, &events));
    round_trip::check(&content);
    content.recording().unwrap().clone()
}

#[test]
fn clicks_count_as_competitive_players_count_them() {
    for (options, script, cells, counts) in [
        ("", "lc1 lr1 lc3 lr9", "1....", [2, 0, 0]),
        ("", "lc1 lr1 rc2 lc1 lr1 rr1", "1F...", [1, 1, 1]),
        ("", "lc1 lr1 rc1 lc1 rr1 lr1", "1....", [1, 0, 1]),
        ("", "lc1 lr1 rc1", "1....", [1, 1, 0]),
        ("", "lc1 lr1 sc1 lr1 mc1 mr9", "1....", [1, 0, 1]),
        ("", "rc2 rr2 lc9 lr9 lc1 lr1", "1F...", [2, 1, 0]),
        (
            "",
            "rc2 rr2 rc2 rr2 lc9 lr9 rc9 rr9 lc1 lr1",
            "1....",
            [1, 0, 0],
        ),
        ("", "lc1 lr1 lc2 lr2 lc3 lr3", "1X...", [2, 0, 0]),
        ("", "mt9 rc2 rr2 rc2 rr2 lc1 lr1", "1?...", [1, 2, 0]),
        (
            "Marks: on",
            "lc1 lr1 rc2 rr2 rc2 rr2 rc2 rr2",
            "1....",
            [1, 3, 0],
        ),
        (
            "SuperClick: On",
            "lc1 lr1 rc2 rr2 lc1 lr1",
            "1F...",
            [1, 1, 1],
        ),
    ] {
        let saved = play(options, script).saved;
        assert_eq!(
            (saved.game.position().rows().concat(), clicks(&saved)),
            (cells.to_owned(), counts),
            "{script}"
        );
    }
}

#[test]
fn the_pointer_is_kept_where_the_clicks_must_be_made_up() {
    let before = play("Marks: On", "lc1 lr1 mv4 rc2 rr2 mv5 rc2 rr2 mv9 sc1 lr1");
    let written = format::write(&Content::Replay(before.clone()), Format::Evf).unwrap();
    let after = recording(written.bytes);
    assert_eq!(clicks(&after.saved), [1, 2, 1]);
    for time_ms in (0..10_000).step_by(500) {
        let [after, before] = [&after, &before].map(|each| each.saved.trail.place_at(time_ms));
        assert_eq!(after, before);
    }
}

#[test]
fn times_are_read_by_digits_and_never_step_back() {
    let events = "-0.2 lc (8 8)\n0.000 lr (8 8)\n4,35 rc (24 8)\n4.34 rr (24 8)\n4.34 rc (56 8)\n8.2019 mv (1 1)";
    let saved = recording(text("", events)).saved;
    let times: Vec<u64> = saved
        .game
        .moves()
        .iter()
        .map(|played| played.time_ms)
        .collect();
    assert_eq!((times, saved.elapsed_ms), (vec![0, 4350, 4350], 8201));
}

#[test]
fn the_text_reads_the_same_however_it_was_saved() {
    let clean = text(
        "Player: André",
        "Events:\n0.00 lc 1 1 (8 8)\n0.00 lr 1 1 (8 8) ()\nnumber1 1 1\n",
    );
    let expected = recording(&clean);
    assert_eq!(expected.saved.game.position().rows(), ["1...."]);
    for bytes in [
        format!("\u{FEFF}{clean}").into_bytes(),
        clean.replace('\n', " \r\r\n\r\n ").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean
            .replace("Width", "WIDTH ")
            .replace("Board", "board")
            .into_bytes(),
        format!("{clean}Description:\n1.00 rc (24 8)").into_bytes(),
        clean.replace("Mines: 2", "# 2 mines").into_bytes(),
        clean.replace("0*0*0", "0 * 0 * 0").into_bytes(),
        clean.replace("Width:", "Width").into_bytes(),
        format!("\u{FEFF}{clean}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        clean.chars().map(|letter| letter as u8).collect(),
    ] {
        let replay = recording(bytes);
        assert_eq!(replay.saved, expected.saved);
    }
}

#[test]
fn an_opening_clears_a_flag_only_where_that_explains_a_win() {
    let flag_and_flood =
        "0 rc (24 8)\n0 rr (24 8)\n1 lc (24 8)\n1 lr (24 8)\n2 lc (8 8)\n2 lr (8 8)";
    for (status, board, cells, notices) in [
        ("won", "000*", "001.", &[][..]),
        ("", "000*", "0F..", &[]),
        ("won", "00*0", "0F..", &[Notice::EndsEarly]),
    ] {
        let text =
            format!("Status: {status}\nWidth: 4\nHeight: 1\nBoard:\n{board}\n{flag_and_flood}");
        let document = format::read(text.as_bytes(), None).unwrap();
        assert_eq!(document.content.position().rows(), [cells]);
        assert_eq!(document.notices, notices);
        assert_eq!(clicks(super::saved(&document.content)), [2, 1, 0]);
        round_trip::check(&document.content);
    }
}

#[test]
fn cells_may_have_any_side() {
    let content = read(text("SquareSize: 300", "0 lc (899 299)\n0 lr (899 299)"));
    assert_eq!(content.position().rows(), ["..2.."]);
    round_trip::check(&content);
}

#[test]
fn damage_is_named() {
    let whole = text("", "0.00 lc (8 8)\n0.00 lr (8 8)\n");
    for (from, to, expected) in [
        ("lr (8 8)\n", "lr (8", Fault::Truncated),
        ("lr (8 8)\n", "l", Fault::Truncated),
        ("lc (8 8)", "lc (8 x)", Fault::Line(7)),
        ("lc (8 8)", "lx (8 8)", Fault::Line(7)),
        ("0.00 lc", "lc", Fault::Line(7)),
        (
            "0*0*0",
            "0*0*0\n00000",
            Fault::Typo(7, Typo::ExtraRow { height: 1 }),
        ),
        ("0*0*0", "0*0x0", Fault::Typo(6, Typo::Symbol('x', "* 0"))),
        (
            "Mines: 2",
            "Marks: Om",
            Fault::Typo(4, Typo::Value("Marks")),
        ),
        (
            "Mines: 2",
            "Width: 4",
            Fault::Typo(4, Typo::Repeated("Width")),
        ),
        ("Width: 5", "", Fault::Missing("Width")),
        (
            "Width: 5",
            "Width: 99999999999999999999999",
            Fault::BoardSize,
        ),
        (
            "Mines: 2",
            "Mines: 3",
            Fault::MineCount {
                stated: 3,
                found: 2,
            },
        ),
        ("Mines: 2", "Mines: 2\nSquareSize: 0", Fault::CellSize),
    ] {
        assert_eq!(fault(whole.replace(from, to), Format::Rawvf), expected);
    }
    for (options, notice) in [
        ("Time: 9.5", Notice::EndsEarly),
        ("Autoflag: On", Notice::OtherRules),
    ] {
        let document = format::read(format!("{options}{whole}").as_bytes(), None).unwrap();
        assert_eq!(document.notices, [notice]);
    }
}
