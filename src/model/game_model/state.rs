//! All that the live game knows, as plain data, and the picture and situation that follow from it.

use crate::game::{Board, Cell, Position, Practice, Record, Score, Status};
use crate::generate::DealError;
use crate::model::clock::Clock;
use crate::model::picture::{Accent, Picture};
use crate::review::Explanation;
use crate::solver::{Analysis, Hint, SolveError};
use crate::storage::history::Standing;

/// How the mines will be placed at the first open.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Deal {
    pub(crate) board: Board,
    pub(crate) no_guess: bool,
    /// A seed that the player chose, which makes the game practice.
    pub(crate) seed: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Dealing {
    NotAsked,
    UnderWay { is_slow: bool },
    Failed(DealError),
}

pub(super) enum Stage {
    /// Before the first open there is no layout.
    Blank {
        deal: Deal,
        dealing: Dealing,
        covered: Position,
    },
    Game(Box<Record>),
    Study(Position),
}

impl Stage {
    pub(super) fn blank(deal: Deal) -> Self {
        Self::Blank {
            deal,
            dealing: Dealing::NotAsked,
            covered: Position::covered(deal.board),
        }
    }
}

impl Default for Stage {
    fn default() -> Self {
        Self::blank(Deal::default())
    }
}

/// The reasons for which the clock stands still.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Holds {
    pub(super) player: bool,
    pub(super) focus: bool,
    pub(super) dialogs: usize,
    pub(super) drawing: bool,
}

#[derive(Default)]
pub(super) struct HintProgress {
    pub(super) presses: u8,
    pub(super) answer: Option<Result<Hint, SolveError>>,
}

#[derive(Default)]
pub(super) struct State {
    pub(super) stage: Stage,
    pub(super) clock: Clock,
    pub(super) holds: Holds,
    pub(super) hint: HintProgress,
    /// The safe cells of a studied position that hints have shown. They cannot be opened.
    pub(super) passed: Vec<Cell>,
    pub(super) odds_wanted: bool,
    pub(super) odds: Option<Result<Analysis, SolveError>>,
    pub(super) verdict: Option<Explanation>,
    pub(super) standing: Option<Standing>,
}

/// How a game ended.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub(crate) won: bool,
    pub(crate) score: Score,
    pub(crate) practice: Practice,
    /// Known once the history has taken the game.
    pub(crate) standing: Option<Standing>,
    /// Known once the solver has judged a loss.
    pub(crate) verdict: Option<Explanation>,
}

/// What there is to say beside the board.
#[derive(Clone, Debug)]
pub(crate) enum Situation {
    Blank {
        no_guess: bool,
    },
    Dealing,
    DealFailed(DealError),
    /// The mines are placed, and nothing is open.
    Ready {
        start_is_marked: bool,
    },
    Playing,
    Odds {
        exact: bool,
    },
    Hint {
        hint: Hint,
        explained: bool,
    },
    Unsolvable(SolveError),
    Over(Box<Outcome>),
}

impl State {
    /// The state for another game. Only what is about the window carries over.
    pub(super) fn successor(&self, stage: Stage) -> Self {
        Self {
            // Odds never carry over, or they would make the next game practice unasked.
            odds_wanted: matches!(stage, Stage::Study(_)),
            holds: Holds {
                player: false,
                focus: false,
                ..self.holds
            },
            stage,
            ..Self::default()
        }
    }

    pub(super) fn record(&self) -> Option<&Record> {
        match &self.stage {
            Stage::Game(record) => Some(record),
            _ => None,
        }
    }

    pub(super) fn record_mut(&mut self) -> Option<&mut Record> {
        match &mut self.stage {
            Stage::Game(record) => Some(record),
            _ => None,
        }
    }

    pub(super) fn position(&self) -> &Position {
        match &self.stage {
            Stage::Blank {
                covered: position, ..
            }
            | Stage::Study(position) => position,
            Stage::Game(record) => record.game.position(),
        }
    }

