//! The formats, and their names in commands and file names.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Our own saved game.
    Toml,
    Avf,
    Rmv,
    Evf,
    /// A set of EVF replays.
    Evfs,
    Mvf,
    Rawvf,
    Mbf,
    /// The same bytes as [`Format::Mbf`], under Arbiter's name.
    Abf,
    Mine,
    /// Metasweeper's text.
    Board,
    /// A saved game of Simon Tatham's Mines.
    Sav,
    GameId,
    Link,
    /// Rows with no header.
    Grid,
    Challenge,
}

impl Format {
    /// Those that have an extension. The others may stand in any text file.
    pub const ALL: [Self; 12] = [
        Self::Toml,
        Self::Avf,
        Self::Rmv,
        Self::Evfs,
        Self::Evf,
        Self::Mvf,
        Self::Rawvf,
        Self::Mbf,
        Self::Abf,
        Self::Mine,
        Self::Board,
        Self::Sav,
    ];

    /// The untranslated name that scripts see.
    pub fn id(self) -> &'static str {
        match self {
            Self::Toml => "toml",
            Self::Avf => "avf",
            Self::Rmv => "rmv",
            Self::Evf => "evf",
            Self::Evfs => "evfs",
            Self::Mvf => "mvf",
            Self::Rawvf => "rawvf",
            Self::Mbf => "mbf",
            Self::Abf => "abf",
            Self::Mine => "mine",
            Self::Board => "board",
            Self::Sav => "sav",
            Self::GameId => "game-id",
            Self::Link => "link",
            Self::Grid => "grid",
            Self::Challenge => "challenge",
        }
    }

    /// Without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Toml => "minesweeper",
            other => other.id(),
        }
    }

    /// Takes an extension without the dot, in either case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| {
            extension.eq_ignore_ascii_case(format.extension())
                || extension.eq_ignore_ascii_case(format.id())
        })
    }

    pub fn can_write(self) -> bool {
        matches!(
            self,
            Self::Toml | Self::Evf | Self::Rawvf | Self::Mbf | Self::Abf | Self::Mine
        )
    }
}
