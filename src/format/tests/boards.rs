//! Boards and positions, as files and on the clipboard.

use proptest::prelude::*;

use super::{fault, read, saved};
use crate::format::{self, Fault, Format, FormatError, Typo, read_pasted};
use crate::game::testing;

/// A masked ID that Tatham’s Mines made, and its layout.
const GAME_ID: &str = "9x9:4,6,mcd9be27885403d201a720";
const GAME_ID_LAYOUT: [&str; 9] = [
    ".....**.*",
    ".........",
    ".......*.",
    "....*....",
    "...*.....",
    ".......*.",
    ".........",
    "*......*.",
    ".......*.",
];

#[test]
fn a_game_id_gives_its_layout_and_its_start() {
    let link = format!(
        "https://example.org/mines.html#{}",
        GAME_ID.replace(',', "%2C")
    );
    for text in [
        GAME_ID,
        &link,
        "\u{FEFF} 9n10a:4,6,mCD9BE27885\r\n403d201a720\n",
    ] {
        let content = read_pasted(text).unwrap();
        let saved = saved(&content);
        assert_eq!(saved.game.layout().rows(), GAME_ID_LAYOUT, "{text}");
        assert_eq!(saved.start, Some(6 * 9 + 4));
        assert_eq!(
            format::board_as_text(saved.game.layout(), saved.start),
            GAME_ID.replace(':', "n10:")
        );
    }
}

#[test]
fn every_pasted_form_gives_the_same_board() {
    for text in [
        "3x2:u24",
        "3x2:0,0,24",
        "03 02 00 02 02 00 02 01",
        "0x03, 0x02, 0x00, 0x02,\n0x02, 0x01, 0x02, 0x00",
        "0302000202000201",
        "https://example.org/?b=32&m=4g",
        "https://example.org/#/board?m=4g&b=0302",
        "Try this one (https://example.org/?b=32&m=4g). It is hard",
        "Game ID: 3x2:u24",
    ] {
        let content = read_pasted(text).unwrap();
        assert_eq!(
            saved(&content).game.layout().rows(),
            ["..*", "..*"],
            "{text}"
        );
    }
}

#[test]
fn a_tall_link_has_the_shorter_number_first() {
    let document = format::read(b"https://example.org/?b=110&m=g1\n", Some("txt")).unwrap();
    let layout = saved(&document.content).game.layout();
    assert_eq!(document.format, Format::Link);
    assert_eq!(layout.rows().join("/"), "*/././././././././*");
}

#[test]
fn a_position_link_holds_runs_in_the_base_of_their_group() {
    // Eleven zeros in base 10, eight ones in base 7, two sevens, and one of each marked sign.
    let content = read_pasted("https://example.org/?analysis=afafaaaebbll\nLLOS29").unwrap();
    let rows = ["00000", "00000", "01111", "22328", "8..FF"];
    assert_eq!(content.position(), &testing::position(4, &rows));
}

#[test]
fn a_position_link_gets_back_what_was_subtracted_from_its_numbers() {
    // A stored 0 or 1 between each pair of the four closed signs.
    for (runs, row) in [
        ("2b2", "F2F"),
        ("ObS", ".1."),
        ("9lO", "F2."),
        ("Sl9", ".1F"),
    ] {
        let content = read_pasted(&format!("?a=1&amp;analysis=adabaaac{runs}")).unwrap();
        assert_eq!(content.position().rows(), [row]);
    }
}

#[test]
fn a_paste_is_never_taken_for_a_binary_file() {
    let length_of_an_mbf = 4 + 2 * usize::from(u16::from_be_bytes(*b"2:"));
    let content = read_pasted(&format!("{:length_of_an_mbf$}", "3x2:u24")).unwrap();
    assert_eq!(saved(&content).game.layout().rows(), ["..*", "..*"]);
}

#[test]
fn a_bad_paste_is_named() {
    use FormatError::*;
    let game_id = |fault| Unreadable(Format::GameId, fault);
    let link = |fault| Unreadable(Format::Link, fault);
    for (text, error) in [
        (" \n", Empty),
        ("see you at 12:30", Unrecognised),
        ("9x9:%ff\0", Unrecognised),
        ("12:30", Unrecognised),
        ("2:1", Unrecognised),
        ("2026#4", Unrecognised),
        ("9:mcd9b", game_id(Fault::Truncated)),
        ("9x9n10#12345", game_id(Fault::SeedOnly)),
        ("9x9:r10,u,abc", game_id(Fault::SeedOnly)),
        ("9x9:4,6,mcd9b", game_id(Fault::Truncated)),
        ("3x2:u2g", game_id(Fault::Digit)),
        ("3x2:3,0,u24", game_id(Fault::OffBoard)),
        ("101x2:u24", game_id(Fault::BoardSize)),
        ("?b=3&m=00", link(Fault::Truncated)),
        ("?b=105&m=080h0gg008", link(Fault::Surplus)),
        ("?b=32&m=4z", link(Fault::Digit)),
        ("?analysis=agaeaa", link(Fault::Truncated)),
        ("?analysis=acabaaabS", link(Fault::Truncated)),
        ("?analysis=acabaaabU", link(Fault::Surplus)),
        (
            "?analysis=acabaaab0000000000000000000000000",
            link(Fault::Surplus),
        ),
        ("?analysis=acabaaadT", link(Fault::TooManyMines)),
        ("?analysis=99abaaabT", link(Fault::BoardSize)),
        ("?analysis=acabaaabM2", link(Fault::Digit)),
        ("?analysis=acab-aabT", link(Fault::Digit)),
        ("?b=999999&m=00", link(Fault::BoardSize)),
        (
            "03 02 00 02 02 00",
            Unreadable(Format::Mbf, Fault::Truncated),
        ),
    ] {
        assert_eq!(read_pasted(text).unwrap_err(), error, "{text}");
    }
}

