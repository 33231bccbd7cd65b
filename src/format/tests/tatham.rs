//! Saved games of Simon Tatham's Mines.

use super::{fault, read, saved};
use crate::format::{Fault, Format, read_pasted};
use crate::game::Status;

/// Saved by that program after a loss was undone. `SHOWN` is what its window showed.
pub(super) const PLAYED: &str = include_str!("../../../tests/fixtures/formats/played.sav");
const SHOWN: [&str; 8] = [
    "F.1001..", "..2012..", "..101...", "..101...", "..111...", "........", "........", ".......F",
];

/// On the board `..*` `...` `*..`, whose start is the top left.
fn with_moves(moves: &[(&str, &str)]) -> String {
    let state = (moves.len() + 1).to_string();
    let head = [
        ("SAVEFILE", "puzzles"),
        ("GAME", "Mines"),
        ("CPARAMS", "3x3n2"),
        ("DESC", "0,0,u220"),
        ("STATEPOS", &state),
    ];
    let line = |(key, value): &(&str, &str)| format!("{key:8}:{}:{value}\n", value.len());
    head.iter().chain(moves).map(line).collect()
}

#[test]
fn a_save_opens_at_its_position() {
    for text in [
        PLAYED.to_owned(),
        format!("My game\r\n{}", PLAYED.replace('\n', " \r\n")),
    ] {
        for content in [read(&text), read_pasted(&text).unwrap()] {
            let saved = saved(&content);
            assert_eq!(saved.game.position().rows(), SHOWN);
            assert_eq!((saved.elapsed_ms, saved.start), (10_889, Some(3 * 8 + 3)));
            assert_eq!(saved.game.all_clicks(), None);
        }
    }
    let redone = read(PLAYED.replace("STATEPOS:1:6", "STATEPOS:1:7"));
    assert_eq!(saved(&redone).game.status(), Status::Lost);
}

#[test]
fn every_kind_of_move_is_played() {
    let flag = ("MOVE", "F2,0");
    for (moves, rows) in [
        (&[][..], ["...", "...", "..."]),
        (&[("MOVE", "F2,0;C1,0")], ["01F", "121", "..."]),
        (&[flag, ("RESTART", "0,0,u220")], ["01.", "12.", "..."]),
        (&[("MOVE", "F2,2"), ("SOLVE", "S")], ["01.", "121", ".10"]),
    ] {
        assert_eq!(read(with_moves(moves)).position().rows(), rows);
    }
}

#[test]
fn a_damaged_save_is_refused_with_its_cause() {
    for (old, new, expected) in [
        ("5:Mines", "3:Net", Fault::OtherPuzzle),
        ("MOVE    :4:F0,0\n", "", Fault::Truncated),
        ("4:F0,0", "4:F0,", Fault::Line(14)),
        ("4:F0,0", "4:F8,0", Fault::Line(14)),
        ("STATEPOS:1:6", "STATEPOS:1:0", Fault::Value("STATEPOS")),
        ("STATEPOS:1:6", "STATEPOS:1:8", Fault::Truncated),
        ("21:3,3,m4c51a23a97dbf380", "7:r10,u,a", Fault::SeedOnly),
    ] {
        assert_eq!(fault(PLAYED.replace(old, new), Format::Sav), expected);
    }
}
