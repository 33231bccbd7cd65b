//! The folder in which one running program keeps its unfinished games, each as an ordinary save.
//!
//! A program locks its folder. A second one on the same home takes the next, so the two share no
//! game. A folder that nobody holds is merged into that of the next launch.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::own_files::{self, Unreadable};
use super::stream::StreamError;
use crate::app::Slot;
use crate::format::{self, Format};
use crate::game::{Identity, SavedGame};

const OTHER_WINDOW: &str = "window-";
const SET_ASIDE: &str = "set-aside";
/// A lock on a folder would not reach another machine that shares the home.
const LOCK: &str = "lock";
/// Holds room on the disk, which is given up for a game when there is no other.
const RESERVE: &str = "reserve";
const RESERVE_BYTES: usize = 512 << 10;

pub struct GameFolder {
    folder: PathBuf,
    _lock: Option<File>,
    /// Unreadable files that could not be moved aside, and so are left alone.
    untouchable: Vec<Slot>,
}

impl GameFolder {
    pub fn claim(home: &Path) -> Self {
        let others = (2..).map(|number| home.join(format!("{OTHER_WINDOW}{number}")));
        let mut folders = std::iter::once(home.to_owned()).chain(others);
        let ours = folders.find_map(Self::take).expect("only so many are held");
        let is_other = |folder: &PathBuf| name_of(folder).starts_with(OTHER_WINDOW);
        for unheld in entries(home).filter(is_other).filter_map(Self::take) {
            if unheld._lock.is_some() {
                ours.merge(&unheld);
            }
        }
        ours.reserve_room();
        ours
    }

    /// Also returns the files that could not be read.
    pub fn read(&mut self) -> (Vec<(Slot, SavedGame)>, Vec<Unreadable>) {
        let (mut games, mut unreadable) = (Vec::new(), Vec::new());
        for slot in self.slots() {
            let parse = |bytes: &[u8]| format::read_save(bytes).map(|(saved, _)| identified(saved));
            match own_files::read(&self.path(slot), parse) {
                Ok(saved) => games.extend(saved.map(|saved| (slot, saved))),
                Err(error) => {
                    self.untouchable
                        .extend(error.kept_as.is_none().then_some(slot));
                    unreadable.push(error);
                }
            }
        }
        (games, unreadable)
    }

    pub fn write(&self, slot: Slot, saved: &SavedGame) -> Result<(), StreamError> {
        if self.untouchable.contains(&slot) {
            return Err(StreamError::Denied);
        }
        let text = format::write_save(saved);
        let write = || own_files::write(&self.path(slot), &text);
        let written = match write() {
            Err(StreamError::DiskFull) if fs::remove_file(self.folder.join(RESERVE)).is_ok() => {
                write()
            }
            written => written,
        };
        self.reserve_room();
        written
    }

    pub fn remove(&self, slot: Slot) -> Result<(), StreamError> {
        own_files::remove(&self.path(slot))
    }

    /// Takes as much as there is. The bytes are random, so that no file system packs them away.
    fn reserve_room(&self) {
        let path = self.folder.join(RESERVE);
        if fs::metadata(&path).is_ok_and(|file| file.len() >= RESERVE_BYTES as u64) {
            return;
        }
        let mut bytes = vec![0; RESERVE_BYTES];
        rand::fill(&mut bytes[..]);
        let _ = fs::write(path, bytes);
    }

    /// `None` if another program holds it. Where a folder cannot be locked, play goes on without.
    fn take(folder: PathBuf) -> Option<Self> {
        let _ = fs::create_dir_all(&folder);
        let file = File::options()
            .create(true)
            .append(true)
            .open(folder.join(LOCK));
        let _lock = match file.map(|file| (file.try_lock(), file)) {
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
        let _ = fs::create_dir_all(self.folder.join(SET_ASIDE));
        for slot in other.slots().into_iter().rev() {
            let free = match self.slots().first() {
                _ if slot == Slot::Resume && !self.path(slot).exists() => slot,
                Some(Slot::SetAside(last)) => Slot::SetAside(last.wrapping_add(1)),
                _ => Slot::SetAside(1),
            };
            let _ = fs::rename(other.path(slot), self.path(free));
        }
        let _ = fs::remove_dir(other.folder.join(SET_ASIDE));
        let _ = [RESERVE, LOCK].map(|name| fs::remove_file(other.folder.join(name)));
        let _ = fs::remove_dir(&other.folder);
    }

    /// The one set aside last is first, and the game to resume last.
    fn slots(&self) -> Vec<Slot> {
        let number_of = |path: PathBuf| {
            let stem = name_of(&path).strip_suffix(Format::Toml.extension())?;
            stem.strip_suffix('.')?.parse().ok().map(Slot::SetAside)
        };
        let aside = entries(&self.folder.join(SET_ASIDE)).filter_map(number_of);
        let mut slots = Vec::from_iter(aside.chain([Slot::Resume]));
        slots.sort_by(|a, b| b.cmp(a));
        slots
    }

    fn path(&self, slot: Slot) -> PathBuf {
        let stem = match slot {
            Slot::Resume => self.folder.join("resume"),
            Slot::SetAside(number) => self.folder.join(SET_ASIDE).join(number.to_string()),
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
fn identified(saved: SavedGame) -> SavedGame {
    let digest = || {
        let text = format::write_save(&SavedGame {
            elapsed_ms: 0,
            ..saved.clone()
        });
        let mut checksum = glib::Checksum::new(glib::ChecksumType::Sha256)?;
        checksum.update(text.as_bytes());
        Some(Identity::from_be_bytes(*checksum.digest().first_chunk()?))
    };
    SavedGame {
        identity: saved.identity.or_else(digest),
        ..saved
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::played;

    fn game(identity: Identity) -> SavedGame {
        SavedGame {
            identity: Some(identity),
            ..SavedGame::new(played(&["*."], &[]))
        }
    }

    #[test]
    fn two_programs_share_no_game_and_the_next_launch_has_those_of_both() {
        let home = tempfile::tempdir().unwrap();
        let first = GameFolder::claim(home.path());
        first.write(Slot::Resume, &game(1)).unwrap();
        let mut second = GameFolder::claim(home.path());
        assert_eq!(second.read().0, []);
        second.write(Slot::Resume, &game(2)).unwrap();
        second.write(Slot::SetAside(1), &game(3)).unwrap();
        drop((first, second));
        let mut games = GameFolder::claim(home.path()).read().0;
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
        let [first, second] =
            [(); 2].map(|()| GameFolder::claim(home.path()).read().0[0].1.identity);
        assert!(first.is_some() && first == second);
    }

    #[test]
    fn the_lock_is_on_a_regular_file() {
        let home = tempfile::tempdir().unwrap();
        let _ours = GameFolder::claim(home.path());
        let file = File::open(home.path().join("lock")).unwrap();
        assert!(file.metadata().unwrap().is_file());
        assert!(matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
    }

    #[test]
    fn an_unreadable_game_is_kept_aside_each_time() {
        let home = tempfile::tempdir().unwrap();
        let mut ours = GameFolder::claim(home.path());
        let kept = ["first", "second"].map(|text| {
            fs::write(ours.path(Slot::Resume), text).unwrap();
            ours.read().1.remove(0).kept_as.unwrap()
        });
        assert_eq!(
            kept.map(|path| fs::read_to_string(path).unwrap()),
            ["first", "second"]
        );
        assert!(ours.read().1.is_empty());
    }
}
