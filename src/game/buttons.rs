//! The mouse buttons of the classic game, for live play and recorded games alike.
//!
//! A flag goes down on the press and a cell opens on the release. With both buttons down,
//! the first release chords and the second does nothing.

use super::{Cell, Click, ClickKind, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonEvent {
    Press(Button),
    Release(Button),
    /// The left button went down with Shift held, which starts a chord.
    ShiftPress,
    /// The second of left and right went down, and the recording does not say which.
    SecondPress,
    /// The button changed, and the recording does not say which way.
    Toggle(Button),
}

/// Which cells the held buttons push in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressure {
    None,
    OneCell,
    Neighbours,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Idle,
    Left,
    Right,
    /// Right is down, and marked nothing. It counts as a click unless it becomes a chord.
    RightMiss,
    Both,
    BothMiss,
    /// Left is still down after its chord.
    Spent,
    Shift,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Buttons {
    state: State,
    down: [bool; 3],
}

impl Buttons {
    /// Takes an event over `cell`, or off the board, and gives the click that it completes.
    pub fn feed(
        &mut self,
        event: ButtonEvent,
        cell: Option<Cell>,
        position: &Position,
    ) -> Option<Click> {
        use {Button::*, ButtonEvent::*, State as S};

        let (button, pressed) = match (event, self.state) {
            (Press(button), _) => (button, true),
            (Release(button), _) => (button, false),
            (Toggle(button), _) => (button, !self.is_down(button)),
            (ShiftPress, _) | (SecondPress, S::Right | S::RightMiss) => (Left, true),
            (SecondPress, S::Left | S::Spent) => (Right, true),
            (SecondPress, _) => return None,
        };
        self.down[button as usize] = pressed;

        let click = |kind| Some(Click { kind, cell });
        let chord = cell.and(click(ClickKind::Chord));
        let can_mark = cell.is_some_and(|cell| position.tile(cell).is_closed());
        let (state, click) = match (self.state, button, pressed) {
            (state, Middle, false) => (state, chord),
            (S::Idle, Left, true) if event == ShiftPress => (S::Shift, None),
            (S::Idle, Left, true) => (S::Left, None),
            (S::Idle, Right, true) if can_mark => (S::Right, click(ClickKind::Mark)),
            (S::Idle, Right, true) => (S::RightMiss, None),
            (S::Left, Left, false) => (S::Idle, click(ClickKind::Open)),
            (S::Left | S::Spent | S::Shift, Right, true) | (S::Right, Left, true) => {
                (S::Both, None)
            }
            (S::RightMiss, Left, true) => (S::BothMiss, None),
            (S::RightMiss, Right, false) => (S::Idle, self.unfinished_click()),
            (S::Right, Right, false) | (S::Spent, Left, false) => (S::Idle, None),
            (S::Both | S::BothMiss, Left, false) => (S::Right, chord),
            (S::Both | S::BothMiss, Right, false) => (S::Spent, chord),
            (S::Shift, Left, false) => (S::Idle, chord),
            (state, ..) => (state, None),
        };
        self.state = state;
        click
    }

    /// The stray click that counts if the events stop here.
    pub fn unfinished_click(&self) -> Option<Click> {
        matches!(self.state, State::RightMiss | State::BothMiss).then_some(Click {
            kind: ClickKind::Mark,
            cell: None,
        })
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.down[button as usize]
    }

    pub fn pressure(&self) -> Pressure {
        match self.state {
            State::Both | State::BothMiss | State::Shift => Pressure::Neighbours,
            _ if self.is_down(Button::Middle) => Pressure::Neighbours,
            State::Left => Pressure::OneCell,
            _ => Pressure::None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::ClickKind::{Chord, Mark, Open};
    use super::*;
    use crate::game::testing;

    const OPEN: Option<Cell> = Some(0);
    const COVERED: Option<Cell> = Some(1);

    /// An upper-case letter presses a button and a lower-case one releases it.
    fn clicks(events: &str, cell: Option<Cell>) -> Vec<(ClickKind, Option<Cell>)> {
        let position = testing::position(1, &["1."]);
        let mut buttons = Buttons::default();
        let clicks = events
            .chars()
            .map(|letter| match letter {
                'L' => ButtonEvent::Press(Button::Left),
                'l' => ButtonEvent::Release(Button::Left),
                'R' => ButtonEvent::Press(Button::Right),
                'r' => ButtonEvent::Release(Button::Right),
                'M' => ButtonEvent::Press(Button::Middle),
                'm' => ButtonEvent::Release(Button::Middle),
                'S' => ButtonEvent::ShiftPress,
                '2' => ButtonEvent::SecondPress,
                _ => ButtonEvent::Toggle(Button::Left),
            })
            .filter_map(|event| buttons.feed(event, cell, &position))
            .map(|click| (click.kind, click.cell))
            .collect();
        assert_eq!(buttons.pressure(), Pressure::None, "{events}");
        clicks
    }

    #[test]
    fn a_cell_opens_on_release_and_is_flagged_on_press() {
        assert_eq!(clicks("Ll", COVERED), [(Open, COVERED)]);
        assert_eq!(clicks("tt", COVERED), [(Open, COVERED)]);
        assert_eq!(clicks("R", COVERED), [(Mark, COVERED)]);
    }

    #[test]
    fn every_way_to_chord_gives_exactly_one_chord() {
        for events in ["LRlr", "LRrl", "RLlr", "RLrl", "Mm", "Sl", "L2rl", "R2lr"] {
            assert_eq!(clicks(events, OPEN), [(Chord, OPEN)], "{events}");
        }
    }

    #[test]
    fn a_flag_and_a_chord_can_share_the_right_button() {
        assert_eq!(clicks("RLlr", COVERED), [(Mark, COVERED), (Chord, COVERED)]);
    }

    #[test]
    fn clicks_that_miss_only_count() {
        assert_eq!(clicks("Ll", None), [(Open, None)]);
        assert_eq!(clicks("Rr", OPEN), [(Mark, None)]);
        assert_eq!(clicks("LRlr", None), []);
    }
}
