//! The numbers that the reader and the writer share.

use crate::game::{Button, ButtonEvent};
use crate::replay::Input;

pub(super) const VERSION: u8 = 4;

/// Bits of the summary byte.
pub(super) const WON: u8 = 0x80;
pub(super) const NO_FLAGS: u8 = 0x10;
pub(super) const CONVERTED: u8 = 0x08;

/// A bit of the settings byte.
pub(super) const QUESTION_MARKS: u8 = 0x80;

/// Event codes of version 4, besides those of [`INPUTS`].
pub(super) const END: u8 = 0;
pub(super) const PAUSE: u8 = 255;

/// The inputs of event codes 1 to 12.
const INPUTS: [Input; 12] = [
    Input::Motion,
    Input::LEFT_DOWN,
    Input::LEFT_UP,
    Input::RIGHT_DOWN,
    Input::RIGHT_UP,
    Input::MIDDLE_DOWN,
    Input::MIDDLE_UP,
    Input::EarlyFlag,
    Input::Button(ButtonEvent::SecondPress),
    Input::Button(ButtonEvent::Toggle(Button::Left)),
    Input::Button(ButtonEvent::Toggle(Button::Right)),
    Input::Button(ButtonEvent::Toggle(Button::Middle)),
];

pub(super) fn input(code: u8) -> Option<Input> {
    INPUTS.get(usize::from(code).checked_sub(1)?).copied()
}

pub(super) fn code(input: Input) -> Option<u8> {
    (1..)
        .zip(INPUTS)
        .find_map(|(code, known)| (known == input).then_some(code))
}
