//! The names in imported replays.

pub type PlayerId = u32;

/// A name that has games in the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    /// Plain text. The replays that name nobody share the empty one.
    pub name: String,
    pub games: usize,
    pub is_own: bool,
    /// The user has said whether it is theirs, so no default can change that.
    pub is_answered: bool,
}
