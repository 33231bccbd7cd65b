//! What a mouse did, as the community's replay formats record it.

use std::num::{NonZeroU8, NonZeroU16};

use crate::game::{Button, ButtonEvent, Cell, Sample, Size, Trail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Motion,
    Button(ButtonEvent),
    /// The question-mark setting was switched. The event's position means nothing.
    SwitchMarks,
    /// A flag that already stood when the recording began.
    EarlyFlag,
}

impl Input {
    pub const LEFT_DOWN: Self = Self::Button(ButtonEvent::Press(Button::Left));
    pub const LEFT_UP: Self = Self::Button(ButtonEvent::Release(Button::Left));
    pub const RIGHT_DOWN: Self = Self::Button(ButtonEvent::Press(Button::Right));
    pub const RIGHT_UP: Self = Self::Button(ButtonEvent::Release(Button::Right));
    pub const MIDDLE_DOWN: Self = Self::Button(ButtonEvent::Press(Button::Middle));
    pub const MIDDLE_UP: Self = Self::Button(ButtonEvent::Release(Button::Middle));
    pub const SHIFT_DOWN: Self = Self::Button(ButtonEvent::ShiftPress);
}

/// Pixels from the top left corner of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn new(x: impl Into<i32>, y: impl Into<i32>) -> Self {
        Self {
            x: x.into(),
            y: y.into(),
        }
    }

    pub fn moved_by(self, x: impl Into<i32>, y: impl Into<i32>) -> Self {
        Self::new(
            self.x.saturating_add(x.into()),
            self.y.saturating_add(y.into()),
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub time_ms: i64,
    pub input: Input,
    pub at: Point,
}

/// The board as it lay on the player's screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub size: Size,
    /// The side of a cell in pixels.
    pub side: NonZeroU16,
}

impl Screen {
    /// With the 16-pixel cells of the classic game.
    pub fn classic(size: Size) -> Self {
        Self {
            size,
            side: const { NonZeroU16::new(16).unwrap() },
        }
    }

    fn pixels(self) -> i32 {
        self.side.get().into()
    }

    pub fn cell_at(self, at: Point) -> Option<Cell> {
        let index = |pixels: i32| usize::try_from(pixels.div_euclid(self.pixels())).ok();
        self.size.cell(index(at.y)?, index(at.x)?)
    }

    pub fn centre(self, cell: Cell) -> Point {
        let (row, column) = self.size.row_column(cell);
        let middle = |index: usize| index as i32 * self.pixels() + self.pixels() / 2;
        Point::new(middle(column), middle(row))
    }

    /// The one point that writers use for everywhere off the board.
    pub(super) fn outside(self) -> Point {
        let end = |cells: usize| cells as i32 * self.pixels();
        Point::new(end(self.size.width()), end(self.size.height()))
    }

    /// The same place on a screen with cells of another side.
    fn project(self, at: Point, other: Self) -> Point {
        if self.cell_at(at).is_none() {
            return other.outside();
        }
        let scale = |pixels: i32| {
            (i64::from(pixels) * i64::from(other.pixels()) / i64::from(self.pixels())) as i32
        };
        Point::new(scale(at.x), scale(at.y))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    pub screen: Screen,
    /// The setting before the first event.
    pub question_marks: bool,
    /// A left click on an open cell chords.
    pub left_chords: bool,
    /// An opening removes the flags in its way.
    pub openings_clear_flags: bool,
    pub events: Vec<Event>,
}

impl Track {
    pub fn new(screen: Screen, question_marks: bool, events: Vec<Event>) -> Self {
        Self {
            screen,
            question_marks,
            left_chords: false,
            openings_clear_flags: false,
            events,
        }
    }

    /// The same events over cells of another side.
    pub fn project(mut self, screen: Screen) -> Self {
        for event in &mut self.events {
            event.at = self.screen.project(event.at, screen);
        }
        Self { screen, ..self }
    }

    /// Where the pointer went from the event at `first` on.
    pub(super) fn trail(&self, first: usize) -> Trail {
        let events = &self.events[first..];
        let (side, screen) = match NonZeroU8::try_from(self.screen.side) {
            Ok(side) => (side, self.screen),
            Err(_) => (Trail::default().side(), Screen::classic(self.screen.size)),
        };
        let (mut trail, end) = (Trail::new(side, events.len()), screen.outside());
        let is_projected = screen != self.screen;
        for event in events.iter().filter(|e| e.input != Input::SwitchMarks) {
            let Point { x, y } = match is_projected {
                true => self.screen.project(event.at, screen),
                false => event.at,
            };
            let is_on_board = (0..end.x).contains(&x) && (0..end.y).contains(&y);
            trail.push(Sample {
                time_ms: event.time_ms.try_into().unwrap_or(u32::MAX),
                at: is_on_board.then_some([x as u16, y as u16]),
            });
        }
        trail
    }
}
