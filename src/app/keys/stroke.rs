//! A key with its modifiers, and how the settings file spells it: `f`, `ctrl+shift+z`, `page_up`.

use std::fmt;

/// Buttons, menus and sliders need these too. The names are GDK's.
const NAVIGATING: [&str; 10] = [
    "space",
    "Return",
    "Left",
    "Right",
    "Up",
    "Down",
    "Home",
    "End",
    "Page_Up",
    "Page_Down",
];
/// Tab and F10 are left out, so that they always lead off the board and to the menu.
const OTHER_NAMED: [&str; 16] = [
    "Escape",
    "BackSpace",
    "Insert",
    "Delete",
    "Pause",
    "F1",
    "F2",
    "F3",
    "F4",
    "F5",
    "F6",
    "F7",
    "F8",
    "F9",
    "F11",
    "F12",
];
/// With Num Lock on, each with the sign that it types.
const KEYPAD: [(&str, char); 15] = [
    ("KP_0", '0'),
    ("KP_1", '1'),
    ("KP_2", '2'),
    ("KP_3", '3'),
    ("KP_4", '4'),
    ("KP_5", '5'),
    ("KP_6", '6'),
    ("KP_7", '7'),
    ("KP_8", '8'),
    ("KP_9", '9'),
    ("KP_Add", '+'),
    ("KP_Subtract", '-'),
    ("KP_Multiply", '*'),
    ("KP_Divide", '/'),
    ("KP_Decimal", '.'),
];
const SPELLED_OUT: [(&str, Key); 7] = [
    ("enter", Key::Named("Return")),
    ("plus", Key::Typed('+')),
    ("minus", Key::Typed('-')),
    ("equal", Key::Typed('=')),
    ("comma", Key::Typed(',')),
    ("period", Key::Typed('.')),
    ("question", Key::Typed('?')),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// In lower case.
    Typed(char),
    Named(&'static str),
}

impl Key {
    pub fn typed(character: char) -> Option<Self> {
        let is_visible = !character.is_control() && !character.is_whitespace();
        let lower = character.to_lowercase().next();
        lower.filter(|_| is_visible).map(Self::Typed)
    }

    pub fn named(name: &str) -> Option<Self> {
        let mut known = NAVIGATING
            .into_iter()
            .chain(OTHER_NAMED)
            .chain(KEYPAD.map(|(name, _)| name));
        known
            .find(|known| known.eq_ignore_ascii_case(name))
            .map(Self::Named)
    }

    /// Shift with a digit or a sign types another sign, so it is no modifier there.
    pub fn takes_shift(self) -> bool {
        !matches!(self, Self::Typed(sign) if !sign.is_alphabetic())
    }

    fn parse(word: &str) -> Option<Self> {
        let spelled = SPELLED_OUT.iter().find(|(known, _)| *known == word);
        let key = spelled.map(|&(_, key)| key).or_else(|| Self::named(word));
        key.or_else(|| Self::typed(word.parse().ok()?))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub key: Key,
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
}

impl Stroke {
    pub fn plain(key: Key) -> Self {
        Self {
            key,
            ctrl: false,
            alt: false,
            shift: false,
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let mut words = text.rsplit('+');
        let mut stroke = Self::plain(Key::parse(words.next()?)?);
        for modifier in words {
            match modifier {
                "ctrl" => stroke.ctrl = true,
                "alt" => stroke.alt = true,
                "shift" if stroke.key.takes_shift() => stroke.shift = true,
                _ => return None,
            }
        }
        Some(stroke)
    }

    /// For a key of the keypad, the one of the main block that types the same.
    pub fn twin(self) -> Option<Self> {
        let (_, sign) = KEYPAD
            .into_iter()
            .find(|&(name, _)| self.key == Key::Named(name))?;
        Some(Self {
            key: Key::Typed(sign),
            shift: false,
            ..self
        })
    }

    /// Whether the widget with the focus has a use of its own for this.
    pub fn navigates(self) -> bool {
        let is_navigating = matches!(self.key, Key::Named(name) if NAVIGATING.contains(&name));
        is_navigating && !self.ctrl && !self.alt
    }
}

impl fmt::Display for Stroke {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (is_held, name) in [
            (self.ctrl, "ctrl"),
            (self.alt, "alt"),
            (self.shift, "shift"),
        ] {
            if is_held {
                write!(out, "{name}+")?;
            }
        }
        match (
            SPELLED_OUT.iter().find(|(_, key)| *key == self.key),
            self.key,
        ) {
            (Some((word, _)), _) => out.write_str(word),
            (None, Key::Named(name)) => out.write_str(&name.to_lowercase()),
            (None, Key::Typed(character)) => write!(out, "{character}"),
        }
    }
}