#[test]
fn a_damaged_board_file_is_named() {
    for (bytes, expected) in [
        (&[3, 2, 0, 1, 3, 0][..], Fault::OffBoard),
        (&[3, 2, 0, 2, 1, 1, 1, 1], Fault::MineTwice),
        (&[3, 2, 255, 255, 1, 1], Fault::Truncated),
        (&[3, 2, 0, 0, 1], Fault::Surplus),
        (&[101, 2, 0, 0], Fault::BoardSize),
    ] {
        assert_eq!(fault(bytes, Format::Mbf), expected);
    }
}

#[test]
fn a_position_reads_the_same_however_it_was_saved() {
    let expected = testing::position(2, &["01F.", "01..", "...."]);
    assert_eq!(
        format::position_as_text(&expected),
        "4x3x2\n01FH\n01HH\nHHHH\n"
    );
    for text in [
        "4x3x2\n01FH\n01HH\nHHHH",
        "\u{FEFF}\r\n4 X 3 X 2\r\n\r\n01O? \r\n\r\n01Ii\r\n....\r\n\r\n",
        "  4x3x2\n  01FH\n  01HH\n  HHHH\nfrom my game",
        "4x3/2\r01fh\r01hh\rhhhh",
        "Level 2\n\n4x3x2\n0 1 F H\n0\t1\tH\tH\nH H H H\n",
        "# 9x9x9\n4x3x2 # small\n# top\n01FH # sure\n01HH\nHHHH\n#",
        "4x3x2,,,\n0,1,F,H\n,,,\n0;1;H;H\n|H|H|H|H|\n",
    ] {
        assert_eq!(read(text).position(), &expected, "{text}");
        assert_eq!(read_pasted(text).unwrap().position(), &expected);
    }
}

#[test]
fn a_mistyped_position_is_refused_at_its_line() {
    let symbol = |symbol| Typo::Symbol(symbol, "0-8 F H");
    let length = |found| Typo::RowLength { found, width: 2 };
    let extra = Typo::ExtraRow { height: 1 };
    for (text, line, typo) in [
        (
            "2x2x1\nHH\n\n",
            2,
            Typo::MissingRow {
                found: 1,
                height: 2,
            },
        ),
        ("2x1x1\nHH\n..\n", 3, extra),
        ("2x1x1\nHH\nxx\n", 3, extra),
        ("2x1x1\nHH\nmy game\n1*9\n", 4, extra),
        ("2x1x1\nHH\n\n2x1x1\nH1\n", 4, extra),
        ("2x1x1\nHHH\n", 2, length(3)),
        ("\n2x1x1\n\n 1\n", 4, length(1)),
        ("2x1x1\n1# mine\n", 2, length(1)),
        ("2x1x1\nok\n1H\n", 2, symbol('k')),
        ("2x1x1\n9H\n", 2, symbol('9')),
    ] {
        let fault = Fault::Typo(line, typo);
        let error = FormatError::Unreadable(Format::Mine, fault);
        assert_eq!(read_pasted(text).unwrap_err(), error, "{text}");
    }
    assert_eq!(
        fault("\n1H\nHH\n", Format::Mine),
        Fault::Typo(2, Typo::NoHeader)
    );
    assert_eq!(fault("2x1x3\nHH\n", Format::Mine), Fault::TooManyMines);
    assert_eq!(fault("9999999999x9x1\n", Format::Mine), Fault::BoardSize);
}

proptest! {
    #![proptest_config(testing::seeded(200))]

    #[test]
    fn a_copied_board_pastes_as_itself(layout in testing::any_layout(30), with_start: bool) {
        let start = layout.size().cells().rfind(|&cell| with_start && !layout.is_mine(cell));
        let content = read_pasted(&format::board_as_text(&layout, start)).unwrap();
        prop_assert_eq!((saved(&content).game.layout(), saved(&content).start), (&layout, start));
    }
}
