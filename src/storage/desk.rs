//! The folder in which one running program keeps its unfinished games, each as an ordinary save.
//!
//! A program locks its desk. A second one on the same home takes the next, so the two share no
//! game. A desk that nobody holds is merged into that of the next launch.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::own_files::{self, Unreadable};
use super::stream::StreamError;
use crate::app::Slot;
use crate::format::{self, Format};
use crate::game::{Identity, Record};

const OTHER_DESK: &str = "window-";
const SHELF: &str = "set-aside";

pub struct Desk {
    folder: PathBuf,
    _lock: Option<File>,
    /// Unreadable files that could not be moved aside, and so are left alone.
    untouchable: Vec<Slot>,
}

impl Desk {
    pub fn claim(home: &Path) -> Self {
        let others = (2..).map(|number| home.join(format!("{OTHER_DESK}{number}")));
        let mut folders = std::iter::once(home.to_owned()).chain(others);
        let desk = folders.find_map(Self::take).expect("only so many are held");
        let is_desk = |folder: &PathBuf| name_of(folder).starts_with(OTHER_DESK);
        for unheld in entries(home).filter(is_desk).filter_map(Self::take) {
            if unheld._lock.is_some() {
                desk.merge(&unheld);
            }
        }
        desk
    }

    /// Also returns the files that could not be read.
    pub fn read(&mut self) -> (Vec<(Slot, Record)>, Vec<Unreadable>) {
        let (mut games, mut unreadable) = (Vec::new(), Vec::new());
        for slot in self.slots() {
            let parse =
                |bytes: &[u8]| format::read_save(bytes).map(|(record, _)| identified(record));
            match own_files::read(&self.path(slot), parse) {
                Ok(record) => games.extend(record.map(|record| (slot, record))),
                Err(error) => {
                    self.untouchable
                        .extend(error.kept_as.is_none().then_some(slot));
                    unreadable.push(error);
                }
            }
        }
        (games, unreadable)
    }

    pub fn write(&self, slot: Slot, record: &Record) -> Result<(), StreamError> {
        if self.untouchable.contains(&slot) {
            return Err(StreamError::Denied);
        }
        own_files::write(&self.path(slot), &format::write_save(record))
    }

    pub fn remove(&self, slot: Slot) -> Result<(), StreamError> {
        own_files::remove(&self.path(slot))
    }

    /// `None` if another program holds it. Where a folder cannot be locked, play goes on without.
    fn take(folder: PathBuf) -> Option<Self> {
        let _ = fs::create_dir_all(&folder);
        let _lock = match File::open(folder.join(".")).map(|file| (file.try_lock(), file)) {
            Ok((Err(TryLockError::WouldBlock), _)) => return None,
            Ok((Ok(()), file)) => Some(file),
            _ => None,
        };
        let untouchable = Vec::new();
        Some(Self {
            folder,
            _lock,
            untouchable,
        })
    }

    /// Renames, which need no space. A file that will not move waits for the next launch.
    fn merge(&self, other: &Self) {
        let _ = fs::create_dir_all(self.folder.join(SHELF));
        for slot in other.slots().into_iter().rev() {
            let free = match self.slots().first() {
                _ if slot == Slot::Resume && !self.path(slot).exists() => slot,
                Some(Slot::Shelf(last)) => Slot::Shelf(last.wrapping_add(1)),
                _ => Slot::Shelf(1),
            };
            let _ = fs::rename(other.path(slot), self.path(free));
        }
        let _ = fs::remove_dir(other.folder.join(SHELF));
        let _ = fs::remove_dir(&other.folder);
    }

    /// The latest on the shelf is first, and the game to resume last.
    fn slots(&self) -> Vec<Slot> {
        let number_of = |path: PathBuf| {
            let stem = name_of(&path).strip_suffix(Format::Toml.extension())?;
            stem.strip_suffix('.')?.parse().ok().map(Slot::Shelf)
        };
        let shelf = entries(&self.folder.join(SHELF)).filter_map(number_of);
        let mut slots = Vec::from_iter(shelf.chain([Slot::Resume]));
        slots.sort_by(|a, b| b.cmp(a));
        slots
    }

    fn path(&self, slot: Slot) -> PathBuf {
        let stem = match slot {
            Slot::Resume => self.folder.join("resume"),
            Slot::Shelf(number) => self.folder.join(SHELF).join(number.to_string()),
        };
        stem.with_extension(Format::Toml.extension())
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

fn name_of(path: &Path) -> &str {
    path.file_name()
        .and_then(|name| name.to_str())
        .unwrap_or_default()
}

/// A file of version 1.0 has no identity, so it gets one that is the same at every launch.
fn identified(record: Record) -> Record {
    let digest = || {
        let text = format::write_save(&Record {
            elapsed_ms: 0,
            ..record.clone()
        });
        let mut checksum = glib::Checksum::new(glib::ChecksumType::Sha256)?;
        checksum.update(text.as_bytes());
        Some(Identity::from_be_bytes(*checksum.digest().first_chunk()?))
    };
    Record {
        identity: record.identity.or_else(digest),
        ..record
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::played;

    fn game(identity: Identity) -> Record {
        Record {
            identity: Some(identity),
            ..Record::new(played(&["*."], &[]))
        }
    }

    #[test]
    fn two_programs_share_no_game_and_the_next_launch_has_those_of_both() {
        let home = tempfile::tempdir().unwrap();
        let first = Desk::claim(home.path());
        first.write(Slot::Resume, &game(1)).unwrap();
        let mut second = Desk::claim(home.path());
        assert_eq!(second.read().0, []);
        second.write(Slot::Resume, &game(2)).unwrap();
        second.write(Slot::Shelf(1), &game(3)).unwrap();
        drop((first, second));
        let mut games = Desk::claim(home.path()).read().0;
        assert_eq!(games.pop(), Some((Slot::Resume, game(1))));
        let mut aside = Vec::from_iter(games.into_iter().map(|(_, game)| game.identity));
        aside.sort_unstable();
        assert_eq!(aside, [Some(2), Some(3)]);
    }

    #[test]
    fn a_file_of_the_first_release_has_one_identity_at_every_launch() {
        let home = tempfile::tempdir().unwrap();
        let text = include_str!("../../tests/fixtures/saves/v1-every-key.minesweeper");
        fs::write(home.path().join("resume.minesweeper"), text).unwrap();
        let [first, second] = [(); 2].map(|()| Desk::claim(home.path()).read().0[0].1.identity);
        assert!(first.is_some() && first == second);
    }

    #[test]
    fn an_unreadable_game_is_kept_aside_each_time() {
        let home = tempfile::tempdir().unwrap();
        let mut desk = Desk::claim(home.path());
        let kept = ["first", "second"].map(|text| {
            fs::write(desk.path(Slot::Resume), text).unwrap();
            desk.read().1.remove(0).kept_as.unwrap()
        });
        assert_eq!(
            kept.map(|path| fs::read_to_string(path).unwrap()),
            ["first", "second"]
        );
        assert!(desk.read().1.is_empty());
    }
}
