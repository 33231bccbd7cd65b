//! Seeded mutations of every format. Each must be refused, or give a game that can be written.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{fault, read, round_trip, samples};
use crate::format::{self, Fault, Format, FormatError, MAX_BYTES};

const MUTATIONS_EACH: usize = 1500;

fn originals() -> Vec<(Format, Vec<u8>)> {
    let mut originals = samples::all();
    let save = read(include_bytes!(
        "../../../tests/fixtures/saves/v1-every-key.minesweeper"
    ));
    for format in Format::ALL.into_iter().filter(|format| format.can_write()) {
        originals.push((format, format::write(&save, format).unwrap().bytes));
    }
    originals.push((Format::Board, super::metasweeper::LOST.into()));
    originals.push((Format::Sav, super::tatham::PLAYED.into()));
    originals
}

fn mutated(original: &[u8], random: &mut ChaCha8Rng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..random.random_range(1..=3) {
        let start = random.random_range(0..=bytes.len());
        let end = bytes.len().min(start + random.random_range(1..=8));
        let (replaced, new) = match random.random_range(0..6) {
            0 => (start..bytes.len(), Vec::new()),
            1 => (start..end, Vec::new()),
            2 => (start..start, bytes[start..end].repeat(3)),
            3 => (
                start..end,
                vec![[0, 0xFF, b'9'][random.random_range(0..3)]; end - start],
            ),
            _ => (start..end.min(start + 1), vec![random.random()]),
        };
        bytes.splice(replaced, new);
    }
    bytes
}

#[test]
fn a_mutated_file_is_refused_or_whole() {
    let mut random = ChaCha8Rng::seed_from_u64(1989);
    for (format, original) in originals() {
        let results = (0..MUTATIONS_EACH)
            .map(|_| format::read(&mutated(&original, &mut random), Some(format.extension())));
        let opened = results
            .flatten()
            .inspect(|document| round_trip::check(&document.content))
            .count();
        assert!(
            (1..MUTATIONS_EACH).contains(&opened),
            "{format:?}: {opened} opened"
        );
    }
}

#[test]
fn a_mutated_paste_is_refused_or_whole() {
    let mut random = ChaCha8Rng::seed_from_u64(1989);
    for original in [
        include_str!("../../../tests/fixtures/pasted/game-id.txt"),
        include_str!("../../../tests/fixtures/pasted/hex.txt"),
        include_str!("../../../tests/fixtures/pasted/chat.txt"),
        include_str!("../../../tests/fixtures/pasted/labelled.txt"),
        include_str!("../../../tests/fixtures/pasted/link.txt"),
        include_str!("../../../tests/fixtures/pasted/position-link.txt"),
    ] {
        format::read_pasted(original).unwrap();
        for _ in 0..MUTATIONS_EACH {
            let bytes = mutated(original.as_bytes(), &mut random);
            if let Ok(content) = format::read_pasted(&String::from_utf8_lossy(&bytes)) {
                round_trip::check(&content);
            }
        }
    }
}

/// The last bytes of an AVF are only its footer, and an early MVF has no marked end.
#[test]
fn a_replay_cut_at_any_byte_of_its_game_is_refused() {
    for (format, bytes) in samples::all() {
        let spare = match (format, bytes[0]) {
            (Format::Avf, _) => 50,
            (Format::Mvf, 8) => 22,
            _ => 0,
        };
        for length in 1..bytes.len() - spare {
            match format::read(&bytes[..length], Some(format.extension())) {
                Err(FormatError::Unreadable(..)) => {}
                // The board of an early MVF is an MBF file.
                Ok(document) if document.format == Format::Mbf => {}
                other => panic!("{format:?} cut at {length} gave {other:?}"),
            }
        }
    }
}

#[test]
fn a_later_version_asks_for_a_newer_release() {
    assert_eq!(
        fault(b"*rmv\0\x03", Format::Rmv),
        Fault::Newer { version: 3 }
    );
    assert_eq!(
        fault([5, 0, 0, 8, 8], Format::Evf),
        Fault::Newer { version: 5 }
    );
}

#[test]
fn input_past_the_limit_is_refused() {
    let text = "0".repeat(MAX_BYTES + 1);
    assert_eq!(
        format::read(text.as_bytes(), None).unwrap_err(),
        FormatError::TooLarge
    );
    assert_eq!(
        format::read_pasted(&text).unwrap_err(),
        FormatError::TooLarge
    );
}
