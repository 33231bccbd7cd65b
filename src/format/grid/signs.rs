//! What the characters of a row stand for.

use std::iter;

use crate::game::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Sign {
    Open(u8),
    /// A number inside a chat's spoiler.
    Hidden(u8),
    Covered,
    /// Covered, except in a picture that draws its zeros so.
    Blank,
    Flag,
    Question,
    /// A covered mine.
    Mine,
    FlaggedMine,
    Exploded,
}

impl Sign {
    pub(in crate::format) fn is_mine(self) -> bool {
        matches!(self, Self::Mine | Self::FlaggedMine | Self::Exploded)
    }

    pub(in crate::format) fn number(self) -> Option<u8> {
        match self {
            Self::Open(number) | Self::Hidden(number) => Some(number),
            _ => None,
        }
    }

    pub(super) fn tile(self) -> Tile {
        match self {
            Self::Open(number) => Tile::Open(number),
            Self::Hidden(_) | Self::Covered | Self::Blank | Self::Mine => Tile::Covered,
            Self::Flag | Self::FlaggedMine => Tile::Flag,
            Self::Question => Tile::Question,
            Self::Exploded => Tile::Exploded,
        }
    }

    pub(super) fn in_spoiler(self) -> Self {
        match self {
            Self::Open(number) => Self::Hidden(number),
            Self::Blank => Self::Hidden(0),
            Self::Exploded => Self::Mine,
            other => other,
        }
    }
}

/// The signs of one format. The digits 0 to 8 are open cells in all.
pub(in crate::format) struct Signs {
    /// What a refusal suggests.
    pub(in crate::format) usual: &'static str,
    /// Any of the characters stands for the sign.
    pub(in crate::format) table: &'static [(&'static str, Sign)],
}

impl Signs {
    #[inline]
    pub(in crate::format) fn get(&self, symbol: char) -> Option<Sign> {
        match symbol {
            '0'..='8' => Some(Sign::Open(symbol as u8 - b'0')),
            _ => (self.table.iter())
                .find_map(|&(all, sign)| all.chars().any(|it| it == symbol).then_some(sign)),
        }
    }

    pub(in crate::format) fn is_row(&self, line: &str) -> bool {
        symbols(line).next().is_some() && symbols(line).all(|symbol| self.get(symbol).is_some())
    }

    /// Words have several letters that are no cells, which a mistyped row has not, and at most one
    /// spoiler.
    pub(in crate::format) fn is_remark(&self, line: &str) -> bool {
        // Most lines are plain rows, which need not be split into cells to tell.
        if (line.chars()).all(|it| !it.is_alphabetic() || self.get(it).is_some()) {
            return false;
        }
        let mut letters = symbols(line).filter(|&s| s.is_alphabetic() && self.get(s).is_none());
        let first = letters.next();
        letters.clone().nth(1).is_some()
            && letters.any(|letter| Some(letter) != first)
            && line.matches("||").nth(2).is_none()
    }
}

/// What people, spreadsheets and programs put between cells, and what makes a digit a keycap.
pub(in crate::format) fn is_separator(symbol: char) -> bool {
    !symbol.is_ascii_alphanumeric()
        && (symbol.is_whitespace() || ",;|│[]\"'`\u{200B}\u{FE0F}\u{20E3}".contains(symbol))
}

pub(in crate::format) fn symbols(row: &str) -> impl Iterator<Item = char> + Clone {
    cells(row).map(|(symbol, _)| symbol)
}

/// One character for each cell, and whether it is inside a spoiler.
pub(super) fn cells(mut row: &str) -> impl Iterator<Item = (char, bool)> + Clone {
    let mut is_hidden = false;
    iter::from_fn(move || {
        // Nearly every cell is a letter or a digit, which starts no mark and separates nothing.
        let symbol = match row.bytes().next().filter(u8::is_ascii_alphanumeric) {
            Some(plain) => {
                row = &row[1..];
                plain.into()
            }
            None => next_symbol(&mut row, &mut is_hidden)?,
        };
        Some((symbol, is_hidden))
    })
}

/// Takes a cell off `row`, with the separators and spoiler marks before it.
#[cold]
fn next_symbol(row: &mut &str, is_hidden: &mut bool) -> Option<char> {
    const SPOILER_MARKS: [&str; 3] = ["||", ">!", "!<"];
    loop {
        if let Some(rest) = SPOILER_MARKS.iter().find_map(|mark| row.strip_prefix(mark)) {
            (*is_hidden, *row) = (!*is_hidden, rest);
            continue;
        }
        let mut rest = row.chars();
        let letter = (rest.next()?, rest.as_str());
        let symbol;
        (symbol, *row) = spelt_out(row).unwrap_or(letter);
        if !is_separator(symbol) {
            return Some(symbol);
        }
    }
}

/// A cell of several characters, and what follows: a program's -1, or a chat's `:bomb:`.
fn spelt_out(row: &str) -> Option<(char, &str)> {
    if let Some(rest) = row.strip_prefix("-1") {
        return Some(('*', rest));
    }
    let row = row.strip_prefix(':')?;
    let (name, rest) =
        row.split_at(row.find(|letter| !matches!(letter, 'a'..='z' | 'A'..='Z' | '_'))?);
    let symbol = match &*name.to_ascii_lowercase() {
        "" => return None,
        "zero" => '0',
        "one" => '1',
        "two" => '2',
        "three" => '3',
        "four" => '4',
        "five" => '5',
        "six" => '6',
        "seven" => '7',
        "eight" => '8',
        "bomb" | "mine" => '💣',
        "boom" | "collision" => '💥',
        "triangular_flag_on_post" => '🚩',
        "white_large_square" | "black_large_square" | "blue_square" => '⬜',
        _ => ':',
    };
    Some((symbol, rest.strip_prefix(':')?))
}
