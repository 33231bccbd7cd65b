//! One short game in every binary layout, encoded here without the product's writers.

use crate::format::Format;

pub(super) const LAYOUT: [&str; 8] = [
    "........", "........", "........", "........", "........", "........", "********", "**......",
];
pub(super) const CELLS: [&str; 8] = [
    "00000000", "00000000", "00000000", "00000000", "00000000", "23333332", "FF..X...", ".......2",
];
pub(super) const TIME_MS: u32 = 2500;
pub(super) const CLICKS: [u32; 3] = [3, 2, 1];
pub(super) const PLAYER: &str = "扫雷";
const PLAYER_IN_GBK: &[u8] = b"\xC9\xA8\xC0\xD7";

/// Time, action, x and y. The actions are numbered as in EVF and RMV: 1 is a motion, and
/// then come the press and the release of the left, the right and the middle button.
const EVENTS: [(u32, u8, u16, u16); 14] = [
    (0, 2, 8, 8),
    (0, 3, 8, 8),
    (200, 1, 4, 10),
    (700, 4, 8, 100),
    (750, 5, 8, 100),
    (900, 4, 24, 100),
    (950, 5, 24, 100),
    (1200, 6, 8, 88),
    (1250, 7, 8, 88),
    (1500, 1, 300, 20),
    (1800, 2, 120, 120),
    (1850, 3, 120, 120),
    (2400, 2, 72, 100),
    (TIME_MS, 3, 72, 100),
];

pub(super) fn all() -> Vec<(Format, Vec<u8>)> {
    let mut samples = vec![
        (Format::Avf, avf(&[3])),
        (Format::Avf, avf(&[6, 7, 7, 0, 10])),
        (Format::Rmv, rmv(1, &[])),
        (Format::Rmv, rmv(2, &[])),
        (
            Format::Mvf,
            early_mvf(&[[0].as_slice(), &[b'x'; 20], &[0]].concat()),
        ),
        (Format::Mvf, early_mvf(b"0123456789")),
        (Format::Mvf, shuffled_mvf(b'5', KEY)),
        (Format::Mvf, shuffled_mvf(b'7', KEY)),
        (Format::Mvf, shuffled_mvf(b'5', ROUNDING_KEY)),
        (Format::Mvf, shuffled_mvf(b'7', ROUNDING_KEY)),
        (Format::Evf, [&[0], &old_evf(2)[1..]].concat()),
        (Format::Evf, evf()),
        (Format::Evfs, evfs(&[evf()])),
    ];
    samples.extend((0..=3).map(|version| (Format::Evf, old_evf(version))));
    samples
}

/// The row and column of each mine, from 0, as `pair` writes them.
fn mines(pair: impl Fn(u8, u8) -> [u8; 2]) -> Vec<u8> {
    (48..58).flat_map(|cell| pair(cell / 8, cell % 8)).collect()
}

fn u24(number: u32) -> Vec<u8> {
    number.to_be_bytes()[1..].to_vec()
}

fn point(x: u16, y: u16) -> Vec<u8> {
    [x.to_be_bytes(), y.to_be_bytes()].concat()
}

fn avf(level: &[u8]) -> Vec<u8> {
    let mut bytes = [b"4abcd", level, &mines(|row, column| [row + 1, column + 1])].concat();
    bytes.extend(b"[x\x7f\x20[0|1.2.2020.3:4:5:06|1.3:4:7:506B7T3.50]\x09\x09");
    for (time_ms, action, x, y) in EVENTS {
        let code = [0, 1, 3, 5, 9, 145, 33, 65][usize::from(action)];
        let ([x_high, x_low], [y_high, y_low]) = (x.to_be_bytes(), y.to_be_bytes());
        let (second, hundredths) = (time_ms / 1000 + 1, time_ms % 1000 / 10);
        bytes.extend([
            code,
            x_high,
            second as u8,
            x_low,
            hundredths as u8,
            y_high,
            0,
            y_low,
        ]);
    }
    let footer = b"cs=0123456\r89abcdef\rRealTime: 2.50\rSkin: 3.1\r";
    [
        &bytes[..],
        &[0; 8],
        footer,
        PLAYER_IN_GBK,
        b"\rMinesweeper Arbiter",
    ]
    .concat()
}

