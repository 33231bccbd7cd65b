//! Sorting and filtering a board's games.

use std::sync::Arc;

use crate::app::history::{Entry, Outcome, PlayerId};
use crate::app::period::Period;
use crate::app::ranking;
use crate::game::{Day, Figure};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Newest,
    Oldest,
    Lowest(Figure),
    Highest(Figure),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Results {
    /// Quick restarts would bury the games that were played out.
    #[default]
    NotAbandoned,
    Won,
    Lost,
    Abandoned,
    All,
}

impl Results {
    fn admit(self, entry: &Entry) -> bool {
        match self {
            Self::NotAbandoned => entry.outcome != Outcome::Abandoned,
            Self::Won => entry.is_won(),
            Self::Lost => matches!(entry.outcome, Outcome::Lost(_)),
            Self::Abandoned => entry.outcome == Outcome::Abandoned,
            Self::All => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Own,
    Others,
    Named(PlayerId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flags {
    Without,
    With,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Ranked,
    Practice,
    Imported,
}

/// Both ends are included.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub least: Option<f64>,
    pub most: Option<f64>,
}

impl Bounds {
    /// A game that shows 2.00 3BV/s is at least 2, and also at most 2.
    fn admit(self, figure: Figure, entry: &Entry) -> bool {
        let slack = || 0.5 / 10_f64.powi(figure.places() as i32);
        let is_within = |value: f64| {
            self.least.is_none_or(|least| value >= least - slack())
                && self.most.is_none_or(|most| value < most + slack())
        };
        self == Self::default() || entry.figure(figure).is_some_and(is_within)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Query {
    pub order: Order,
    pub results: Results,
    pub flags: Option<Flags>,
    pub origin: Option<Origin>,
    pub whose: Option<Whose>,
    /// It holds for the overview too.
    pub period: Period,
    /// In the order of [`Figure::ALL`].
    pub bounds: [Bounds; Figure::ALL.len()],
}

impl Query {
    pub fn filters(&self) -> bool {
        let order = Order::default();
        Self { order, ..*self } != Self::default()
    }

    /// `entries` are oldest first.
    pub(in crate::app) fn run(&self, entries: &Arc<Vec<Entry>>, today: Day) -> Selection {
        Selection {
            places: self.places(entries, today).into(),
            all: entries.clone(),
        }
    }

    fn places(&self, entries: &[Entry], today: Day) -> Vec<usize> {
        let (filters, is_in_period) = (self.filters(), self.period.test(today));
        // Most queries filter nothing, and are spared the many tests.
        let admitted = (0..entries.len()).filter(|&place| match &entries[place] {
            entry if filters => is_in_period(entry) && self.admits(entry),
            entry => self.results.admit(entry),
        });
        let (figure, sign) = match self.order {
            Order::Newest => return admitted.rev().collect(),
            Order::Oldest => return admitted.collect(),
            Order::Lowest(figure) => (figure, 1.0),
            Order::Highest(figure) => (figure, -1.0),
        };
        // A loss at the second click is no fast game, so wins come first.
        let mut ranked = Vec::from_iter(admitted.map(|place| {
            let entry = &entries[place];
            let value = entry.figure(figure);
            let is_whole = entry.is_won() && entry.score.elapsed_ms > 0;
            let group = (value.is_none(), figure != Figure::Bbbv && !is_whole);
            (group, sign * value.unwrap_or_default(), place)
        }));
        ranked.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        ranked.into_iter().map(|(.., place)| place).collect()
    }

    fn admits(&self, entry: &Entry) -> bool {
        let no_flags = entry.no_flags.filter(|_| entry.tells_figures());
        let has_flags = |flags| no_flags == Some(flags == Flags::Without);
        let has_origin = |origin| match origin {
            Origin::Ranked => ranking::is_ranked(entry.practice) && !entry.is_imported(),
            Origin::Practice => !ranking::is_ranked(entry.practice),
            Origin::Imported => entry.is_imported(),
        };
        let has_player = |whose| match whose {
            Whose::Own => entry.is_own,
            Whose::Others => !entry.is_own,
            Whose::Named(player) => entry.player == Some(player),
        };
        let mut bounds = Figure::ALL.into_iter().zip(self.bounds);
        self.results.admit(entry)
            && self.whose.is_none_or(has_player)
            && self.flags.is_none_or(has_flags)
            && self.origin.is_none_or(has_origin)
            && bounds.all(|(figure, bounds)| bounds.admit(figure, entry))
    }
}

/// The games that a query picks, in its order. They are not copied, as there may be 100,000.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    all: Arc<Vec<Entry>>,
    places: Arc<Vec<usize>>,
}

impl Selection {
    pub fn count(&self) -> usize {
        self.places.len()
    }

    pub fn get(&self, position: usize) -> Option<&Entry> {
        Some(&self.all[*self.places.get(position)?])
    }

    pub fn iter(&self) -> impl Iterator<Item = &Entry> {
        self.places.iter().map(|&place| &self.all[place])
    }
}
