//! The side of a review that shows where the clicks and the time went.

use std::sync::Arc;

use super::effect::Effects;
use super::picture::{Accent, Picture};
use super::situation::{Landmark, Sign, Spending};
use super::task::{Computed, ForReplay, Slow};
use crate::coach::Walkthrough;
use crate::game::{self, Game, Move};
use crate::review::{self, Account, Pause};

/// What takes a search.
#[derive(Clone, Debug)]
pub(super) struct Searched {
    plan: Arc<Game>,
    pauses: Arc<[Pause]>,
}

pub(super) struct Efficiency {
    account: Arc<Account>,
    searched: Slow<Searched>,
    /// Of the pause that the replay is stopped at.
    pub(super) walkthrough: Option<Walkthrough>,
}

impl Efficiency {
    pub(super) fn new(game: &Game, effects: &mut Effects) -> Self {
        let (account, game) = (Account::of(game).into(), game.clone());
        let task = effects.run(move |cancel| {
            let search = || {
                Some(Searched {
                    plan: game::plan(game.layout(), cancel)?.into(),
                    pauses: review::longest_pauses(&game, cancel)?.into(),
                })
            };
            Computed::Replay(ForReplay::Efficiency(search()))
        });
        Self {
            account,
            searched: task.into(),
            walkthrough: None,
        }
    }

    pub(super) fn take(&mut self, searched: Option<Searched>) {
        self.searched = searched.map_or(Slow::Unasked, Slow::Known);
    }

    pub(super) fn plan(&self) -> Option<&Game> {
        Some(&self.searched.known()?.plan)
    }

    fn pauses(&self) -> &[Pause] {
        self.searched.known().map_or(&[], |it| &it.pauses)
    }

    fn pause_before(&self, move_index: Option<usize>) -> Option<&Pause> {
        self.pauses()
            .iter()
            .find(|it| Some(it.move_index) == move_index)
    }

    pub(super) fn landmarks(&self, moves: &[Move]) -> Arc<[Landmark]> {
        let of_move = |(move_index, played): (usize, &Move)| {
            let mut pauses = (1..).zip(self.pauses());
            let pause = pauses.find(|(_, pause)| pause.move_index == move_index);
            let pause =
                pause.map(|(rank, &Pause { length_ms, .. })| Sign::Pause { rank, length_ms });
            let (time_ms, waste) = (played.time_ms, self.account.waste(move_index));
            let signs = pause.into_iter().chain(waste.map(Sign::Wasted));
            signs.map(move |sign| Landmark {
                move_index,
                time_ms,
                sign,
            })
        };
        moves.iter().enumerate().flat_map(of_move).collect()
    }

    /// To be told of the marked move that the replay is stopped before, or that there is none.
    pub(super) fn follow(&mut self, ahead: Option<usize>) {
        let proof = self
            .pause_before(ahead)
            .and_then(|pause| pause.proof.clone());
        if self.walkthrough.as_ref().map(Walkthrough::proof) != proof.as_deref() {
            self.walkthrough = proof.map(Walkthrough::new);
        }
    }

    /// Marks the wasted clicks among the first `step`, unless a proof needs the board.
    pub(super) fn draw(
        &self,
        picture: &mut Picture,
        moves: &[Move],
        step: usize,
        ahead: Option<usize>,
    ) {
        match &self.walkthrough {
            Some(walkthrough) => picture.add_line(walkthrough.line()),
            None => {
                for index in (0..step).chain(ahead) {
                    if let Some(waste) = self.account.waste(index) {
                        picture.accent(moves[index].cell, Accent::Wasted(waste));
                    }
                }
            }
        }
        if let Some(index) = ahead {
            picture.looks[moves[index].cell].played = true;
        }
    }

    pub(super) fn spending(&self, moves: &[Move], ahead: Option<usize>) -> Spending {
        Spending {
            account: self.account.clone(),
            plan_clicks: self.plan().map(|plan| plan.moves().len()),
            pauses: self
                .searched
                .known()
                .map(|it| it.pauses.clone())
                .unwrap_or_default(),
            ahead: ahead.map(|index| (index, moves[index])),
        }
    }
}
