//! The preferences, and the board last chosen, as a TOML file.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::own_files::{self, Unreadable};
use crate::format::{self, Format, FormatError};
use crate::game::Board;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum RevealOrder {
    #[default]
    BottomUp,
    Outward,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum RevealSpeed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

/// A missing key takes its default and an unknown one is ignored, so keys can be added freely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    #[serde(with = "board_text")]
    pub(crate) board: Board,
    /// What the Custom Board dialog starts from.
    #[serde(with = "board_text")]
    pub(crate) custom_board: Board,
    pub(crate) no_guess: bool,
    pub(crate) question_marks: bool,
    pub(crate) pause_when_unfocused: bool,
    pub(crate) reveal_order: RevealOrder,
    pub(crate) reveal_speed: RevealSpeed,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: Board::default(),
            custom_board: Board::custom(20, 14, 50).unwrap_or_default(),
            no_guess: false,
            question_marks: false,
            pause_when_unfocused: true,
            reveal_order: RevealOrder::default(),
            reveal_speed: RevealSpeed::default(),
        }
    }
}

impl Settings {
    pub(crate) fn load(path: &Path) -> Result<Self, Unreadable> {
        let parse = |bytes: &[u8]| {
            format::read_toml(bytes).map_err(|fault| FormatError::Unreadable(Format::Toml, fault))
        };
        Ok(own_files::read(path, parse)?.unwrap_or_default())
    }

    pub(crate) fn to_toml(self) -> String {
        toml::to_string(&self).expect("plain keys and values are always valid TOML")
    }
}

mod board_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::game::Board;

    pub(super) fn serialize<S: Serializer>(board: &Board, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(board)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Board, D::Error> {
        String::deserialize(input)?
            .parse()
            .map_err(|_| Error::custom("not a board"))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const VERSION_1: &str = include_str!("../../tests/fixtures/settings-v1.toml");

    fn load(bytes: impl AsRef<[u8]>) -> Result<Settings, Unreadable> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, bytes).unwrap();
        Settings::load(&path)
    }

    #[test]
    fn the_first_released_settings_open_whole() {
        let expected = Settings {
            board: "expert".parse().unwrap(),
            custom_board: "12x7/20".parse().unwrap(),
            no_guess: true,
            question_marks: true,
            pause_when_unfocused: false,
            reveal_order: RevealOrder::Outward,
            reveal_speed: RevealSpeed::Fast,
        };
        assert_eq!(load(VERSION_1).unwrap(), expected);
        assert_eq!(load(expected.to_toml()).unwrap(), expected);
        assert_eq!(load(VERSION_1.replace('\n', "\r")).unwrap(), expected);
        assert_eq!(
            load(format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))).unwrap(),
            expected
        );
    }

    #[test]
    fn missing_keys_take_defaults_and_unknown_keys_are_ignored() {
        let expected = Settings {
            no_guess: true,
            ..Settings::default()
        };
        assert_eq!(load("no_guess = true\nsound = 3").unwrap(), expected);
    }

    #[test]
    fn a_board_that_cannot_be_dealt_is_damage() {
        let error = load("no_guess = true\nboard = '3x3/9'").unwrap_err().error;
        let second_line = FormatError::Unreadable(Format::Toml, format::Fault::Line(2));
        assert_eq!(
            error,
            crate::storage::documents::FileError::Format(second_line)
        );
    }
}
