//! Everything that a key can do, and which of it the player may give other keys.

use crate::app::keys::{Binding, Freedom, Rebindings, Stroke};
use crate::ui::actions::{Group, WindowAction};
use crate::ui::board::BoardKey;
use crate::ui::listening::EarKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Board(BoardKey),
    Window(WindowAction),
    Ear(EarKey),
}

impl Control {
    /// In the order of the lists: opening and flagging come first.
    pub fn all() -> impl Iterator<Item = Self> {
        let first = [
            Self::Board(BoardKey::Open),
            Self::Window(WindowAction::Flag),
        ];
        let with_keys = WindowAction::ALL
            .iter()
            .filter(|action| !action.keys().is_empty());
        let all = BoardKey::ALL
            .map(Self::Board)
            .into_iter()
            .chain(EarKey::all().map(Self::Ear))
            .chain(with_keys.copied().map(Self::Window));
        first
            .into_iter()
            .chain(all.filter(move |control| !first.contains(control)))
    }

    pub fn label(self) -> String {
        match self {
            Self::Board(key) => key.label(),
            Self::Window(action) => action.label(),
            Self::Ear(key) => key.label(),
        }
    }

    pub fn group(self) -> Group {
        match self {
            Self::Board(_) => Group::Board,
            Self::Window(action) => action.group(),
            Self::Ear(key) => key.group(),
        }
    }

    pub fn freedom(self) -> Freedom {
        use BoardKey::*;
        match (self, self.group()) {
            (_, Group::Files | Group::General) | (Self::Window(WindowAction::Escape), _) => {
                Freedom::Fixed
            }
            (
                Self::Board(Open | Left | Right | Up | Down) | Self::Window(WindowAction::Flag),
                _,
            ) => Freedom::Needed,
            _ => Freedom::Free,
        }
    }

    /// Whether it acts again and again while its key is held.
    pub(super) fn repeats(self) -> bool {
        use WindowAction::*;
        match self {
            Self::Board(key) => key != BoardKey::Open,
            Self::Ear(key) => key.repeats(),
            Self::Window(action) => matches!(
                action,
                PreviousLine
                    | PreviousMove
                    | NextMove
                    | PreviousMark
                    | NextMark
                    | Undo
                    | Redo
                    | ZoomIn
                    | ZoomOut
            ),
        }
    }

    pub(super) fn binding(self) -> Binding<Self> {
        let (name, defaults, spares) = self.row();
        Binding {
            id: self,
            setting: Rebindings::setting(name),
            freedom: self.freedom(),
            defaults: strokes(defaults),
            spares: strokes(spares),
        }
    }

    fn row(
        self,
    ) -> (
        &'static str,
        &'static [&'static str],
        &'static [&'static str],
    ) {
        match self {
            Self::Board(key) => (key.name(), key.keys(), &[]),
            Self::Ear(key) => (key.name(), key.keys(), &[]),
            Self::Window(action) => (action.short_name(), action.keys(), action.other_keys()),
        }
    }
}

/// The tables spell keys as GTK does: `<Ctrl>n`.
fn strokes(accelerators: &[&str]) -> Vec<Stroke> {
    let parse = |text: &&str| Stroke::parse(&text.replace('<', "").replace('>', "+"));
    accelerators.iter().filter_map(parse).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Settings;
    use crate::ui::keyboard::{keymap, meaning};

    #[test]
    fn every_default_key_can_be_read_and_has_one_meaning() {
        let keymap = keymap(&Settings::default());
        for control in Control::all() {
            let (_, defaults, spares) = control.row();
            for key in [defaults, spares].concat() {
                let found = strokes(&[key]).pop().and_then(|stroke| keymap.find(stroke));
                assert_eq!(found, Some(control), "{key}");
            }
        }
    }

    #[test]
    fn no_new_default_takes_a_key_that_was_chosen_in_release_1_1() {
        let file = include_str!("../../../tests/fixtures/settings-keys-1.1.toml");
        let keymap = keymap(&toml::from_str(file).unwrap());
        assert!(keymap.ignored().is_empty());
        let meaning = |key| meaning(&keymap, Stroke::parse(key).unwrap());
        for (key, control) in [
            ("k", Control::Board(BoardKey::Up)),
            ("l", Control::Board(BoardKey::Right)),
            ("u", Control::Window(WindowAction::Undo)),
            ("backspace", Control::Window(WindowAction::Undo)),
            ("ctrl+right", Control::Board(BoardKey::RowEnd)),
            ("0", Control::Board(BoardKey::Open)),
            ("b", Control::Ear(EarKey::NextNumber)),
            ("kp_add", Control::Ear(EarKey::NextNews)),
        ] {
            assert_eq!(meaning(key), Some(control), "{key}");
        }
        // These go on to their twins.
        for key in ["kp_0", "kp_4", "ctrl+kp_7"] {
            assert_eq!(meaning(key), None, "{key}");
        }
    }
}
