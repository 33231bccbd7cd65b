//! The mouse events to write for a game, in the terms that a format has.
//!
//! A recorded track is kept wherever playing its translation gives the same game. Otherwise,
//! and for a game played here, clicks are made up from the moves, along the pointer's trail.

use super::playback::Playback;
use super::synthesis;
use super::track::{Event, Input, Screen, Track};
use crate::game::{Button, ButtonEvent, Buttons, Game, Position, SavedGame, Status};

/// What a format can say besides motion, presses and releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Early flags.
    Evf,
    /// Question marks and Shift.
    Rawvf,
}

pub struct Export {
    /// On the game's clock. It starts with a left press, a right press or an early flag.
    pub track: Track,
    /// Reading the track gives the game's own click counts.
    pub keeps_clicks: bool,
}

/// `None` unless the game has begun, and has every move since the board was covered.
pub fn export(saved: &SavedGame, recorded: Option<&Track>, dialect: Dialect) -> Option<Export> {
    let game = &saved.game;
    if game.status() == Status::Ready || !game.starting_position().is_untouched() {
        return None;
    }
    let translated = recorded.and_then(|track| translate(track, dialect, game.position()));
    if let Some(track) = translated.filter(|track| gives(track, game)) {
        return Some(Export {
            track,
            keeps_clicks: true,
        });
    }
    let track = synthesis::track(saved, recorded, dialect == Dialect::Rawvf);
    let playback = Playback::new(game.layout(), &track);
    Some(Export {
        track: playback.tidy(track, saved.elapsed_ms),
        keeps_clicks: playback.game.clicks() == game.clicks(),
    })
}

fn gives(track: &Track, game: &Game) -> bool {
    let first = track.events.first().map(|event| event.input);
    let played = Playback::new(game.layout(), track).game;
    matches!(
        first,
        Some(Input::LEFT_DOWN | Input::RIGHT_DOWN | Input::EarlyFlag)
    ) && played.moves() == game.moves()
        && played.clicks() == game.clicks()
}

fn translate(track: &Track, dialect: Dialect, position: &Position) -> Option<Track> {
    let mut buttons = Buttons::default();
    let mut events = Vec::with_capacity(track.events.len());
    for &event in &track.events {
        let mut push = |input| events.push(Event { input, ..event });
        match (event.input, dialect) {
            (Input::SHIFT_DOWN, Dialect::Evf) => return None,
            (Input::SwitchMarks, Dialect::Evf) => {}
            (Input::EarlyFlag, Dialect::Rawvf) => {
                push(Input::RIGHT_DOWN);
                push(Input::RIGHT_UP);
            }
            (Input::Button(vague), _) => push(spell_out(vague, &mut buttons, position)),
            (input, _) => push(input),
        }
    }
    drop_cancelled_middle_clicks(&mut events, track.screen);
    let question_marks = track.question_marks && dialect == Dialect::Rawvf;
    Some(Track::new(track.screen, question_marks, events))
}

/// Names the button and the direction, where the recording left them to the state machine.
fn spell_out(event: ButtonEvent, buttons: &mut Buttons, position: &Position) -> Input {
    let before = *buttons;
    buttons.feed(event, None, position);
    if !matches!(event, ButtonEvent::SecondPress | ButtonEvent::Toggle(_)) {
        return Input::Button(event);
    }
    let changed = [Button::Left, Button::Right, Button::Middle]
        .into_iter()
        .find(|&button| buttons.is_down(button) != before.is_down(button));
    match changed {
        Some(button) if buttons.is_down(button) => Input::Button(ButtonEvent::Press(button)),
        Some(button) => Input::Button(ButtonEvent::Release(button)),
        None => Input::Motion,
    }
}

/// Other programs cannot read a middle click that is released off the board.
fn drop_cancelled_middle_clicks(events: &mut [Event], screen: Screen) {
    let mut cancelled = false;
    for event in events.iter_mut().rev() {
        if event.input == Input::MIDDLE_UP {
            cancelled = screen.cell_at(event.at).is_none();
        }
        if cancelled && matches!(event.input, Input::MIDDLE_DOWN | Input::MIDDLE_UP) {
            event.input = Input::Motion;
        }
    }
}
