//! The only code that decides what is practice, what is counted, and what is a record.

use crate::game::{
    Cell, Game, Guesses, Layout, Position, Practice, PracticeReason, Record, Rules, Status,
};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Seed {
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

pub(crate) fn dealt(rules: Rules, layout: Layout, start: Cell, seed: Seed) -> Record {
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
    record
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

pub(crate) fn is_ranked(practice: Practice) -> bool {
    practice.is_empty()
}

/// Whether a win counts among the best times. One by the first click takes none, and is all luck.
pub(crate) fn sets_time(practice: Practice, elapsed_ms: u64) -> bool {
    is_ranked(practice) && elapsed_ms > 0
}

/// What the history knew when it was given a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Precedent {
    /// Another copy of the game had ended before, so this one was not added.
    pub(crate) had_ended: bool,
    /// The reasons that it held against another copy.
    pub(crate) practice: Practice,
    /// The best times under the same rules, fastest first.
    pub(crate) times_ms: Vec<u64>,
}

/// How a game compares with those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    /// Its place among the best times, from 1. An equal time goes behind.
    pub(crate) place: Option<usize>,
    pub(crate) old_best_ms: Option<u64>,
}

impl Standing {
    pub(crate) fn is_record(self) -> bool {
        self.place == Some(1)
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
    Standing {
        place: counts.then(|| 1 + precedent.times_ms.partition_point(|&ms| ms <= time_ms)),
        old_best_ms: precedent.times_ms.first().copied(),
    }
}
