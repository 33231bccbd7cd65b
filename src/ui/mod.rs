//! Widgets that show the model's properties and send it commands.
//!
//! ```text
//! Window                 a template and its bindings
//! ├─ header bar          flag mode, board menu, pause, main menu
//! ├─ LearnOverview       takes the place of the other two while it shows
//! └─ Arrangement         puts these beside or under the board
//!    ├─ Gauges           the counter and the clock
//!    ├─ BoardGrid        rows of toggle buttons, bound to a BoardModel
//!    ├─ Transport        a replay's timeline and buttons, or in their place a race's bar
//!    ├─ Panel            shows a Note (a hint, a result, a reviewed move), Messages, next actions
//!    └─ New Game, Save Game, Load Game
//! ```

mod actions;
mod application;
mod board;
mod compat;
mod dialogs;
mod keyboard;
mod layout;
mod learn;
mod listening;
mod messages;
mod race;
mod replay;
mod rule_actions;
mod sidebar;
mod statistics;
mod window;

pub use application::{Launch, run};
