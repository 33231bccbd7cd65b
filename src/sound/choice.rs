//! Which sound a piece of news makes. It goes by what is shown, so it cannot betray a mine.

use crate::app::{ExerciseState, Face, LearnNews, News, Settings, SoundMode};
use crate::game::{Action, Cell, Size};

/// How far to the sides the cursor goes, and how far all else. Neither ear is ever left out.
const CUE_WIDTH: f32 = 0.9;
const EFFECT_WIDTH: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Of this many cells.
    Open(usize),
    Flag,
    Question,
    /// A mark or a move is taken back.
    Unflag,
    Refusal,
    Mine,
    FoundMine,
    Loss,
    Win,
    Solved,
    Cursor(Face),
    Edge,
}

impl Kind {
    pub(super) fn is_cue(self) -> bool {
        matches!(self, Self::Cursor(_) | Self::Edge)
    }
}

/// What the window shows as the news is told.
pub struct Stage<'a> {
    pub size: Size,
    pub face: &'a dyn Fn(Cell) -> Face,
    pub exercise: Option<ExerciseState>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub(super) kind: Kind,
    /// From -1 at the left to 1 at the right.
    pub(super) side: f32,
    /// From -1 in the bottom row to 1 in the top one.
    pub(super) height: f32,
    pub(super) gain: f32,
}

impl Sound {
    /// In the middle, unless the settings ask for silence.
    pub fn plain(kind: Kind, settings: &Settings) -> Option<Self> {
        let is_wanted = match settings.sound {
            SoundMode::Off => false,
            SoundMode::Effects => !kind.is_cue(),
            SoundMode::Cues => true,
        };
        let share = f32::from(settings.volume) / f32::from(Settings::FULL_VOLUME);
        (is_wanted && share > 0.0).then_some(Self {
            kind,
            side: 0.0,
            height: 0.0,
            // The ear hears ratios, so the slider needs finer steps at its quiet end.
            gain: share * share,
        })
    }

    pub fn of(news: &News, stage: &Stage, settings: &Settings) -> Option<Self> {
        let (kind, cell) = kind_and_cell(news, stage)?;
        let mut sound = Self::plain(kind, settings)?;
        if let Some(cell) = cell {
            let (row, column) = stage.size.row_column(cell);
            sound.height = -off_centre(row, stage.size.height());
            if !settings.mono {
                let width = if kind.is_cue() {
                    CUE_WIDTH
                } else {
                    EFFECT_WIDTH
                };
                sound.side = width * off_centre(column, stage.size.width());
            }
        }
        Some(sound)
    }
}

fn kind_and_cell(news: &News, stage: &Stage) -> Option<(Kind, Option<Cell>)> {
    Some(match *news {
        News::Moved(ref change) | News::Redone(ref change) => {
            let kind = match (change.action, change.cells.len()) {
                (_, 0) => Kind::Refusal,
                (Action::Open | Action::Chord, count) => Kind::Open(count),
                (Action::Flag, _) => Kind::Flag,
                (Action::Question, _) => Kind::Question,
                (Action::Unmark, _) => Kind::Unflag,
            };
            (kind, Some(change.at))
        }
        News::Undone(ref change) => (Kind::Unflag, Some(change.at)),
        News::Ended { is_won: true, .. } => (Kind::Win, None),
        News::Ended { ref change, .. } => (Kind::Loss, Some(change.at)),
        News::MineShown(cell, Face::FoundMine { .. }) => (Kind::FoundMine, Some(cell)),
        News::MineShown(cell, _) => (Kind::Mine, Some(cell)),
        News::CursorMoved(cell) => (Kind::Cursor((stage.face)(cell)), Some(cell)),
        News::EdgeMet(cell) => (Kind::Edge, Some(cell)),
        News::NoFlagsLeft | News::NothingToOpen(_) | News::Learn(LearnNews::Reminded(_)) => {
            (Kind::Refusal, None)
        }
        News::Learn(LearnNews::Ruled) => match stage.exercise? {
            ExerciseState::Solved(_) => (Kind::Solved, None),
            _ => (Kind::Refusal, None),
        },
        _ => return None,
    })
}

/// From -1 for the first of `count` places to 1 for the last.
fn off_centre(place: usize, count: usize) -> f32 {
    let last = count as f32 - 1.0;
    (2.0 * place as f32 - last) / last.max(1.0)
}
