//! What it takes a game's replay to work out.

use std::sync::atomic::AtomicBool;

use super::entry::GameId;
use crate::format;
use crate::game::SavedGame;
use crate::replay::Figures;
use crate::review::{self, Performance};

/// The text of a stored game. It may be missing or damaged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredSave(pub Option<Vec<u8>>);

impl StoredSave {
    pub fn of(saved: &SavedGame) -> Self {
        Self(Some(format::write_save(saved).into_bytes()))
    }

    pub fn read(&self) -> Option<SavedGame> {
        Some(format::read_save(self.0.as_ref()?).ok()?.0)
    }

    /// Reads one line, where the whole game would take a hundred times as long.
    pub fn player(&self) -> Option<String> {
        let text = str::from_utf8(self.0.as_ref()?).ok()?;
        let line = text.lines().find(|line| line.starts_with("player = "))?;
        format::plain_name(line.parse::<toml::Table>().ok()?.get("player")?.as_str()?)
    }

    pub fn details(&self) -> Details {
        self.read().as_ref().map(Details::of).unwrap_or_default()
    }
}

/// Of a game with a damaged replay, nothing is known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Details {
    pub fingerprint: Option<i64>,
    pub no_flags: Option<bool>,
    pub left: Option<u32>,
    pub right: Option<u32>,
    pub double: Option<u32>,
    pub effective: Option<u32>,
    pub openings: Option<usize>,
    pub islands: Option<usize>,
    pub zini: Option<usize>,
    pub path: Option<f64>,
    pub stnb: Option<f64>,
}

impl Details {
    pub fn of(saved: &SavedGame) -> Self {
        let figures = Figures::of(saved);
        Self {
            fingerprint: fingerprint(saved),
            no_flags: figures.left.map(|_| figures.no_flags),
            left: figures.left,
            right: figures.right,
            double: figures.double,
            effective: figures.effective,
            openings: Some(figures.openings),
            islands: Some(figures.islands),
            zini: Some(figures.zini),
            path: figures.path,
            stnb: figures.stnb(),
        }
    }
}

/// The same for every copy of a game, in any format. So it leaves out what a conversion may
/// change: marks, clicks that did nothing, the times of the moves, and the pointer.
fn fingerprint(
    SavedGame {
        game, elapsed_ms, ..
    }: &SavedGame,
) -> Option<i64> {
    let opening = (game.moves().iter().enumerate())
        .filter(|(index, made)| made.action.mark().is_none() && game.changed_by(*index).len() > 0);
    let numbers = [
        game.size().width(),
        game.size().height(),
        game.layout().board().mines,
    ]
    .into_iter()
    .chain(game.layout().mines())
    .chain(opening.map(|(_, made)| made.cell));
    let mut bytes = Vec::from(elapsed_ms.to_be_bytes());
    bytes.extend(numbers.flat_map(|number| (number as u16).to_be_bytes()));
    let mut checksum = glib::Checksum::new(glib::ChecksumType::Sha256)?;
    checksum.update(&bytes);
    Some(i64::from_be_bytes(*checksum.digest().first_chunk()?))
}

#[derive(Clone, Debug)]
pub struct Unread {
    pub game: GameId,
    pub save: StoredSave,
    pub is_to_be_judged: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Derived {
    pub game: GameId,
    pub details: Details,
    pub performance: Option<Performance>,
}

impl Unread {
    /// A game whose replay is damaged counts as read, with nothing found.
    pub fn derive(&self, cancel: &AtomicBool) -> Derived {
        let saved = self.save.read();
        let judge = || review::performance(&saved.as_ref()?.game, cancel);
        Derived {
            game: self.game,
            details: saved.as_ref().map(Details::of).unwrap_or_default(),
            performance: (self.is_to_be_judged).then(|| judge().unwrap_or_default()),
        }
    }
}