    pub(super) fn status(&self) -> Option<Status> {
        self.record().map(|record| record.game.status())
    }

    pub(super) fn is_no_guess(&self) -> bool {
        match &self.stage {
            Stage::Blank { deal, .. } => deal.no_guess,
            Stage::Game(record) => record.no_guess,
            Stage::Study(_) => false,
        }
    }

    pub(super) fn is_hidden(&self) -> bool {
        let Holds {
            player,
            focus,
            dialogs,
            ..
        } = self.holds;
        self.status() == Some(Status::Playing) && (player || focus || dialogs > 0)
    }

    /// A game is helped once a hint or the odds are in the player's sight.
    pub(super) fn mark_if_helped(&mut self) {
        let shows_help = (self.odds.is_some() || self.hint.answer.is_some()) && !self.is_hidden();
        if let Some(record) = self.record_mut() {
            record.practice.helped |= shows_help;
        }
    }

    /// There is a position that the solver could help with.
    pub(super) fn can_advise(&self) -> bool {
        match &self.stage {
            Stage::Blank { .. } => false,
            Stage::Game(record) => !record.game.status().is_over() && self.marked_start().is_none(),
            Stage::Study(_) => true,
        }
    }

    pub(super) fn marked_start(&self) -> Option<Cell> {
        self.record()
            .filter(|record| record.game.status() == Status::Ready)?
            .start
    }

    pub(super) fn picture(&self, is_shown: impl Fn(Cell) -> bool) -> Picture {
        let mut picture = match self.record() {
            Some(record) => Picture::of_game(&record.game, is_shown),
            None => Picture::of_position(self.position()),
        };
        picture.playable = !self.status().is_some_and(Status::is_over);
        if let Some(start) = self.marked_start() {
            picture.accent(start, Accent::Start);
        }
        if let Some(Ok(analysis)) = &self.odds {
            picture.add_odds(analysis);
        }
        if let Some(proof) = self
            .verdict
            .as_ref()
            .and_then(|verdict| verdict.proof.as_ref())
        {
            picture.add_proof(proof);
        }
        match (&self.hint.answer, self.hint.presses) {
            (Some(Ok(Hint::Proven(proof) | Hint::WrongFlag(proof))), 1) => picture.add_clues(proof),
            (Some(Ok(Hint::Proven(proof) | Hint::WrongFlag(proof))), _) => picture.add_proof(proof),
            (Some(Ok(Hint::Guess { cell, .. })), 2..) => picture.accent(*cell, Accent::Guess),
            _ => {}
        }
        picture
    }

    pub(super) fn situation(&self) -> Situation {
        match (&self.stage, &self.hint.answer, &self.odds) {
            (Stage::Blank { deal, dealing, .. }, ..) => match *dealing {
                Dealing::UnderWay { is_slow: true } => Situation::Dealing,
                Dealing::Failed(error) => Situation::DealFailed(error),
                _ => Situation::Blank {
                    no_guess: deal.no_guess,
                },
            },
            (Stage::Game(record), ..) if record.game.status().is_over() => {
                Situation::Over(Box::new(Outcome {
                    won: record.game.status() == Status::Won,
                    score: record.score(),
                    practice: record.practice,
                    standing: self.standing,
                    verdict: self.verdict.clone(),
                }))
            }
            _ if self.is_hidden() => Situation::Playing,
            (_, Some(Ok(hint)), _) => Situation::Hint {
                hint: hint.clone(),
                explained: self.hint.presses > 1,
            },
            (_, Some(Err(error)), _) | (.., Some(Err(error))) => Situation::Unsolvable(*error),
            (.., Some(Ok(analysis))) => Situation::Odds {
                exact: analysis.exact,
            },
            _ if self.status() == Some(Status::Ready) => Situation::Ready {
                start_is_marked: self.marked_start().is_some(),
            },
            _ => Situation::Playing,
        }
    }
}