pub(super) fn rmv(version: u8, early_flags: &[u8]) -> Vec<u8> {
    let mut events = if version == 1 {
        vec![0, 1, 2, 3, 4]
    } else {
        Vec::new()
    };
    let (left, top) = if version == 1 { (12, 56) } else { (0, 0) };
    for (time_ms, action, x, y) in &EVENTS[1..] {
        events.extend(match (version, time_ms) {
            (2, 200) => vec![28, 200, 0xC2],
            _ => [
                vec![*action],
                u24(*time_ms),
                vec![0],
                point(x + left, y + top),
                vec![9, 0, 0],
            ]
            .concat(),
        });
    }
    events.extend([vec![15], u24(TIME_MS), vec![0; 5]].concat());
    let player = [b"\0\x02\0\x06", PLAYER.as_bytes()].concat();
    let board = [
        &[0, 0, 0, 0, 8, 8, 0, 10][..],
        &mines(|row, column| [column, row]),
    ]
    .concat();
    let mut sections = vec![
        &b"banner"[..],
        &player,
        &board,
        early_flags,
        &[0, 0, 0, 0, 7, 0, 16],
    ];
    let mut bytes = [&b"*rmv\0"[..], &[version, 0, 0, 0, 0]].concat();
    if version == 1 {
        sections.insert(0, b"\nSCORE:9.99#\n");
    } else {
        bytes.extend([0, 0]);
        sections.push(&[0, 0]);
    }
    bytes.extend(
        sections
            .iter()
            .flat_map(|section| (section.len() as u16).to_be_bytes()),
    );
    bytes.extend((events.len() as u32).to_be_bytes());
    [bytes, vec![0, 2], sections.concat(), events, vec![0xC5; 2]].concat()
}

/// From the height to the 3BV.
const EVF_BOARD: [u8; 9] = [8, 8, 0, 10, 16, 0, 0, 0, 7];
const EVF_BITMAP: [u8; 8] = [0, 0, 0, 0, 0, 0, 0xFF, 0xC0];
/// EVF counts from the first press, which comes this long before the clock starts.
const EVF_LEAD_MS: u32 = 300;

fn old_evf(version: u8) -> Vec<u8> {
    let mut bytes = if version == 3 {
        vec![3, 0, 0]
    } else {
        vec![version, 0]
    };
    bytes.extend(
        [
            &EVF_BOARD[..],
            &u24(TIME_MS),
            b"program\0",
            PLAYER.as_bytes(),
        ]
        .concat(),
    );
    bytes.extend(vec![0; if version >= 2 { 7 } else { 6 }]);
    bytes.extend(EVF_BITMAP);
    for (index, (time_ms, action, x, y)) in EVENTS.into_iter().enumerate() {
        // Version 3 may say only that a button changed.
        let code = if version == 3 && action > 1 {
            9 + action / 2
        } else {
            action
        };
        let lead_ms = if index == 0 { 0 } else { EVF_LEAD_MS };
        bytes.extend([vec![code], u24(time_ms + lead_ms), point(x, y)].concat());
    }
    bytes.extend(if version == 1 { vec![0; 33] } else { vec![255] });
    bytes
}

/// A converted file, with every kind of event that a reader has to pass.
fn evf() -> Vec<u8> {
    let mut bytes = [
        &[4, 0x08, 0][..],
        &EVF_BOARD,
        &TIME_MS.to_be_bytes(),
        b"XX",
        &[0; 16],
    ]
    .concat();
    bytes.extend(
        [
            b"program\0converter\0gbk\0",
            PLAYER.as_bytes(),
            b"\0\0\0\0\x02id",
        ]
        .concat(),
    );
    bytes.extend([&EVF_BITMAP[..], b"\0\x01speed\0"].concat());
    let mut last = (0, 0, 0);
    for (index, (time_ms, action, x, y)) in EVENTS.into_iter().enumerate() {
        let time_ms = time_ms + if index == 0 { 0 } else { EVF_LEAD_MS };
        bytes.extend(
            [
                &[255],
                &((time_ms - last.0) as u16).to_be_bytes()[..],
                &[action, 0],
            ]
            .concat(),
        );
        bytes.extend(point(x.wrapping_sub(last.1), y.wrapping_sub(last.2)));
        last = (time_ms, x, y);
    }
    bytes.extend(b"\x73\0\x06\x04\xC8\0\x27\x1012345678\xC9\0\x27\x10fast\0\x53\0");
    [bytes, vec![0, 0, 2, 0xC5, 0xC5]].concat()
}

