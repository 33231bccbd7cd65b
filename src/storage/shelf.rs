//! The unfinished games that other games took the place of. Each is a save in one folder.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use super::own_files::{self, Change, Unreadable};
use crate::format::Format;
use crate::game::{Game, Layout, Record};

/// Past this many, the game that was set aside longest ago is dropped.
const MOST_GAMES: usize = 20;

/// Its methods return the changes that bring the folder in line.
pub(crate) struct Shelf {
    folder: PathBuf,
    /// The next to come back is first. The numbers name the files, and grow with time.
    games: VecDeque<(u64, Record)>,
    last_number: u64,
}

type Changes = Vec<(PathBuf, Change)>;

impl Shelf {
    /// Also returns the files that could not be read.
    pub(crate) fn read(folder: PathBuf) -> (Self, Vec<(PathBuf, Unreadable)>) {
        let entries = std::fs::read_dir(&folder).into_iter().flatten().flatten();
        let mut numbers: Vec<u64> = entries
            .filter_map(|entry| number_of(&entry.path()))
            .collect();
        numbers.sort_unstable();
        let last_number = numbers.last().copied().unwrap_or(0);
        let mut shelf = Self {
            folder,
            games: VecDeque::new(),
            last_number,
        };
        let mut unreadable = Vec::new();
        for number in numbers {
            match own_files::read_game(&shelf.path(number)) {
                Ok(Some(record)) => shelf.games.push_front((number, record)),
                Ok(None) => {}
                Err(error) => unreadable.push((shelf.path(number), error)),
            }
        }
        (shelf, unreadable)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// Adds a game as the next to come back.
    pub(crate) fn add(&mut self, record: Record) -> Changes {
        let is_same = |old: &Record| old.game == record.game && old.practice == record.practice;
        let mut removals = self.remove_if(|_, old| is_same(old));
        self.last_number = self.last_number.saturating_add(1);
        let mut changes = vec![(
            self.path(self.last_number),
            Change::Game(Box::new(record.clone())),
        )];
        self.games.push_front((self.last_number, record));
        if self.games.len() > MOST_GAMES {
            let oldest = self.games.iter().map(|&(number, _)| number).min();
            removals.extend(self.remove_if(|number, _| Some(number) == oldest));
        }
        changes.extend(removals);
        changes
    }

    /// Takes the next game off. Its file is to go only once the game is safe elsewhere.
    pub(crate) fn take(&mut self) -> Option<(Record, Changes)> {
        let (number, record) = self.games.pop_front()?;
        Some((record, vec![(self.path(number), Change::Remove)]))
    }

    /// Sends the next game to the back, so that restoring again and again reaches them all.
    pub(crate) fn rotate(&mut self) {
        self.games.rotate_left(usize::from(!self.is_empty()));
    }

    /// Drops the copies of a game that is on the board again.
    pub(crate) fn forget(&mut self, game: &Game) -> Changes {
        self.remove_if(|_, record| record.game == *game)
    }

    /// Makes the games on this layout practice, as the player can now see its mines.
    pub(crate) fn spoil(&mut self, layout: &Layout) -> Changes {
        let mut spoiled = Vec::new();
        for (number, record) in &mut self.games {
            if record.practice.is_ranked() && record.game.layout() == layout {
                record.practice.retried = true;
                spoiled.push((*number, Change::Game(Box::new(record.clone()))));
            }
        }
        spoiled
            .into_iter()
            .map(|(number, change)| (self.path(number), change))
            .collect()
    }

    fn remove_if(&mut self, unwanted: impl Fn(u64, &Record) -> bool) -> Changes {
        let (gone, kept): (VecDeque<_>, _) = self
            .games
            .drain(..)
            .partition(|(number, record)| unwanted(*number, record));
        self.games = kept;
        gone.into_iter()
            .map(|(number, _)| (self.path(number), Change::Remove))
            .collect()
    }

    fn path(&self, number: u64) -> PathBuf {
        self.folder
            .join(format!("{number}.{}", Format::Toml.extension()))
    }
}

fn number_of(path: &Path) -> Option<u64> {
    path.file_name()?
        .to_str()?
        .strip_suffix(Format::Toml.extension())?
        .strip_suffix('.')?
        .parse()
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action;
    use crate::game::testing::played;

    /// Games that differ in their layouts.
    fn game(width: usize) -> Record {
        Record::new(played(
            &[&format!(".*{}", ".".repeat(width))],
            &[(Action::Open, 0, 0)],
        ))
    }

    fn make(changes: Changes) {
        changes
            .into_iter()
            .for_each(|(path, change)| change.make(&path).unwrap());
    }

    fn reopened(folder: &Path) -> Vec<Record> {
        let (mut shelf, unreadable) = Shelf::read(folder.to_owned());
        assert!(unreadable.is_empty());
        std::iter::from_fn(|| shelf.take())
            .map(|(record, _)| record)
            .collect()
    }

    #[test]
    fn the_same_game_many_times_pushes_out_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let (mut shelf, _) = Shelf::read(folder.path().to_owned());
        make(shelf.add(game(1)));
        (0..2 * MOST_GAMES).for_each(|_| make(shelf.add(game(2))));
        assert_eq!(reopened(folder.path()), [game(2), game(1)]);
    }

    #[test]
    fn only_the_oldest_games_are_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let (mut shelf, _) = Shelf::read(folder.path().to_owned());
        (1..=MOST_GAMES + 2).for_each(|width| make(shelf.add(game(width))));
        assert_eq!(
            reopened(folder.path()),
            Vec::from_iter((3..=MOST_GAMES + 2).rev().map(game))
        );
    }

    #[test]
    fn a_game_whose_mines_were_seen_is_practice_for_good() {
        let folder = tempfile::tempdir().unwrap();
        let (mut shelf, _) = Shelf::read(folder.path().to_owned());
        (1..=2).for_each(|width| make(shelf.add(game(width))));
        make(shelf.spoil(game(1).game.layout()));
        let ranked = reopened(folder.path())
            .into_iter()
            .map(|record| record.practice.is_ranked());
        assert_eq!(Vec::from_iter(ranked), [true, false]);
    }
}
