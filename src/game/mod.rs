//! The rules of Minesweeper. Nothing here knows a toolkit, a clock or a random source.
//!
//! A [`Layout`] says where the mines are, and a [`Position`] what the player can see.
//! A [`Game`] joins the two with the list of [`Move`]s that led there, and a [`Record`]
//! adds the time and the circumstances that a save keeps.

mod board;
mod buttons;
mod input;
mod layout;
mod moves;
mod play;
mod position;
mod practice;
mod record;
mod rules;
mod score;
mod size;
mod survey;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod trail;

pub(crate) use board::{Board, BoardError, Level};
pub(crate) use buttons::{Button, ButtonEvent, Buttons, Pressure};
pub(crate) use input::{Controls, Gesture, Meaning, interpret, pressed_cells};
pub(crate) use layout::Layout;
pub(crate) use moves::{Action, Click, ClickKind, Clicks, Move};
pub(crate) use play::{Game, Mismatch, Status};
pub(crate) use position::{Position, Tile};
pub(crate) use practice::{Practice, PracticeReason};
pub(crate) use record::{Identity, Record};
pub(crate) use rules::{Dealing, Difficulty, Guesses, Rules};
pub(crate) use score::{Figure, Score};
pub(crate) use size::{Cell, Size};
pub(crate) use survey::Survey;
pub(crate) use trail::{Place, Sample, Trail};
