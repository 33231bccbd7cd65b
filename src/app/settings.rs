//! The preferences, and the rules last chosen. The names are the keys of the settings file.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::keys::Rebindings;
use crate::game::{Board, Dealing, Difficulty, Guesses, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RevealOrder {
    #[default]
    BottomUp,
    Outward,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RevealSpeed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardStyle {
    #[default]
    Modern,
    Classic,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ColorScheme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LongPress {
    Shortest,
    Short,
    #[default]
    Normal,
    Long,
    Longest,
}

impl LongPress {
    /// Multiplies the system's delay.
    pub fn factor(self) -> f64 {
        match self {
            Self::Shortest => 0.5,
            Self::Short => 0.7,
            Self::Normal => 1.0,
            Self::Long => 1.5,
            Self::Longest => 2.0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SoundMode {
    #[default]
    Off,
    Effects,
    /// The effects, and the cursor too.
    Cues,
}

/// A missing key takes its default and an unknown one is ignored, so keys can be added freely.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The player's own, or empty.
    pub name: String,
    pub board: Board,
    /// What the Custom Board dialog starts from.
    pub custom_board: Board,
    pub no_guess: bool,
    /// Of no-guess boards. It is remembered while they are off.
    #[serde(with = "difficulty_choice")]
    pub difficulty: Option<Difficulty>,
    pub guesses: Guesses,
    pub question_marks: bool,
    pub pause_when_unfocused: bool,
    /// The clock shows hundredths, and the clicks are counted beside it.
    pub live_figures: bool,
    pub reveal_order: RevealOrder,
    pub reveal_speed: RevealSpeed,
    pub board_style: BoardStyle,
    pub dim_finished: bool,
    pub color_scheme: ColorScheme,
    /// The side of a cell in pixels, or 0 to fit the window.
    #[serde(deserialize_with = "cell_size")]
    pub cell_size: u16,
    pub left_click_chords: bool,
    pub chord_flags: bool,
    pub keys_follow_pointer: bool,
    pub long_press: LongPress,
    /// A braille display gets the cursor's whole row.
    pub braille_row: bool,
    pub sound: SoundMode,
    /// What `sound` was before its key switched it off.
    pub last_sound: SoundMode,
    #[serde(deserialize_with = "volume")]
    pub volume: u8,
    pub mono: bool,
    #[serde(flatten)]
    pub keys: Rebindings,
    /// The further figures of a result are unfolded.
    pub show_figures: bool,
    /// The player has been shown where to learn the game.
    pub welcomed: bool,
    /// The size that the player gave the window, or 0 to fit the board.
    pub window_width: u16,
    pub window_height: u16,
    pub maximized: bool,
    /// Where the keys left the cursor in an unfinished game, counted row by row from 1, or 0.
    pub cursor: u16,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            board: Board::default(),
            custom_board: Board::custom(20, 14, 50).unwrap_or_default(),
            no_guess: false,
            difficulty: None,
            guesses: Guesses::default(),
            question_marks: false,
            pause_when_unfocused: true,
            live_figures: false,
            reveal_order: RevealOrder::default(),
            reveal_speed: RevealSpeed::default(),
            board_style: BoardStyle::default(),
            dim_finished: false,
            color_scheme: ColorScheme::default(),
            cell_size: 0,
            left_click_chords: true,
            chord_flags: false,
            keys_follow_pointer: false,
            long_press: LongPress::default(),
            braille_row: false,
            sound: SoundMode::Off,
            last_sound: SoundMode::Effects,
            volume: 70,
            mono: false,
            keys: Rebindings::default(),
            show_figures: false,
            welcomed: false,
            window_width: 0,
            window_height: 0,
            maximized: false,
            cursor: 0,
        }
    }
}

impl Settings {
    pub const CELL_SIZES: RangeInclusive<u16> = 8..=160;
    pub const FULL_VOLUME: u8 = 100;

    pub fn toggle_sound(&mut self) {
        use SoundMode::*;
        (self.sound, self.last_sound) = match (self.sound, self.last_sound) {
            (Off, Cues) => (Cues, Cues),
            (Off, _) => (Effects, Effects),
            (on, _) => (Off, on),
        };
    }

    /// The rules of the next new game.
    pub fn rules(&self) -> Rules {
        Rules {
            board: self.board,
            dealing: Dealing::new(self.no_guess, self.difficulty.filter(|_| self.no_guess)),
            guesses: self.guesses,
        }
        .merged()
    }

    /// The name as a file can hold it, once one is given.
    pub fn player(&self) -> Option<String> {
        crate::format::plain_name(&self.name)
    }

    pub(super) fn with_rules(
        &self,
        Rules {
            board,
            dealing,
            guesses,
        }: Rules,
    ) -> Self {
        Self {
            board,
            custom_board: match board.is_custom() {
                true => board,
                false => self.custom_board,
            },
            no_guess: dealing.is_no_guess(),
            difficulty: match dealing {
                Dealing::Ordinary => self.difficulty,
                Dealing::NoGuess(difficulty) => difficulty,
            },
            guesses,
            ..self.clone()
        }
    }
}

fn cell_size<'de, D: Deserializer<'de>>(input: D) -> Result<u16, D::Error> {
    Some(u16::deserialize(input)?)
        .filter(|size| *size == 0 || Settings::CELL_SIZES.contains(size))
        .ok_or_else(|| de::Error::custom("not a cell size"))
}

fn volume<'de, D: Deserializer<'de>>(input: D) -> Result<u8, D::Error> {
    Some(u8::deserialize(input)?)
        .filter(|volume| *volume <= Settings::FULL_VOLUME)
        .ok_or_else(|| de::Error::custom("not a volume"))
}

/// TOML has no null, so the choice of any difficulty goes by its name.
mod difficulty_choice {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use crate::game::Difficulty;

    type Choice = Option<Difficulty>;

    pub(super) fn serialize<S: Serializer>(choice: &Choice, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(Difficulty::choice_id(*choice))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Choice, D::Error> {
        let choice = Difficulty::choice_from_id(&String::deserialize(input)?);
        choice.ok_or_else(|| de::Error::custom("not a difficulty"))
    }
}
