//! What a player chooses before a game: a size and a number of mines.

use std::fmt;
use std::str::FromStr;

use super::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Beginner,
    Intermediate,
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    /// The untranslated name that commands and files use.
    pub fn id(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
        }
    }

    pub fn board(self) -> Board {
        let (size, mines) = match self {
            Self::Beginner => (const { Size::new(9, 9).unwrap() }, 10),
            Self::Intermediate => (const { Size::new(16, 16).unwrap() }, 40),
            Self::Expert => (const { Size::new(30, 16).unwrap() }, 99),
        };
        Board { size, mines }
    }
}

/// A size and a mine count. Files may hold boards that [`Board::custom`] refuses to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub size: Size,
    pub mines: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardError {
    /// Neither a level nor `WxH/MINES`.
    Unreadable,
    /// A side is outside [`Board::MIN_SIDE`] to [`Size::MAX_SIDE`].
    Side,
    Mines {
        most: usize,
    },
}

impl Board {
    pub const MIN_SIDE: usize = 4;
    /// Beginner as most old replays have it.
    pub const OLD_BEGINNER: Self = Self {
        size: Size::new(8, 8).unwrap(),
        mines: 10,
    };

    /// A board that can be dealt, wherever the first click lands.
    pub fn custom(width: usize, height: usize, mines: usize) -> Result<Self, BoardError> {
        let size = Size::new(width, height)
            .filter(|_| width.min(height) >= Self::MIN_SIDE)
            .ok_or(BoardError::Side)?;
        let most = Self::most_mines(width, height);
        if !(1..=most).contains(&mines) {
            return Err(BoardError::Mines { most });
        }
        Ok(Self { size, mines })
    }

    /// A custom board of another size, as nearly as dense as this one as can be dealt.
    pub fn resized(self, width: usize, height: usize) -> Result<Self, BoardError> {
        let (from, to) = (
            self.size.area(),
            Self::custom(width, height, 1)?.size.area(),
        );
        let mines = (self.mines * to + from / 2) / from;
        Self::custom(
            width,
            height,
            mines.clamp(1, Self::most_mines(width, height)),
        )
    }

    pub fn can_be_dealt(self) -> bool {
        Self::custom(self.size.width(), self.size.height(), self.mines).is_ok()
    }

    /// The first cell and its eight neighbours stay free.
    pub fn most_mines(width: usize, height: usize) -> usize {
        (width * height).saturating_sub(9)
    }

    /// The menu of boards has no row of its own for it.
    pub fn is_custom(self) -> bool {
        self.level().is_none() && self != Self::OLD_BEGINNER
    }

    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.board() == self)
    }
}

impl Default for Board {
    fn default() -> Self {
        Level::Beginner.board()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.level() {
            Some(level) => out.write_str(level.id()),
            None => write!(
                out,
                "{}x{}/{}",
                self.size.width(),
                self.size.height(),
                self.mines
            ),
        }
    }
}

impl serde::Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Board {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let board = String::deserialize(input)?.parse();
        board.map_err(|_| serde::de::Error::custom("not a board"))
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let text = text.trim().to_lowercase();
        if let Some(level) = Level::ALL.into_iter().find(|level| level.id() == text) {
            return Ok(level.board());
        }
        let (size, mines) = text.split_once('/').ok_or(BoardError::Unreadable)?;
        let (width, height) = size.split_once(['x', '×']).ok_or(BoardError::Unreadable)?;
        Self::custom(number(width)?, number(height)?, number(mines)?)
    }
}

/// A number too long for `usize` is still a number, so that the refusal names the limit.
fn number(text: &str) -> Result<usize, BoardError> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(BoardError::Unreadable);
    }
    Ok(digits.parse().unwrap_or(usize::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_read_as_people_type_them() {
        for text in ["expert", " Expert ", "30x16/99", "30 X 16 / 99", "30×16/99"] {
            assert_eq!(text.parse(), Ok(Level::Expert.board()), "{text}");
        }
        assert_eq!("12x5/7".parse::<Board>().unwrap().to_string(), "12x5/7");
    }

    #[test]
    fn a_resized_board_keeps_its_density_within_the_limits() {
        let mines = |from: &str, width, height| {
            let resized = from.parse::<Board>()?.resized(width, height);
            resized.map(|board| board.mines)
        };
        assert_eq!(mines("expert", 60, 16), Ok(198));
        assert_eq!(mines("expert", 31, 16), Ok(102));
        assert_eq!(mines("100x100/1", 4, 4), Ok(1));
        assert_eq!(mines("10x10/91", 4, 4), Ok(7));
        assert_eq!(mines("expert", 3, 16), Err(BoardError::Side));
    }

    #[test]
    fn a_refusal_names_the_limit() {
        for (text, error) in [
            ("3x3/1", BoardError::Side),
            ("101x9/1", BoardError::Side),
            ("99999999999999999999999x9/1", BoardError::Side),
            ("4x4/8", BoardError::Mines { most: 7 }),
            ("9x9/0", BoardError::Mines { most: 72 }),
            ("9x9", BoardError::Unreadable),
            ("9x9/-1", BoardError::Unreadable),
        ] {
            assert_eq!(text.parse::<Board>(), Err(error), "{text}");
        }
    }
}
