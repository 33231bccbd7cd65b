//! Opening the database: every check that stands between a file and a change to it.

use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{fs, io};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::details::Details;
use super::error::HistoryError;

/// Step N takes a database from `user_version` N to N + 1. A released step never changes.
const MIGRATIONS: [&str; 5] = [
    include_str!("schema-1.sql"),
    include_str!("schema-2.sql"),
    include_str!("schema-3.sql"),
    include_str!("schema-4.sql"),
    include_str!("schema-5.sql"),
];
/// The columns that each schema gave `games`, with the values that its older rows have.
const LATER_COLUMNS: [(usize, &str); 2] = [
    (3, ", 'any' AS difficulty, 'classic' AS guesses"),
    (5, ", NULL AS imported_at_ms"),
];
/// The schema that brought the table `figures`.
const FIGURES_SCHEMA: usize = 5;
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"MINE");
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
const SMALLEST_PAGE: u64 = 512;

/// Our own threads queue here, so that a long export cannot make a new game time out.
static TURN: Mutex<()> = Mutex::new(());

/// Runs `work` on one consistent view of the database. `None` means that there is no history yet.
pub(super) fn read<T>(
    path: &Path,
    work: impl FnOnce(&Connection) -> Result<T, HistoryError>,
) -> Result<Option<T>, HistoryError> {
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    if !exists(path)? {
        return Ok(None);
    }
    let mut connection = open(path, OpenFlags::empty())?;
    let transaction = connection.transaction()?;
    // Readers never migrate, so an old history opens even if it is read-only.
    match version(&transaction)? {
        0 => return Ok(None),
        old @ ..FIGURES_SCHEMA => disguise(&transaction, old)?,
        _ => {}
    }
    let result = work(&transaction)?;
    transaction.commit()?;
    Ok(Some(result))
}

/// Runs `work` in one transaction, creating the database if need be. A failure changes nothing.
pub(super) fn write<T>(
    path: &Path,
    work: impl FnOnce(&Connection) -> Result<T, HistoryError>,
) -> Result<T, HistoryError> {
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    if !exists(path)?
        && let Some(folder) = path.parent()
    {
        fs::create_dir_all(folder)?;
    }
    let mut connection = open(path, OpenFlags::SQLITE_OPEN_CREATE)?;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    migrate(&transaction, version(&transaction)?)?;
    check_games(&transaction)?;
    let result = work(&transaction)?;
    transaction.commit()?;
    Ok(result)
}

fn exists(path: &Path) -> Result<bool, HistoryError> {
    match fs::metadata(path) {
        Ok(file) if !file.is_file() => Err(HistoryError::Inaccessible),
        // SQLite takes a file of one byte for an empty one, and would write over it.
        Ok(file) if (1..SMALLEST_PAGE).contains(&file.len()) => Err(HistoryError::Damaged),
        Ok(_) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error.into()),
    }
}

/// Even a reader opens for writing, to roll back what a killed writer left.
fn open(path: &Path, flags: OpenFlags) -> Result<Connection, HistoryError> {
    let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.pragma_update(None, "temp_store", "memory")?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_FKEY, true)?;
    // Closing would otherwise fold another program's write-ahead log into its database.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    Ok(connection)
}

/// The schema version of a database that we may use. An empty one has version 0.
fn version(connection: &Connection) -> Result<usize, HistoryError> {
    let number = |query| connection.query_row(query, [], |row| row.get::<_, i32>(0));
    let owner = number("PRAGMA application_id")?;
    let version = number("PRAGMA user_version")?;
    if owner == 0 && version == 0 && number("SELECT count(*) FROM sqlite_master")? == 0 {
        return Ok(0);
    }
    match usize::try_from(version) {
        _ if owner != APPLICATION_ID => Err(HistoryError::Foreign),
        Ok(0) | Err(_) => Err(HistoryError::Damaged),
        Ok(version) if version > MIGRATIONS.len() => Err(HistoryError::Newer),
        Ok(version) => Ok(version),
    }
}

/// Shows a reader the games as the newest schema has them, with no write to an older file.
fn disguise(connection: &Connection, version: usize) -> rusqlite::Result<()> {
    let missing = LATER_COLUMNS.iter().filter(|(since, _)| version < *since);
    let columns: String = missing.map(|&(_, columns)| columns).collect();
    connection.execute_batch(&format!(
        "CREATE TEMP VIEW games AS SELECT *{columns} FROM main.games; \
         CREATE TEMP TABLE figures (game INTEGER PRIMARY KEY, {})",
        Details::COLUMNS
    ))
}

fn migrate(connection: &Connection, from: usize) -> Result<(), HistoryError> {
    for (version, step) in (1..).zip(MIGRATIONS).skip(from) {
        connection.execute_batch(step)?;
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        connection.pragma_update(None, "user_version", version)?;
    }
    Ok(())
}

/// Looks for damage that a write would not stumble on. The replays are too large to check each time.
fn check_games(connection: &Connection) -> Result<(), HistoryError> {
    let verdict: String =
        connection.query_row("PRAGMA quick_check(games)", [], |row| row.get(0))?;
    (verdict == "ok").then_some(()).ok_or(HistoryError::Damaged)
}
