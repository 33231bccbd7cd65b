//! Samples of the mouse, and the events between them.

use crate::replay::{Event, Input, Point};

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) time_ms: i64,
    pub(super) at: Point,
    /// Left, right and middle.
    pub(super) down: [bool; 3],
}

pub(super) fn events(samples: impl IntoIterator<Item = Sample>) -> Vec<Event> {
    const PRESSES: [Input; 3] = [Input::LEFT_DOWN, Input::RIGHT_DOWN, Input::MIDDLE_DOWN];
    const RELEASES: [Input; 3] = [Input::LEFT_UP, Input::RIGHT_UP, Input::MIDDLE_UP];
    let samples = samples.into_iter();
    let mut events = Vec::with_capacity(samples.size_hint().0);
    let (mut was_at, mut was_down) = (None, [false; 3]);
    for Sample { time_ms, at, down } in samples {
        let mut push = |input| events.push(Event { time_ms, input, at });
        if was_at != Some(at) {
            push(Input::Motion);
        }
        for (inputs, now) in [(PRESSES, true), (RELEASES, false)] {
            for button in 0..3 {
                if down[button] == now && was_down[button] != now {
                    push(inputs[button]);
                }
            }
        }
        (was_at, was_down) = (Some(at), down);
    }
    events
}
