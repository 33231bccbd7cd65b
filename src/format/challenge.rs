//! A race as one word, which survives a chat or a mail.
//!
//! The word is [`MARK`], a digit for the version, and Base64 without padding. Its first three bytes
//! count the others, so it needs no end, and all that is no Base64 is skipped: line breaks,
//! quotation marks, and the invisible letters that chats put into long words.

use super::bitmap;
use super::bytes::Bytes;
use super::error::{Fault, MAX_CHALLENGE_LETTERS, checked_size};
use super::text::plain_name;
use crate::game::{Dealing, Difficulty, Game, Guesses, Rules, Run, SavedGame, Status};

const MARK: &str = "MSRACE";
const VERSION: u8 = 1;
/// The splits between these are spread evenly.
const MOST_SPLITS: usize = 24;
const CHECK_BYTES: usize = 4;
/// A text may be nothing but marks.
const MOST_TRIES: usize = 100;
const RESULTS: [Status; 3] = [Status::Won, Status::Lost, Status::Playing];
const DEALINGS: [Dealing; 6] = [
    Dealing::Ordinary,
    Dealing::NoGuess(None),
    Dealing::NoGuess(Some(Difficulty::Easy)),
    Dealing::NoGuess(Some(Difficulty::Medium)),
    Dealing::NoGuess(Some(Difficulty::Hard)),
    Dealing::NoGuess(Some(Difficulty::Evil)),
];

/// The race against `rival` on the board of `race`.
pub fn write(race: &SavedGame, rival: &Run) -> String {
    let (layout, solved) = (race.game.dealt_layout(), rival.splits_ms.len());
    let name = rival
        .player
        .as_deref()
        .and_then(plain_name)
        .unwrap_or_default();
    let head = [
        layout.size().width(),
        layout.size().height(),
        race.start.map_or(0, |cell| cell + 1),
        index_in(&DEALINGS, race.rules.dealing),
        index_in(&Guesses::ALL, race.rules.guesses),
        index_in(&RESULTS, rival.status),
        solved,
        name.len(),
    ];
    let mut last_ms = 0;
    let times = sampled(solved).map(|index| rival.splits_ms[index]);
    let steps =
        (times.chain([rival.elapsed_ms])).map(|ms| ms - std::mem::replace(&mut last_ms, ms));
    let numbers = head
        .map(|it| it as u64)
        .into_iter()
        .chain(rival.clicks.or(Some(0)));
    let mut body = Vec::new();
    (numbers.chain(steps)).for_each(|number| write_number(&mut body, number));
    body.extend(name.bytes().chain(bitmap::write(layout)));
    seal(body)
}

pub(super) fn seal(mut body: Vec<u8>) -> String {
    body.resize(
        (body.len() + CHECK_BYTES).next_multiple_of(3) - CHECK_BYTES,
        0,
    );
    body.extend(check(&body));
    let length = (body.len() as u32).to_be_bytes();
    let letters = glib::base64_encode(&[&length[1..], &body].concat());
    format!("{MARK}{VERSION}{letters}")
}

/// The first whole challenge in the text, or else what is wrong with the first. `None` if it has none.
pub(super) fn read(text: &str) -> Option<Result<SavedGame, Fault>> {
    let is_base_64 = |letter: &char| letter.is_ascii_alphanumeric() || matches!(letter, '+' | '/');
    let letters = String::from_iter(text.chars().filter(is_base_64));
    let words = letters.match_indices(MARK).filter_map(|(at, _)| {
        let (version, rest) = letters[at + MARK.len()..].split_at_checked(1)?;
        Some(unseal(version.parse().ok()?, rest).and_then(|body| read_body(Bytes(&body))))
    });
    (words.take(MOST_TRIES)).reduce(|first, next| {
        if first.is_err() && next.is_ok() {
            next
        } else {
            first
        }
    })
}

