//! The spot of a game at which the player went wrong.

use std::sync::atomic::AtomicBool;

use super::{Exercise, Goal, Marks};
use crate::coach::drill::{plain_mines, play, proven_moves};
use crate::coach::{Proof, proof_of};
use crate::game::{Action, Cell, Game, Tile};

impl Exercise {
    /// The position in which `cell` was opened by mistake, at the move with this index.
    /// `None` if there is no such move, or nothing was proven then.
    pub fn before_mistake(
        played: &Game,
        move_index: usize,
        cell: Cell,
        cancel: &AtomicBool,
    ) -> Option<Self> {
        played.moves().get(move_index)?;
        played.position().tiles().get(cell)?;
        let mut game = played.clone();
        while game.moves().len() > move_index {
            game.take_back();
        }
        let mut exercise = Self::new(game, Goal::Settle, Marks::default(), None, cancel)?;
        exercise.near = Some(cell);
        exercise.tidy_marks(cell);
        exercise.find_spot(cell, cancel)?;
        Some(exercise)
    }

    /// Leaves only proven flags, and sets those that would be too cheap an answer.
    fn tidy_marks(&mut self, mistaken: Cell) {
        let is_doubtful = |&cell: &Cell| match self.asked.tile(cell) {
            Tile::Flag => self.analysis.probability[cell] != Some(1.0),
            tile => tile == Tile::Question,
        };
        let doubtful = self.asked.size().cells().filter(is_doubtful).collect();
        play(&mut self.game, Action::Unmark, doubtful);
        let mut plain = plain_mines(self.game.position());
        plain.retain(|&cell| cell != mistaken);
        play(&mut self.game, Action::Flag, plain);
        self.asked = self.game.position().clone();
    }

    /// A blunder is settled by a move that shows its mine was seen. A guess is settled at the
    /// nearest safe cell, by any proven move beside the same numbers.
    fn find_spot(&mut self, mistaken: Cell, cancel: &AtomicBool) -> Option<()> {
        let (position, analysis, size) = (&self.asked, &self.analysis, self.game.size());
        let prove = |cell| proof_of(position, analysis, &[cell], None, cancel).ok()?;
        let is_blunder = analysis.mined.contains(&mistaken);
        let distance = |&cell: &Cell| size.distance_squared(cell, mistaken);
        let spot = match is_blunder {
            true => mistaken,
            false => analysis.safe.iter().copied().min_by_key(distance)?,
        };
        let is_number = |&near: &Cell| position.tile(near).number().is_some_and(|n| n > 0);
        let numbers = Vec::from_iter(size.neighbours(spot).filter(is_number));
        let proof = prove(spot)?;
        let last = proof.steps.last()?;
        let rests_on_mine =
            |proof: Proof| proof.given.contains(&spot) || proof.mined().any(|mine| mine == spot);
        let settles = |&cell: &Cell| {
            let is_beside = size.neighbours(cell).any(|near| numbers.contains(&near));
            last.safe.contains(&cell)
                || last.mined.contains(&cell)
                || is_beside && (!is_blunder || prove(cell).is_some_and(rests_on_mine))
        };
        let mut settling = proven_moves(position, analysis);
        settling.retain(settles);
        (self.settling, self.marks.numbers) = (settling, numbers);
        self.pattern = Some(proof.pattern());
        (!self.settling.is_empty()).then_some(())
    }
}
