//! Text as editors and other programs really save it.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, or else a Windows code page.
pub(crate) fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        // Every text format starts in ASCII, which shows UTF-16 even without a mark.
        [1..=127, 0, 1..=127, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, 0, 1..=127, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    if encoding == UTF_8 && mark == 0 {
        return decode_legacy(bytes);
    }
    encoding.decode_without_bom_handling(&bytes[mark..]).0
}

/// Old replays use the code page of the player's computer, and do not say which.
fn decode_legacy(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    // One accented letter and the plain one after it would pass for a rare Chinese character.
    let has_pair = bytes
        .windows(2)
        .any(|pair| pair[0] >= 0x80 && pair[1] >= 0x80);
    has_pair
        .then(|| GB18030.decode_without_bom_handling_and_without_replacement(bytes))
        .flatten()
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// Replaces whatever could steer a terminal, break a line or reorder the text around it.
pub(crate) fn plain_text(text: &str) -> String {
    text.replace(steers, "\u{FFFD}")
}

fn steers(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// A player's name as plain text of a length that can be shown, unless it is blank.
pub(super) fn player_name(bytes: &[u8]) -> Option<String> {
    const LONGEST: usize = 100;
    let text = decode_legacy(bytes);
    let letters = text.trim().chars().filter(|&letter| !steers(letter));
    let name: String = letters.take(LONGEST).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

/// Splits at LF or CRLF, or at CR in a text that has no LF.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    text.split_terminator(end)
        .map(|line| line.trim_matches('\r'))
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
        for mark in ["", "\u{FEFF}"] {
            let marked = format!("{mark}{text}");
            let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [marked.as_bytes(), &little, &big] {
                assert_eq!(decode_text(bytes), text);
            }
        }
    }

    #[test]
    fn names_in_old_code_pages_are_read() {
        assert_eq!(player_name(b"\xC9\xA8\xC0\xD7").unwrap(), "扫雷");
        assert_eq!(player_name(b"Andr\xE9 ").unwrap(), "André");
        assert_eq!(player_name(b"M\xFCller").unwrap(), "Müller");
        assert_eq!(player_name(b" \0\r"), None);
    }

    #[test]
    fn nothing_that_steers_a_terminal_is_kept() {
        let hostile = "a\x1b[2J\u{9b}\u{202E}\nb";
        assert_eq!(player_name(hostile.as_bytes()).unwrap(), "a[2Jb");
        assert_eq!(plain_text(hostile), "a�[2J���b");
    }
}
