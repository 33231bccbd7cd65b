//! The GObjects that widgets bind to.
//!
//! [`GameModel`] owns the [`App`](crate::app::App), runs its effects, and turns its changes into
//! properties. It paints a [`BoardModel`], which is what the grid of toggle buttons is bound to.

mod board_model;
mod event_clock;
mod game_model;
mod history_worker;
mod properties;
mod reveal;
mod writer;

pub use board_model::BoardModel;
pub use game_model::{GameModel, Message, off_main_loop};
