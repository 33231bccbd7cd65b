//! The views of the overview, and what each shows. Only the chosen one is worked out.

use super::series::{Measure, Series};
use super::summary::Summary;
use crate::app::history::Entry;
use crate::app::period::Period;
use crate::app::ranking::Category;
use crate::game::Day;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Summary,
    Wins(Measure),
    /// The games that set this record.
    Progression(Category),
    /// The best time for each 3BV.
    Bbbv,
    Losses,
}

#[derive(Debug)]
pub enum Sheet {
    Summary { all: Summary, today: Box<Summary> },
    Plot(Series),
    Losses(Summary),
}

impl Sheet {
    /// `entries` are in the order of play.
    pub(super) fn new(view: View, entries: &[Entry], period: Period, today: Day) -> Self {
        let games = period.of(entries, today);
        let has_today = period.holds_today(today);
        match view {
            View::Summary => Self::Summary {
                all: Summary::of(games),
                today: Summary::of(Period::TODAY.of(entries, today).filter(|_| has_today)).into(),
            },
            View::Wins(measure) => Self::Plot(Series::new(measure, games)),
            View::Progression(category) => {
                // A record must beat the games before the period too.
                let records = category.progression(entries);
                let shown = period.of(&records, today).copied().collect();
                Self::Plot(Series::of_records(category, shown))
            }
            View::Bbbv => Self::Plot(Series::by_bbbv(games)),
            View::Losses => Self::Losses(Summary::of(games)),
        }
    }
}

/// A sheet never changes, so it equals only itself.
impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
