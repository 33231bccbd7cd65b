//! Grids as people, forums, chat bots and other programs write them.

use super::{fault, read, saved};
use crate::format::{self, Content, Fault, Format, FormatError, Typo, read_pasted};
use crate::game::testing;

const LAYOUT: [&str; 3] = ["*...", "....", "...*"];

/// From a file of any name, and from the clipboard.
fn every_way(text: &str) -> Vec<Content> {
    let from_file = |extension| format::read(text.as_bytes(), extension).map(|file| file.content);
    let results = [None, Some("mine"), Some("txt")].map(from_file);
    let results = results.into_iter().chain([read_pasted(text)]);
    Vec::from_iter(results.map(|result| result.unwrap_or_else(|error| panic!("{text}: {error:?}"))))
}

#[track_caller]
fn assert_game(text: &str, cells: [&str; 3]) {
    for content in every_way(text) {
        assert_eq!(saved(&content).game.layout().rows(), LAYOUT, "{text}");
        assert_eq!(content.position().rows(), cells, "{text}");
    }
}

#[test]
fn labels_are_skipped() {
    for rows in [
        "  1 2 3 4\n1 1 F . .\n2 1 2 . .\n3 . . . .",
        "  0 1 2 3\n0 1 F . .\n1 1 2 . .\n2 . . . .",
        "a b c d\n1 F . .\n1 2 . .\n. . . .",
        "  ABCD\n3 1F..\n2 12..\n1 ....\n  ABCD",
        "  ABCD\n3 1F.. 3\n2 12.. 2\n1 .... 1\n  ABCD",
        "1F##\n12.. # a remark\n####\n# 1",
        "A: 1F..\nB: 12..\nC: ....",
        "| |A|B|C|D|\n|-|-|-|-|-|\n|1|1|F|H|H|\n|2|1|2|H|H|\n|3|H|H|H|H|",
        ",1,2,3,4\n1,1,F,H,H\n2,1,2,H,H\n3,H,H,H,H",
    ] {
        for content in every_way(&format!("4x3x3\n{rows}")) {
            assert_eq!(
                content.position().rows(),
                ["1F..", "12..", "...."],
                "{rows}"
            );
        }
    }
    let letters = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z AA AB";
    for labels in [letters, "1234567890123456789012345678"] {
        let content = read(format!("28x1x1\n{labels}\n1 {}", "H".repeat(28)));
        assert!(content.position().is_untouched());
    }
}

#[test]
fn labels_do_not_stand_in_for_a_missing_row() {
    let error = read_pasted("4x3x3\n1 2 3 4\n1 F . .\n1 2 . .").unwrap_err();
    let missing = Fault::Typo(
        4,
        Typo::MissingRow {
            found: 2,
            height: 3,
        },
    );
    assert_eq!(error, FormatError::Unreadable(Format::Mine, missing));
}

#[test]
fn cells_that_only_look_like_labels_are_kept() {
    let content = read("3x3x4\n0 1 .\n1 . .\n2 . .");
    assert_eq!(content.position().rows(), ["01.", "1..", "2.."]);
    assert_eq!(read("3x1x1\n0 1 2").position().rows(), ["012"]);
}

#[test]
fn marked_mines_make_a_game_only_if_they_are_all_there() {
    let remarks = "Game created by a coach vsn 1.04\nSeed = -4711 (Java)";
    assert_game(
        &format!("4x3x2\nM100\nh111\nhhhm\n{remarks}"),
        ["F100", ".111", "...."],
    );
    assert_game("4x3x2\nM100\nh111\nhhhM", ["F100", ".111", "...F"]);
    assert_game("4x3x2\nF100\n.111\n...X", ["F100", ".111", "...X"]);
    assert_game("4x3x2\n*100\nF111\n...X", [".100", "F111", "...X"]);
    for (text, mines, rows) in [
        ("3x1x2\n1Mh", 2, "1F."),
        ("3x1x2\n1mh", 2, "1.."),
        ("3x1x1\n1hM", 1, "1.F"),
        ("3x1x1\n1FH", 1, "1F."),
    ] {
        assert!(read(text).saved().is_none(), "{text}");
        assert_eq!(read(text).position(), &testing::position(mines, &[rows]));
    }
    let (stated, found, row, column) = (1, 2, 1, 1);
    assert_eq!(
        fault("3x1x1\n1mm", Format::Mine),
        Fault::MineCount { stated, found }
    );
    assert_eq!(
        fault("3x1x1\n1hm", Format::Mine),
        Fault::Mismatch { row, column }
    );
}

#[test]
fn a_bare_grid_that_shows_every_mine_is_a_board() {
    for text in [
        "*100\n1111\n001*",
        "My board\n```txt\nX 1 0 0\n1 1 1 1\n0 0 1 X\n```\nGood luck!",
        "*1..\n1111\n..1*",
        "*...\n....\n...*",
        "*000\n0000\n000*",
        "F100\n1111\n001*",
        "[[-1, 1, 0, 0],\n [1, 1, 1, 1],\n [0, 0, 1, -1]]",
        "9,1,0,0\n1,1,1,1\n0,0,1,9",
        "💣1️⃣⬜⬜\n1️⃣1️⃣1️⃣1️⃣\n⬜⬜1️⃣💣",
        include_str!("../../../tests/fixtures/pasted/labelled.txt"),
    ] {
        assert_game(text, ["...."; 3]);
    }
}

#[test]
fn cells_outside_spoilers_are_open() {
    for text in [
        "||:Bomb:||:ONE::zero::zero:\n||:one:||:one::one::one:\n||:zero:||||:zero:||||:one:||||:bomb:||",
        "Here is a 4x3 board with 2 mines:\n|| 💥 || 1️⃣ 0️⃣ 0️⃣\n|| 1️⃣ || 1️⃣ 1️⃣ 1️⃣\n|| 0️⃣ || || 0️⃣ || || 1️⃣ || || :boom: ||",
        ">!💣!<1⬜⬜\n>!1!<111\n>!⬜!<>!⬜!<>!1!<>!💣!<",
        "4x3x2\n||💣||100\n||1||111\n||0||||0||||1||||💥||",
    ] {
        assert_game(text, [".100", ".111", "...."]);
    }
}

#[test]
fn a_bare_grid_in_doubt_is_refused() {
    let no_total = Fault::Typo(1, Typo::NoHeader);
    let (row, column, found, width) = (2, 2, 3, 4);
    for (text, fault) in [
        ("01H\n01H", no_total),
        ("01F.\n011.\n....", no_total),
        ("1*.\n11.\n...", no_total),
        ("01*1.\n0111.\n.....", no_total),
        ("...\n...", no_total),
        (
            "||one||||1||\n||*||||1||\n||1||||1||\n||0||||0||",
            Fault::Typo(1, Typo::Symbol('o', "0-8 * .")),
        ),
        ("*100\n1211\n001*", Fault::Mismatch { row, column }),
        ("||*||||1||\n||1||||2||", Fault::Mismatch { row, column }),
        (
            "*100\n111\n001*",
            Fault::Typo(2, Typo::RowLength { found, width }),
        ),
        (
            "*100\n1k11\n001*",
            Fault::Typo(2, Typo::Symbol('k', "0-8 * .")),
        ),
        (
            "*.\n..\nand also\n.*",
            Fault::Typo(3, Typo::Symbol('a', "0-8 * .")),
        ),
        (&"*.\n".repeat(101), Fault::BoardSize),
    ] {
        let error = FormatError::Unreadable(Format::Grid, fault);
        assert_eq!(read_pasted(text).unwrap_err(), error, "{text}");
    }
}
