//! The lesson on playing by ear: a small game, with a tip for each thing when it first comes up.

use super::Need;
use crate::app::{News, Picture};
use crate::game::{Cell, Game, Layout, Life, PracticeReason, SavedGame, Size};

const SIZE: Size = Size::new(5, 4).unwrap();
const MINES: [Cell; 3] = [4, 10, 18];
const START: Cell = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Start,
    Opened,
    NeedsAll,
    Flagged,
    NeedsNone,
    NeedsSome,
    GoOn,
    Lost,
    Won,
}

#[derive(Debug, Default)]
pub struct Tutor {
    given: Vec<Tip>,
    /// It waits until the result has been said.
    ending: Option<Tip>,
}

impl Tutor {
    /// It belongs in no history.
    pub fn game() -> SavedGame {
        SavedGame {
            start: Some(START),
            practice: PracticeReason::Other.into(),
            life: Life::Counted { ended_at_ms: None },
            ..SavedGame::new(Game::new(Layout::new(SIZE, |cell| MINES.contains(&cell))))
        }
    }

    pub(in crate::app) fn is_lesson(saved: &SavedGame) -> bool {
        let layout = saved.game.layout();
        saved.start == Some(START) && layout.size() == SIZE && layout.mines().eq(MINES)
    }

    /// Whether this is what the lesson puts on the board.
    pub fn is_at_start(picture: &Picture) -> bool {
        picture.position == *Self::game().game.position()
    }

    pub fn last_tip(&self) -> Option<Tip> {
        self.given.last().copied()
    }

    pub fn advise(&mut self, news: &News, picture: &Picture) -> Option<Tip> {
        let tip = match news {
            News::Arrived(_) => Tip::Start,
            News::Moved(change) if change.cells.is_empty() => return None,
            News::Moved(change) if change.is_mark() => Tip::Flagged,
            News::Moved(_) if self.given.contains(&Tip::NeedsNone) => Tip::GoOn,
            News::Moved(_) => Tip::Opened,
            News::CursorMoved(cell) => match Need::of(picture, *cell)? {
                Need::All => Tip::NeedsAll,
                Need::None => Tip::NeedsNone,
                Need::Some { .. } => Tip::NeedsSome,
                Need::Finished | Need::TooManyFlags => return None,
            },
            News::Ended { is_won, .. } => {
                self.ending = Some(if *is_won { Tip::Won } else { Tip::Lost });
                return None;
            }
            News::Undone(_) => {
                self.given.retain(|&tip| tip != Tip::Lost);
                return None;
            }
            News::Concluded => self.ending.take()?,
            _ => return None,
        };
        let is_new = !self.given.contains(&tip);
        is_new.then(|| self.given.push(tip)).map(|()| tip)
    }
}
