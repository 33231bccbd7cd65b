//! The rules of Minesweeper. Nothing here knows a toolkit, a clock or a random source.
//!
//! A [`Layout`] says where the mines are, and a [`Position`] what the player can see.
//! A [`Game`] joins the two with the list of [`Move`]s that led there, and a [`SavedGame`]
//! adds the time and the circumstances that a save keeps.

mod board;
mod buttons;
mod day;
mod fingers;
mod input;
mod layout;
mod moves;
mod play;
mod position;
mod practice;
mod rules;
mod run;
mod saved_game;
mod score;
mod size;
mod survey;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod trail;

pub use board::{Board, BoardError, Level};
pub use buttons::{Button, ButtonEvent, Buttons, Pressure};
pub use day::{Attempt, Daily, Day};
pub use fingers::{Fingers, Point, Touch};
pub use input::{Controls, Gesture, Meaning, interpret, pressed_cells};
pub use layout::Layout;
pub use moves::{Action, Click, ClickKind, Clicks, Move};
pub use play::{Game, Mismatch, Status};
pub use position::{Position, Tile};
pub use practice::{Practice, PracticeReason};
pub use rules::{Dealing, Difficulty, Guesses, Rule, Rules};
pub use run::Run;
pub use saved_game::{Identity, Life, Origin, SavedGame};
pub use score::{Figure, Score};
pub use size::{Cell, Size};
pub use survey::{Survey, plan};
pub use trail::{Place, Sample, Trail};
