//! What a plot shows of the wins on one board, or of ratings. Its size does not grow with their number.

use std::collections::BTreeMap;

use crate::app::history::Entry;
use crate::app::ranking::Category;
use crate::coach::Rating;
use crate::game::Figure;

const MOST_POINTS: usize = 250;
const TREND_STEPS: usize = 60;
/// Fewer ranked wins than this show no trend.
const FEWEST_FOR_TREND: usize = 5;
/// A trend value is taken from about this share of the wins, on either side.
const TREND_REACH: f64 = 0.08;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Measure {
    /// In seconds.
    #[default]
    Time,
    /// In 3BV a second.
    Speed,
    /// In percent.
    Efficiency,
    /// After each round of puzzles.
    Rating,
}

/// What the marks are, from left to right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Across {
    #[default]
    Wins,
    Records,
    Bbbv,
    Rounds,
}

impl Measure {
    pub fn figure(self) -> Option<Figure> {
        match self {
            Self::Time => Some(Figure::Time),
            Self::Speed => Some(Figure::Speed),
            Self::Efficiency => Some(Figure::Efficiency),
            Self::Rating => None,
        }
    }

    /// Lower is better.
    fn cost(self, value: f64) -> f64 {
        match self {
            Self::Time => value,
            Self::Speed | Self::Efficiency | Self::Rating => -value,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Point {
    /// From 0 for the first win to 1 for the last. Wins are evenly spaced, as play comes in bursts.
    pub place: f64,
    pub value: f64,
    pub at_ms: i64,
    /// A rating has none.
    pub entry: Option<Entry>,
}

impl Point {
    pub fn is_practice(&self) -> bool {
        self.entry.is_some_and(|entry| !entry.is_ranked_win())
    }

    pub fn is_imported(&self) -> bool {
        self.entry.is_some_and(|entry| entry.is_imported())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Series {
    pub measure: Measure,
    pub across: Across,
    /// Those by the first click have no time, and are left out.
    pub wins: usize,
    /// How many of the wins were imported.
    pub imported: usize,
    /// Every win, or an even sample of them with the best of each kind.
    pub points: Vec<Point>,
    /// The best ranked win.
    pub best: Option<Point>,
    /// Places and values: a moving average of the wins that were no practice, or a record's steps.
    pub trend: Vec<(f64, f64)>,
    /// Every win, where each is worth naming.
    pub games: Vec<Entry>,
}

impl Series {
    /// Of the user's own wins.
    pub fn new<'a>(measure: Measure, entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        let is_plotted = |it: &&Entry| it.is_own && it.is_won() && it.score.elapsed_ms > 0;
        let wins = valued(measure, entries.into_iter().filter(is_plotted));
        let place_of = |index| place(index, wins.len());
        let ranked = (wins.iter().enumerate()).filter(|(_, (win, _))| win.is_ranked_win());
        let samples = Vec::from_iter(ranked.map(|(index, win)| (place_of(index), win.1)));
        Self {
            trend: trend(&samples),
            ..Self::of(measure, &wins, place_of)
        }
    }

    /// `records` are oldest first, and are named from the one that stands.
    pub(super) fn of_records(category: Category, mut records: Vec<Entry>) -> Self {
        let measure = match category.figure {
            Figure::Speed => Measure::Speed,
            Figure::Efficiency => Measure::Efficiency,
            Figure::Time | Figure::Bbbv => Measure::Time,
        };
        let wins = valued(measure, records.iter());
        let series = Self::of(measure, &wins, |index| place(index, wins.len()));
        let step = |pair: &[Point]| {
            let (old, new) = (pair[0], pair[1]);
            [(old, old), (new, old), (new, new)].map(|(x, y)| (x.place, y.value))
        };
        records.reverse();
        Self {
            across: Across::Records,
            trend: series.points.windows(2).flat_map(step).collect(),
            games: records,
            ..series
        }
    }

    /// The best time for each 3BV. Of equals, the earlier one stands.
    pub(super) fn by_bbbv<'a>(entries: impl Iterator<Item = &'a Entry>) -> Self {
        let mut best = BTreeMap::new();
        for win in entries.filter(|it| it.is_ranked_win()) {
            let holder = best.entry(win.score.bbbv).or_insert(win);
            if win.score.elapsed_ms < holder.score.elapsed_ms {
                *holder = win;
            }
        }
        let wins = valued(Measure::Time, best.values().copied());
        let bbbv = |index: usize| wins[index].0.score.bbbv;
        let place_of = |index| place(bbbv(index) - bbbv(0), bbbv(wins.len() - 1) - bbbv(0) + 1);
        Self {
            across: Across::Bbbv,
            games: best.values().map(|win| **win).collect(),
            ..Self::of(Measure::Time, &wins, place_of)
        }
    }

    fn of(measure: Measure, wins: &[(&Entry, f64)], place_of: impl Fn(usize) -> f64) -> Self {
        let point = |index: usize| Point {
            place: place_of(index),
            value: wins[index].1,
            at_ms: wins[index].0.finished_at_ms,
            entry: Some(*wins[index].0),
        };
        let cost = |index: &usize| measure.cost(wins[*index].1);
        let best_of = |competes: fn(&Entry) -> bool| {
            let rivals = (0..wins.len()).filter(|&index| competes(wins[index].0));
            rivals.min_by(|a, b| cost(a).total_cmp(&cost(b)))
        };
        let best = best_of(Entry::is_ranked_win);
        let played_here = best_of(|win| win.is_ranked_win() && !win.is_imported());
        let mut shown = Vec::from_iter(spread(wins.len(), MOST_POINTS));
        shown.extend([best, played_here, best_of(|_| true)].into_iter().flatten());
        shown.sort_unstable();
        shown.dedup();
        Self {
            measure,
            wins: wins.len(),
            imported: wins.iter().filter(|(win, _)| win.is_imported()).count(),
            points: shown.into_iter().map(point).collect(),
            best: best.map(point),
            ..Self::default()
        }
    }

    /// A rating is an average already, so the line goes through each.
    pub fn of_ratings(rounds: &[(i64, Rating)]) -> Self {
        let point = |index: usize| Point {
            place: place(index, rounds.len()),
            value: rounds[index].1.points().max(0).into(),
            at_ms: rounds[index].0,
            entry: None,
        };
        let points = Vec::from_iter(spread(rounds.len(), MOST_POINTS).map(point));
        Self {
            measure: Measure::Rating,
            across: Across::Rounds,
            trend: points.iter().map(|it| (it.place, it.value)).collect(),
            points,
            ..Self::default()
        }
    }

    /// The least and the greatest value to show. One game left running must not flatten the rest.
    pub fn range(&self) -> (f64, f64) {
        let mut values: Vec<f64> = self.points.iter().map(|point| point.value).collect();
        values.sort_by(f64::total_cmp);
        if values.len() >= 8 && self.across != Across::Bbbv {
            let (lower, upper) = (values[values.len() / 4], values[values.len() * 3 / 4]);
            let fence = (upper + 3.0 * (upper - lower)).max(2.0 * upper);
            values.retain(|&value| value <= fence);
        }
        values.extend(self.best.map(|best| best.value));
        values.extend(self.trend.iter().map(|&(_, value)| value));
        let least = values.iter().copied().reduce(f64::min).unwrap_or_default();
        (least, values.into_iter().fold(least, f64::max))
    }
}

fn valued<'a>(measure: Measure, wins: impl Iterator<Item = &'a Entry>) -> Vec<(&'a Entry, f64)> {
    wins.filter_map(|win| Some((win, win.figure(measure.figure()?)?)))
        .collect()
}

fn place(index: usize, count: usize) -> f64 {
    match count {
        1 => 0.5,
        _ => index as f64 / (count - 1) as f64,
    }
}

/// At most `most` evenly spaced indices below `count`, with the first and the last among them.
pub fn spread(count: usize, most: usize) -> impl Iterator<Item = usize> {
    let taken = count.min(most);
    (0..taken).map(move |step| step * (count - 1) / (taken - 1).max(1))
}

fn trend(samples: &[(f64, f64)]) -> Vec<(f64, f64)> {
    if samples.len() < FEWEST_FOR_TREND {
        return Vec::new();
    }
    let reach = ((samples.len() as f64 * TREND_REACH) as usize).max(3);
    let around = |middle: usize| {
        let near = &samples[middle.saturating_sub(reach)..samples.len().min(middle + reach + 1)];
        middle_mean(near.iter().map(|&(_, value)| value).collect())
    };
    spread(samples.len(), TREND_STEPS)
        .map(|middle| (samples[middle].0, around(middle)))
        .collect()
}

/// The mean without the lowest and the highest quarter, so that one odd game does not bend it.
fn middle_mean(mut values: Vec<f64>) -> f64 {
    let quarter = values.len() / 4;
    let kept = values.len() - 2 * quarter;
    values.select_nth_unstable_by(quarter, f64::total_cmp);
    let upper = &mut values[quarter..];
    upper.select_nth_unstable_by(kept - 1, f64::total_cmp);
    upper[..kept].iter().sum::<f64>() / kept as f64
}
