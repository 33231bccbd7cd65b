//! Parses TOML within a bound on memory. The parser alone spends up to 4 GiB on a 16 MiB
//! text of tiny values, and 800 MiB on one of blank lines.

use serde::Deserialize;
use toml::de::{DeTable, Deserializer};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::format::error::Fault;

/// Keys, values and punctuation. The largest save has about 700, as its moves are one string.
const MOST_TOKENS: usize = 100_000;

/// Gives the keys and values of `text` to `read`.
pub(super) fn parse<T>(
    text: &str,
    read: impl FnOnce(DeTable) -> Result<T, Fault>,
) -> Result<T, Fault> {
    // Old Mac programs end lines in a lone CR, which TOML does not know.
    let text = if text.contains('\n') {
        text
    } else {
        &text.replace('\r', "\n")
    };
    let squeezed = squeeze(text)?;
    let table = DeTable::parse(&squeezed).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        if offset >= squeezed.trim_end().len() {
            return Fault::Truncated;
        }
        damaged_line(text, &error)
    })?;
    read(table.into_inner())
}

/// Reads other TOML than a save, as leniently and within the same bound.
pub fn read_toml(text: &str) -> Result<toml::Table, Fault> {
    parse(text, |table| {
        let table = toml::Spanned::new(0..text.len(), table);
        toml::Table::deserialize(Deserializer::from(table))
            .map_err(|error| damaged_line(text, &error))
    })
}

fn damaged_line(text: &str, error: &toml::de::Error) -> Fault {
    let before = text.bytes().take(error.span().map_or(0, |span| span.start));
    Fault::Line(1 + before.filter(|&byte| byte == b'\n').count())
}

/// Turns comments and blank lines into spaces, which are one token however many they are,
/// and which keep every offset.
fn squeeze(text: &str) -> Result<String, Fault> {
    let mut squeezed = String::with_capacity(text.len());
    let (mut tokens, mut line_is_blank) = (0, true);
    for token in Source::new(text).lex() {
        let is_kept = match token.kind() {
            TokenKind::Whitespace | TokenKind::Comment | TokenKind::Eof => false,
            TokenKind::Newline => !std::mem::replace(&mut line_is_blank, true),
            _ => {
                line_is_blank = false;
                true
            }
        };
        if !is_kept {
            continue;
        }
        tokens += 1;
        if tokens > MOST_TOKENS {
            return Err(Fault::TooManyValues);
        }
        let (start, end) = (token.span().start(), token.span().end());
        squeezed.extend(std::iter::repeat_n(' ', start - squeezed.len()));
        squeezed.push_str(&text[start..end]);
    }
    Ok(squeezed)
}
