//! The GObjects that own the game. Widgets watch them and send them commands.
//!
//! [`GameModel`] runs the live game and [`ReplayModel`] a recorded one. Each paints a
//! [`BoardModel`], which is what the grid of toggle buttons is bound to.

mod board_model;
mod clock;
mod game_model;
mod job;
mod picture;
mod replay_model;
mod reveal;

pub(crate) use board_model::BoardModel;
pub(crate) use game_model::{Deal, Event, GameModel, Hold, Outcome, Situation};
pub(crate) use picture::{Accent, Face, Look};
pub(crate) use replay_model::ReplayModel;
