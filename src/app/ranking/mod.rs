//! The only code that decides what is practice, what is counted, and what is a record.

mod counting;
mod daily;
mod players;
mod practice;
mod records;
mod spoiler;

pub use counting::{NotImported, admit, entry, imported};
pub(super) use counting::{abandon, end, has_progress, mark_played, resume};
pub use daily::{DayResult, daily};
pub(super) use daily::{begin_attempt, is_unbegun, repeated};
pub use players::presumed_own;
pub(super) use players::sign;
pub use practice::{Seed, dealt, is_ranked};
pub(super) use practice::{continued, interrupt, loaded, mark_helped, mark_undone, retried};
pub(super) use records::standing;
pub use records::{Category, Records, Standing};
pub(super) use spoiler::Spoiler;
