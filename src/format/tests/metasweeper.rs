//! Metasweeper's `.board`.

use super::{fault, read, saved};
use crate::format::{Fault, Format, Typo, read_pasted};
use crate::game::{Status, testing};

pub(super) const LOST: &str = include_str!("../../../tests/fixtures/formats/lost.board");

fn without(grid: &str) -> String {
    let parts = LOST.split("\n\n").filter(|part| !part.starts_with(grid));
    parts.collect::<Vec<_>>().join("\n")
}

#[test]
fn a_board_reads_the_same_however_it_was_saved() {
    let emoji = "[view]\n0️⃣1️⃣🚩❓\n❌2️⃣2️⃣⬜\n💣1️⃣1️⃣💥\n";
    for text in [
        LOST.to_owned(),
        LOST.replace('\n', " \r\n\r\n"),
        LOST.to_lowercase(),
        LOST.replace("rows:", "Rows =").replace("01F?", "0 1 F ?"),
        format!("My loss\n{LOST}########\n# the end\nThanks!"),
        format!("{}\n{emoji}", without("[view]")),
    ] {
        for content in [read(&text), read_pasted(&text).unwrap()] {
            let game = &saved(&content).game;
            assert_eq!(game.layout().rows(), ["..*.", "....", "*..*"], "{text}");
            assert_eq!(game.position().rows(), ["01F?", "F22.", ".11X"], "{text}");
        }
    }
}

#[test]
fn one_grid_alone_is_a_board_or_a_position() {
    let board = read(without("[view]"));
    assert_eq!(saved(&board).game.status(), Status::Ready);
    let position = read(without("[real]"));
    assert!(position.saved().is_none());
    let rows = ["01F?", "F22.", ".11."];
    assert_eq!(position.position(), &testing::position(3, &rows));
}

#[test]
fn a_mistyped_board_is_refused_with_its_cause() {
    let (found, height) = (2, 3);
    for (old, new, expected) in [
        ("v0.1", "v2.0", Fault::Newer { version: 2 }),
        ("rows: 3", "", Fault::Missing("rows")),
        ("rows: 3", "rows: 101", Fault::BoardSize),
        (
            "mines: 3",
            "mines: 2",
            Fault::MineCount {
                stated: 2,
                found: 3,
            },
        ),
        (
            "1222\n",
            "",
            Fault::Typo(12, Typo::MissingRow { found, height }),
        ),
        (
            "@11X",
            "@11X\n#UUU",
            Fault::Typo(19, Typo::ExtraRow { height }),
        ),
        (
            "@11X",
            "@11X\nUUU",
            Fault::Typo(19, Typo::ExtraRow { height }),
        ),
        (
            "[view]",
            "[real]",
            Fault::Typo(15, Typo::Repeated("[real]")),
        ),
        ("#22U", "#23U", Fault::Mismatch { row: 2, column: 3 }),
    ] {
        assert_eq!(fault(LOST.replace(old, new), Format::Board), expected);
    }
}
