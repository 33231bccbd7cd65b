//! The only code that decides what is practice, what is counted, and what is a record.

use crate::game::{
    Cell, Figure, Game, Guesses, Layout, Position, Practice, PracticeReason, Record, Rules, Score,
    Status,
};
use crate::replay::Figures;

#[derive(Clone, Copy, Debug)]
pub enum Seed {
    Random(u64),
    /// By the player, who may know its board.
    Chosen(u64),
}

impl Seed {
    pub(super) fn number(self) -> u64 {
        let (Self::Random(number) | Self::Chosen(number)) = self;
        number
    }

    pub(super) fn practice(self) -> Practice {
        Practice::from_iter(matches!(self, Self::Chosen(_)).then_some(PracticeReason::Seeded))
    }
}

pub fn dealt(rules: Rules, layout: Layout, start: Cell, seed: Seed) -> Record {
    Record {
        rules,
        seed: Some(seed.number()),
        start: Some(start),
        practice: seed.practice(),
        ..Record::new(Game::new(layout))
    }
}

/// A game from a file. One that has ended there is not counted here.
pub(super) fn loaded(mut record: Record) -> Record {
    record.practice.add(PracticeReason::Loaded);
    record.counted |= record.game.status().is_over();
    withdraw_abandonment(&mut record);
    record
}

/// Whether the moves that a game arrives with may be someone else's, or lie safe in a file.
pub(super) fn is_loaded(record: &Record) -> bool {
    (record.practice.reasons()).any(|reason| reason == PracticeReason::Loaded)
}

/// A game that makes way for another counts as abandoned, until it is restored and ends.
pub(super) fn abandon(record: &mut Record, now_unix_ms: i64) {
    record.finished_at_ms = Some(now_unix_ms);
}

/// Whether the history is to take this copy as an abandoned game.
pub fn is_abandoned(record: &Record) -> bool {
    record.finished_at_ms.is_some() && !record.counted && !record.game.status().is_over()
}

/// For a game that comes onto the board, or that the history has been told of.
pub(super) fn withdraw_abandonment(record: &mut Record) {
    if !record.game.status().is_over() {
        record.finished_at_ms = None;
    }
}

/// The same board, covered again, with its mines where they were dealt.
pub(super) fn retried(record: &Record) -> Record {
    Record {
        rules: record.rules,
        seed: record.seed,
        start: record.starting_cell(),
        practice: PracticeReason::Retried.into(),
        ..Record::new(Game::new(record.game.dealt_layout().clone()))
    }
}

/// A replay's game so far, to go on with. It stays out of the history.
pub(super) fn continued(replayed: &Record, mut game: Game, elapsed_ms: u64) -> Record {
    game.return_mines();
    Record {
        game,
        elapsed_ms,
        counted: true,
        trail: replayed.trail.until(elapsed_ms),
        ..retried(replayed)
    }
}

pub(super) fn mark_undone(record: &mut Record) {
    record.practice.add(PracticeReason::Undone);
}

pub(super) fn mark_helped(record: &mut Record) {
    record.practice.add(PracticeReason::Helped);
}

/// A game is counted once, when it first ends. Returns the copy that the history is to get.
pub(super) fn count(record: &mut Record) -> Option<Record> {
    let copy = (!record.counted).then(|| record.clone());
    record.counted = true;
    copy
}

