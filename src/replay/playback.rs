//! Mouse events to moves, through the same button state machine as live play.

use std::collections::HashSet;
use std::ops::Range;

use super::track::{Event, Input, Track};
use crate::game::{
    Button, Buttons, Cell, Click, ClickKind, Clicks, Controls, Game, Gesture, Layout, Meaning,
    Move, Status, Tile, Trail, interpret,
};

/// A track, played to the end of its game.
pub(super) struct Playback {
    pub(super) game: Game,
    /// The events that matter: from the first press that left a trace, to the end of the game.
    used: Range<usize>,
    /// The question-mark setting where `used` starts.
    question_marks: bool,
    /// The event that opened the first cell, which starts the clock.
    opening: Option<usize>,
    /// For each move, the event that made it.
    pub(super) sources: Vec<usize>,
    /// How many cells are marked, which spares a look at the whole board after each event.
    marked: usize,
    /// The flags that an opening will remove. No move does that, so they stay off the board.
    passing_flags: HashSet<Cell>,
}

impl Track {
    pub fn wins(&self, layout: &Layout) -> bool {
        Playback::new(layout, self).game.status() == Status::Won
    }
}

impl Playback {
    pub(super) fn new(layout: &Layout, track: &Track) -> Self {
        let mut playback = Self {
            game: Game::new(layout.clone()),
            used: 0..0,
            question_marks: track.question_marks,
            opening: None,
            sources: Vec::new(),
            marked: 0,
            passing_flags: HashSet::new(),
        };
        playback.run(track);
        playback
    }

    fn run(&mut self, track: &Track) {
        let mut buttons = Buttons::default();
        let mut question_marks = track.question_marks;
        self.used.end = track.events.len();
        for (index, event) in track.events.iter().enumerate() {
            // Nearly every event is motion, which matters only to where the game starts.
            if event.input == Input::Motion && self.opening.is_some() {
                continue;
            }
            if self.is_untouched() && all_up(&buttons) {
                self.used.start = index;
                self.question_marks = question_marks;
            }
            question_marks ^= event.input == Input::SwitchMarks;
            let Some(click) = self.click(&mut buttons, event, track) else {
                continue;
            };
            let controls = Controls {
                question_marks,
                left_chords: track.left_chords,
                ..Controls::default()
            };
            match interpret(Gesture::Click(click), self.game.position(), controls) {
                Meaning::Moves(moves) => {
                    let time_ms = event.time_ms.try_into().unwrap_or(0);
                    for (action, cell) in moves {
                        self.play(
                            Move {
                                time_ms,
                                action,
                                cell,
                            },
                            index,
                        );
                    }
                }
                Meaning::Stray(_) | Meaning::NoFlagsLeft => {
                    self.game.stray_clicks.count(click.kind)
                }
            }
            if self.game.status().is_over() {
                self.used.end = index + 1;
                break;
            }
            if self.is_untouched() {
                self.forget_clicks();
            }
        }
        if let Some(stray) = buttons.unfinished_click().filter(|_| !self.is_untouched()) {
            self.game.stray_clicks.count(stray.kind);
        }
    }

    fn click(&mut self, buttons: &mut Buttons, event: &Event, track: &Track) -> Option<Click> {
        let cell = track.screen.cell_at(event.at);
        let position = self.game.position();
        let mut click = match event.input {
            Input::Button(button_event) => buttons.feed(button_event, cell, position)?,
            Input::EarlyFlag => Click {
                kind: ClickKind::Mark,
                cell,
            },
            Input::Motion | Input::SwitchMarks => return None,
        };
        if track.openings_clear_flags {
            click.cell = click
                .cell
                .filter(|&cell| !self.meets_passing_flag(click.kind, cell));
        }
        Some(click)
    }

    /// Whether a click only sets, removes or is stopped by a flag that an opening would clear.
    fn meets_passing_flag(&mut self, kind: ClickKind, cell: Cell) -> bool {
        let (layout, position) = (self.game.layout(), self.game.position());
        let is_closed = |cell| position.tile(cell).is_closed();
        let is_flagged = |cell| is_closed(cell) && self.passing_flags.contains(&cell);
        let is_blank = |cell| !layout.is_mine(cell) && layout.number(cell) == 0;
        let mut around = layout.size().neighbours(cell);
        match kind {
            ClickKind::Open if is_closed(cell) => is_flagged(cell),
            ClickKind::Open | ClickKind::Chord => around.any(is_flagged),
            ClickKind::Mark if is_closed(cell) && around.any(is_blank) => {
                self.passing_flags.remove(&cell) || self.passing_flags.insert(cell)
            }
            ClickKind::Mark => false,
        }
    }

    fn play(&mut self, next: Move, source: usize) {
        let is_marked = |game: &Game| usize::from(game.position().tile(next.cell) != Tile::Covered);
        let before = is_marked(&self.game);
        self.game.play(next);
        self.sources.push(source);
        if self.game.status() == Status::Ready {
            self.marked = self.marked + is_marked(&self.game) - before;
        } else {
            self.opening.get_or_insert(source);
        }
    }

    fn is_untouched(&self) -> bool {
        self.opening.is_none() && self.marked == 0 && self.passing_flags.is_empty()
    }

    /// Clicks count only from the first that leaves a trace on the board.
    fn forget_clicks(&mut self) {
        while self.game.take_back().is_some() {}
        self.game.stray_clicks = Clicks::default();
        self.sources.clear();
    }

    /// Cuts the track that was played down to the events that matter, and puts them on the
    /// game's clock: 0 at the first open, never decreasing, and never past `elapsed_ms`.
    pub(super) fn tidy(&self, mut track: Track, elapsed_ms: u64) -> Track {
        track.events.truncate(self.used.end);
        let opening = self.opening.unwrap_or(self.used.end.saturating_sub(1));
        let start_ms = track.events.get(opening).map_or(0, |event| event.time_ms);
        let end_ms = elapsed_ms.try_into().unwrap_or(i64::MAX);
        let mut latest = i64::MIN;
        for (index, event) in track.events.iter_mut().enumerate() {
            let limit = if index <= opening { 0 } else { end_ms };
            latest = event.time_ms.saturating_sub(start_ms).clamp(latest, limit);
            event.time_ms = latest;
        }
        track.events.drain(..self.used.start);
        track.question_marks = self.question_marks;
        track
    }

    /// The pointer while the clock ran. `tidied` is what [`Playback::tidy`] gave.
    pub(super) fn trail(&self, tidied: &Track) -> Trail {
        (self.opening).map_or_else(Trail::default, |at| tidied.trail(at - self.used.start))
    }

    /// The game, on the clock of `tidied`.
    pub(super) fn into_game(mut self, tidied: &Track) -> Game {
        let time_ms = |source: usize| tidied.events[source - self.used.start].time_ms.max(0) as u64;
        self.game.retime(self.sources.into_iter().map(time_ms));
        self.game
    }

    /// The time of the event that ended the game, or else of the last one.
    pub(super) fn end_ms(&self, track: &Track) -> u64 {
        let last = track.events[..self.used.end].last();
        last.map_or(0, |event| event.time_ms.try_into().unwrap_or(0))
    }
}

fn all_up(buttons: &Buttons) -> bool {
    [Button::Left, Button::Right, Button::Middle]
        .into_iter()
        .all(|button| !buttons.is_down(button))
}
