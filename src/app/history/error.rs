//! Why the history could not be read or written.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryError {
    Locked,
    Full,
    ReadOnly,
    /// The file or its folder cannot be opened, or is not what its name says.
    Inaccessible,
    Damaged,
    /// Another program's database.
    Foreign,
    Newer,
    /// The game has been deleted since it was listed.
    NoSuchGame,
    DamagedReplay,
}
