//! The window, and the dialogs round it.
//!
//! ```text
//! Window                 owns the models, and routes input, files and notices
//! ├─ header bar          hint, flag mode, board_menu, pause, main menu
//! └─ Arrangement         puts these beside or under the board
//!    ├─ Gauges           the counter and the clock
//!    ├─ BoardGrid        rows of toggle buttons, bound to a BoardModel
//!    ├─ Transport        a replay's timeline and buttons
//!    ├─ Panel            shows a Note: a hint, a result or a reviewed move
//!    └─ New Game, Save Game, Load Game
//! ```

mod accessible;
mod application;
mod arrangement;
mod board;
mod board_menu;
mod chooser;
mod dialogs;
mod gauges;
mod keeper;
mod notes;
mod panel;
mod renderer;
mod statistics;
mod timeline;
mod toasts;
mod transport;
mod window;

pub(crate) use application::{Launch, run};