pub(super) fn evfs(games: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = vec![0, 0, 2];
    for game in games {
        let length = (game.len() as u32).to_be_bytes();
        bytes.extend([b"name\0", &length[..], game, &[0xC5; 2]].concat());
    }
    bytes
}

/// Time, x, y, and whether left, right and middle are down.
fn mvf_samples() -> impl Iterator<Item = (u32, u16, u16, [u8; 3])> {
    EVENTS.into_iter().map(|(time_ms, action, x, y)| {
        (
            time_ms,
            x,
            y,
            [2, 4, 6].map(|press| u8::from(action == press)),
        )
    })
}

fn early_mvf(closing: &[u8]) -> Vec<u8> {
    let mut bytes = [
        vec![8, 8, 0, 10],
        mines(|row, column| [column, row]),
        vec![0, 0],
    ]
    .concat();
    for (time_ms, x, y, [left, right, middle]) in mvf_samples() {
        bytes.extend([
            (time_ms / 1000) as u8,
            (time_ms % 1000 / 10) as u8,
            left + 2 * middle + 4 * right,
        ]);
        bytes.extend([point(x, y), vec![0]].concat());
    }
    [
        &bytes[..],
        &[9, 9, 9],
        &[0, 2, 50],
        PLAYER_IN_GBK,
        &[b' '; 96],
        closing,
    ]
    .concat()
}

/// An MVF key, and the digits that it gives.
type Key = (u16, &'static [u8]);
pub(super) const KEY: Key = (1234, b"159539035578429172656714578808745852964581081938");
/// One of its values rounds to 1e8.
const ROUNDING_KEY: Key = (2241, b"342365829526992758436914100000004584642588871285");

pub(super) fn shuffled_mvf(year: u8, (key, digits): Key) -> Vec<u8> {
    let is_beta = matches!(year, b'5' | b'8');
    let mut bytes = [&b"\x11Minesweeper Clone\x092004-200"[..], &[year]].concat();
    bytes.resize(if is_beta { 74 } else { 71 } + 9, 1);
    bytes.extend(if is_beta {
        [vec![0, 2, 50], vec![0; 10]].concat()
    } else {
        u24(TIME_MS)
    });
    bytes.extend(
        [
            vec![0, 8, 8, 0, 10],
            mines(|row, column| [column + 1, row + 1]),
        ]
        .concat(),
    );
    bytes.extend(
        [
            &[4],
            PLAYER_IN_GBK,
            &key.to_be_bytes(),
            &u24(EVENTS.len() as u32),
        ]
        .concat(),
    );
    let width = if is_beta { 5 } else { 6 };
    let mut order: Vec<usize> = (0..8 * width).collect();
    order.sort_by_key(|&position| digits[position]);
    for (time_ms, x, y, [left, right, middle]) in mvf_samples() {
        let (time_ms, x, y) = (u64::from(time_ms), u64::from(x), u64::from(y));
        let fields = if is_beta {
            y << 3 | x << 12 | (time_ms % 1000 / 10) << 21 | (time_ms / 1000) << 28
        } else {
            (y + 32) << 3 | (x + 32) << 14 | time_ms << 25
        };
        let bits = fields | u64::from(right + 2 * middle + 4 * left);
        let shuffled: u64 = (0..)
            .zip(&order)
            .map(|(bit, position)| (bits >> bit & 1) << position)
            .sum();
        bytes.extend(&shuffled.to_le_bytes()[..width]);
    }
    bytes
}