fn unseal(version: u8, letters: &str) -> Result<Vec<u8>, Fault> {
    if version > VERSION {
        return Err(Fault::Newer {
            version: version.into(),
        });
    }
    let (length, letters) = letters.split_at_checked(4).ok_or(Fault::Truncated)?;
    let count = Bytes(&glib::base64_decode(length)).u24()? as usize / 3 * 4;
    if count > MAX_CHALLENGE_LETTERS {
        return Err(Fault::TooManyLetters);
    }
    let mut body = glib::base64_decode(letters.get(..count).ok_or(Fault::Truncated)?);
    let stated = body.split_off(body.len().saturating_sub(CHECK_BYTES));
    (stated == check(&body))
        .then_some(body)
        .ok_or(Fault::Altered)
}

fn read_body(mut bytes: Bytes) -> Result<SavedGame, Fault> {
    let mut head = [0; 8];
    for number in &mut head {
        *number = read_number(&mut bytes)?.try_into().unwrap_or(usize::MAX);
    }
    let [
        width,
        height,
        start,
        dealing,
        guesses,
        result,
        solved,
        name_length,
    ] = head;
    let size = checked_size(width, height)?;
    let clicks = read_number(&mut bytes)?;
    if solved > size.area() {
        return Err(Fault::Header);
    }
    let mut splits_ms = Vec::new();
    for index in sampled(solved) {
        let from_ms: u64 = splits_ms.last().copied().unwrap_or(0);
        let step_ms = u128::from(read_number(&mut bytes)?);
        let parts = (index + 1 - splits_ms.len()) as u128;
        let spread = |part| from_ms.saturating_add((step_ms * part / parts) as u64);
        splits_ms.extend((1..=parts).map(spread));
    }
    let rival = Run {
        elapsed_ms: read_number(&mut bytes)?.saturating_add(*splits_ms.last().unwrap_or(&0)),
        player: plain_name(&String::from_utf8_lossy(bytes.take(name_length)?)),
        status: *RESULTS.get(result).ok_or(Fault::Header)?,
        clicks: (clicks > 0).then_some(clicks),
        splits_ms,
    };
    let layout = bitmap::read(bytes.take(size.area().div_ceil(8))?, size);
    let start = start.checked_sub(1);
    let is_unsafe = |cell| cell >= size.area() || layout.is_mine(cell);
    if start.is_some_and(is_unsafe) || !rival.fits(layout.bbbv()) {
        return Err(Fault::Header);
    }
    let rules = Rules {
        board: layout.board(),
        dealing: *DEALINGS.get(dealing).ok_or(Fault::Header)?,
        guesses: *Guesses::ALL.get(guesses).ok_or(Fault::Header)?,
    };
    Ok(SavedGame {
        rules: rules.merged(),
        start,
        rival: Some(rival.into()),
        ..SavedGame::new(Game::new(layout))
    })
}

/// The indexes of the splits that are written, the first and the last among them.
fn sampled(solved: usize) -> impl Iterator<Item = usize> {
    let count = solved.min(MOST_SPLITS);
    (0..count).map(move |step| step * (solved - 1) / (count - 1).max(1))
}

fn index_in<T: PartialEq>(all: &[T], one: T) -> usize {
    all.iter().position(|it| *it == one).unwrap_or(0)
}

/// Against accidents only: anyone can compute it.
fn check(body: &[u8]) -> Vec<u8> {
    let digest = glib::compute_checksum_for_data(glib::ChecksumType::Sha256, body);
    let digits = digest.and_then(|digits| bitmap::from_hex(&digits[..2 * CHECK_BYTES]));
    digits.expect("GLib has SHA-256")
}

/// LEB128: seven bits a byte, the lowest first.
fn write_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn read_number(bytes: &mut Bytes) -> Result<u64, Fault> {
    let mut number = 0;
    for shift in (0..63).step_by(7) {
        let byte = bytes.u8()?;
        number |= u64::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return Ok(number);
        }
    }
    Err(Fault::Header)
}
