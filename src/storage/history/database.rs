//! Opening the database: every check that stands between a file and a change to it.

use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::players;
use crate::app::history::HistoryError;

/// Each released schema, with the step that leads to it from the one before. None ever changes.
const SCHEMAS: [(i32, &str); 3] = [
    (1, include_str!("schema-1.sql")),
    (5, include_str!("schema-5.sql")),
    (6, include_str!("schema-6.sql")),
];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"MINE");
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
const SMALLEST_PAGE: u64 = 512;

/// The connection is made at the first need, and holds no lock between calls.
pub struct History {
    path: PathBuf,
    open: Option<Open>,
}

struct Open {
    connection: Connection,
    /// The device and the inode, which tell when the file has been moved away or replaced.
    file: (u64, u64),
    is_checked: bool,
}

impl History {
    pub fn at(path: PathBuf) -> Self {
        Self { path, open: None }
    }

    /// Runs `work` on one consistent view. Without a history, it gives the default.
    pub(super) fn read<T: Default>(
        &mut self,
        work: impl FnOnce(&Connection) -> Result<T, HistoryError>,
    ) -> Result<T, HistoryError> {
        match self.file()? {
            Some(_) => self.transact(TransactionBehavior::Deferred, work),
            None => Ok(T::default()),
        }
    }

    /// Runs `work` in one transaction, creating the database if need be. A failure changes nothing.
    pub(super) fn write<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> Result<T, HistoryError>,
    ) -> Result<T, HistoryError> {
        self.transact(TransactionBehavior::Immediate, work)
    }

    /// After a failure the connection is dropped, so that the next try sees a file that was mended.
    fn transact<T>(
        &mut self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T, HistoryError>,
    ) -> Result<T, HistoryError> {
        let file = self.file()?;
        let mut open = match self.open.take().filter(|open| Some(open.file) == file) {
            Some(open) => open,
            None => self.connect()?,
        };
        if !missing_steps(&open.connection)?.is_empty() {
            migrate(&mut open.connection)?;
        }
        let transaction = open.connection.transaction_with_behavior(behavior)?;
        if matches!(behavior, TransactionBehavior::Immediate) && !open.is_checked {
            check_games(&transaction)?;
            open.is_checked = true;
        }
        let result = work(&transaction)?;
        // SQLite refuses to commit after it has met a damaged page, though a reader passed over it.
        match behavior {
            TransactionBehavior::Immediate => transaction.commit()?,
            _ => transaction.rollback()?,
        }
        self.open = Some(open);
        Ok(result)
    }

    fn file(&self) -> Result<Option<(u64, u64)>, HistoryError> {
        match fs::metadata(&self.path) {
            Ok(file) if !file.is_file() => Err(HistoryError::Inaccessible),
            // SQLite takes a file of one byte for an empty one, and would write over it.
            Ok(file) if (1..SMALLEST_PAGE).contains(&file.len()) => Err(HistoryError::Damaged),
            Ok(file) => Ok(Some((file.dev(), file.ino()))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    fn connect(&self) -> Result<Open, HistoryError> {
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder)?;
        }
        let flags = OpenFlags::SQLITE_OPEN_CREATE
            | OpenFlags::SQLITE_OPEN_READ_WRITE
            | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(&self.path, flags)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        connection.pragma_update(None, "temp_store", "memory")?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_FKEY, true)?;
        // Closing would otherwise fold another program's write-ahead log into its database.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        Ok(Open {
            connection,
            file: self.file()?.ok_or(HistoryError::Inaccessible)?,
            is_checked: false,
        })
    }
}

/// Refuses a database that we may not use. An empty one lacks every step.
fn missing_steps(connection: &Connection) -> Result<&'static [(i32, &'static str)], HistoryError> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) \
        FROM pragma_application_id, pragma_user_version";
    let (owner, version, tables): (i32, i32, i32) =
        connection.query_row(query, [], |row| row.try_into())?;
    match SCHEMAS.iter().position(|&(known, _)| known == version) {
        _ if (owner, version, tables) == (0, 0, 0) => Ok(&SCHEMAS),
        _ if owner != APPLICATION_ID => Err(HistoryError::Foreign),
        Some(index) => Ok(&SCHEMAS[index + 1..]),
        None if SCHEMAS.iter().all(|&(known, _)| known < version) => Err(HistoryError::Newer),
        None => Err(HistoryError::Damaged),
    }
}

fn migrate(connection: &mut Connection) -> Result<(), HistoryError> {
    let names = match missing_steps(connection)? {
        [(6, _), ..] => players::read_older(connection)?,
        _ => Vec::new(),
    };
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another program may have been quicker.
    for (version, step) in missing_steps(&transaction)? {
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", version)?;
    }
    players::keep_older(&transaction, &names)?;
    check_games(&transaction)?;
    Ok(transaction.commit()?)
}

/// Looks for damage that a write would not stumble on. The replays are too large to check.
fn check_games(connection: &Connection) -> Result<(), HistoryError> {
    let verdict: String =
        connection.query_row("PRAGMA quick_check(games)", [], |row| row.get(0))?;
    (verdict == "ok").then_some(()).ok_or(HistoryError::Damaged)
}
