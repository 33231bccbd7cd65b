//! Text as editors and other programs really save it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// UTF-8, or what a byte-order mark says.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// Old replays hold a name in the code page of the player's computer, and do not say which.
pub(super) fn encoding_of_name(name: &[u8]) -> &'static Encoding {
    // Detection is slow, and a damaged file can make a name of megabytes.
    const ENOUGH: usize = 1000;
    if name.is_ascii() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&name[..name.len().min(ENOUGH)], name.len() <= ENOUGH);
    detector.guess(None, Utf8Detection::Allow)
}

/// Replaces whatever could steer a terminal, break a line or reorder the text around it.
pub fn plain_text(text: &str) -> String {
    text.replace(steers, "\u{FFFD}")
}

fn steers(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// A player's name in an unknown encoding.
pub(super) fn player_name(bytes: &[u8]) -> Option<String> {
    plain_name(&encoding_of_name(bytes).decode(bytes).0)
}

/// A name as plain text of a length that can be shown, unless it is blank.
pub fn plain_name(text: &str) -> Option<String> {
    const LONGEST: usize = 100;
    let is_kept = |&letter: &char| !steers(letter) && letter != '\u{FEFF}';
    let letters = text.trim().chars().filter(is_kept);
    let name: String = letters.take(LONGEST).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

/// Each line that is not blank, trimmed and with its number. A line ends in LF or CRLF, or in CR
/// in a text that has no LF.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (1..)
        .zip(text.split(end).map(str::trim))
        .filter(|(_, line)| !line.is_empty())
}

/// Reads digits. A number too long for `usize` is still a number, so that a refusal names the limit.
pub(super) fn whole_number(text: &str) -> Option<usize> {
    let digits = text.trim();
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| digits.parse().unwrap_or(usize::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "# Zoë 扫雷";
        let marked = format!("\u{FEFF}{text}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(decode_text(bytes), text);
        }
    }

    #[test]
    fn names_in_old_code_pages_are_read() {
        assert_eq!(player_name(b"\xC9\xA8\xC0\xD7").unwrap(), "扫雷");
        assert_eq!(player_name(b"Andr\xE9 ").unwrap(), "André");
        assert_eq!(player_name(b"M\xFCller").unwrap(), "Müller");
        let cyrillic = encoding_rs::WINDOWS_1251.encode("Иван Петров").0;
        assert_eq!(player_name(&cyrillic).unwrap(), "Иван Петров");
        assert_eq!(player_name(b" \0\r"), None);
    }

    #[test]
    fn nothing_that_steers_a_terminal_is_kept() {
        let hostile = "a\x1b[2J\u{9b}\u{202E}\nb";
        assert_eq!(player_name(hostile.as_bytes()).unwrap(), "a[2Jb");
        assert_eq!(plain_text(hostile), "a�[2J���b");
    }
}
