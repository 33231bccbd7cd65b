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
    let mut events = Vec::new();
    let (mut was_at, mut was_down) = (None, [false; 3]);
    for Sample { time_ms, at, down } in samples {
        let changed = |now: bool| {
            (0..3).filter(move |&button| down[button] == now && was_down[button] != now)
        };
        let inputs = (was_at != Some(at))
            .then_some(Input::Motion)
            .into_iter()
            .chain(changed(true).map(|button| PRESSES[button]))
            .chain(changed(false).map(|button| RELEASES[button]));
        events.extend(inputs.map(|input| Event { time_ms, input, at }));
        (was_at, was_down) = (Some(at), down);
    }
    events
}