/// What the player is about to be shown, which may give another game away.
#[derive(Clone, Copy)]
pub(super) enum Sight<'a> {
    /// A board to play, whose ending shows its mines.
    Board(&'a Record),
    /// A replay, with its review.
    Replay(&'a Record),
    /// A position, with its odds and hints.
    Position(&'a Position),
}

impl Sight<'_> {
    /// The reason that this gives a ranked and unfinished game to be practice.
    pub(super) fn gives_away(self, record: &Record) -> Option<PracticeReason> {
        let ours = record.game.layout();
        let (is_same, reason) = match self {
            Self::Board(shown) => (is_same_board(shown, record), PracticeReason::Retried),
            Self::Replay(shown) => (is_same_board(shown, record), PracticeReason::Helped),
            Self::Position(position) => (could_show(ours, position), PracticeReason::Helped),
        };
        let is_at_stake = is_ranked(record.practice) && !record.game.status().is_over();
        (is_same && is_at_stake).then_some(reason)
    }
}

fn is_same_board(shown: &Record, ours: &Record) -> bool {
    // Another program's format holds only the layout of the moment, and the mines may move on.
    let is_earlier_export = || {
        ours.rules.guesses != Guesses::Classic
            && shown.seed.is_none()
            && could_show(ours.game.layout(), shown.game.position())
    };
    let layouts = [ours.game.layout(), ours.game.dealt_layout()];
    layouts.contains(&shown.game.layout())
        || layouts.contains(&shown.game.dealt_layout())
        || is_earlier_export()
}

/// Whether every number of `position` is the layout's, and there is one that says something.
fn could_show(layout: &Layout, position: &Position) -> bool {
    let cells = position.size().cells();
    let mut numbers = cells.filter_map(|cell| Some((cell, position.tile(cell).number()?)));
    position.size() == layout.size()
        && numbers.clone().any(|(_, number)| number > 0)
        && numbers.all(|(cell, number)| !layout.is_mine(cell) && layout.number(cell) == number)
}

pub fn is_ranked(practice: Practice) -> bool {
    practice.is_empty()
}

/// Whether a win counts among the best times. One by the first click takes none, and is all luck.
pub fn sets_time(practice: Practice, elapsed_ms: u64) -> bool {
    is_ranked(practice) && elapsed_ms > 0
}

/// A kind of record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub figure: Figure,
    /// Only games without flags compete. They compete in the open category too.
    pub no_flags: bool,
}

impl Category {
    /// The first is the plain best time.
    pub const ALL: [Self; 6] = [
        Self::new(Figure::Time, false),
        Self::new(Figure::Speed, false),
        Self::new(Figure::Efficiency, false),
        Self::new(Figure::Time, true),
        Self::new(Figure::Speed, true),
        Self::new(Figure::Efficiency, true),
    ];

    const fn new(figure: Figure, no_flags: bool) -> Self {
        Self { figure, no_flags }
    }

    /// Lower is better. `None` for a win that does not compete.
    pub fn cost(self, score: Score, no_flags: bool) -> Option<f64> {
        let value = (self.figure.of(score)).filter(|_| no_flags || !self.no_flags)?;
        Some(if self.figure == Figure::Time {
            value
        } else {
            -value
        })
    }
}

/// What the history knew when it was given a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Precedent {
    /// Another copy of the game had ended before, so this one was not added.
    pub had_ended: bool,
    /// The reasons that it held against another copy.
    pub practice: Practice,
    /// The best times under the same rules, fastest first.
    pub times_ms: Vec<u64>,
    /// The wins that hold the records of [`Category::ALL`].
    pub records: [Option<Score>; Category::ALL.len()],
}

/// How a game compares with those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Its place among the best times, from 1. An equal time goes behind.
    pub place: Option<usize>,
    pub old_best_ms: Option<u64>,
    /// Whether it sets each record of [`Category::ALL`].
    records: [bool; Category::ALL.len()],
}

impl Standing {
    pub fn is_record(self) -> bool {
        self.place == Some(1)
    }

    /// The records that it sets besides the plain best time. A board's first win sets all that
    /// it can, which is no news.
    pub fn other_records(self) -> impl Iterator<Item = Category> {
        let others = Category::ALL.into_iter().zip(self.records).skip(1);
        let has_rivals = self.old_best_ms.is_some();
        others.filter_map(move |(category, is_set)| (is_set && has_rivals).then_some(category))
    }
}

/// Also gives the game the reasons that only the history knew.
pub(super) fn standing(record: &mut Record, precedent: &Precedent) -> Standing {
    record.practice.add(precedent.practice);
    if precedent.had_ended {
        record.practice.add(PracticeReason::Retried);
    }
    let time_ms = record.elapsed_ms;
    let counts = record.game.status() == Status::Won && sets_time(record.practice, time_ms);
    let Figures {
        score, no_flags, ..
    } = Figures::of(record);
    let sets = |index: usize| {
        let category = Category::ALL[index];
        let old = precedent.records[index].and_then(|old| category.cost(old, true));
        let cost = category.cost(score, no_flags);
        counts && cost.is_some() && (old.is_none() || cost < old)
    };
    Standing {
        records: std::array::from_fn(sets),
        place: counts.then(|| 1 + precedent.times_ms.partition_point(|&ms| ms <= time_ms)),
        old_best_ms: precedent.times_ms.first().copied(),
    }
}
