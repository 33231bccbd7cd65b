//! Why the history could not be read or written.

use std::io;

use rusqlite::ErrorCode;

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

impl From<rusqlite::Error> for HistoryError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::ReadOnly) => Self::ReadOnly,
            Some(
                ErrorCode::CannotOpen
                | ErrorCode::PermissionDenied
                | ErrorCode::SystemIoFailure
                | ErrorCode::FileLockingProtocolFailed
                | ErrorCode::OutOfMemory,
            ) => Self::Inaccessible,
            // The statements are fixed, so any other failure means that the tables are not ours.
            _ => Self::Damaged,
        }
    }
}

impl From<io::Error> for HistoryError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Inaccessible,
        }
    }
}
