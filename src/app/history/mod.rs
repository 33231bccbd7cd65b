//! What the history holds, and what can be asked of it. `storage::history` keeps it.

mod details;
mod entry;
mod error;
mod player;
mod request;

pub use details::{Derived, Details, StoredSave, Unread};
pub use entry::{Entry, GameId, Outcome};
pub use error::HistoryError;
pub use player::{Player, PlayerId};
pub use request::*;
