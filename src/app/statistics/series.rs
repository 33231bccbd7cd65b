//! What a plot shows of the wins on one board, or of ratings. Its size does not grow with their number.

use crate::app::history::Entry;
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
    /// After each round of puzzles.
    Rating,
}

impl Measure {
    pub fn figure(self) -> Option<Figure> {
        match self {
            Self::Time => Some(Figure::Time),
            Self::Speed => Some(Figure::Speed),
            Self::Rating => None,
        }
    }

    /// Lower is better.
    fn cost(self, value: f64) -> f64 {
        match self {
            Self::Time => value,
            Self::Speed | Self::Rating => -value,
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
        self.entry.is_some_and(|entry| !entry.sets_time())
    }

    pub fn is_imported(&self) -> bool {
        self.entry.is_some_and(|entry| entry.is_imported())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Series {
    pub measure: Measure,
    /// Those by the first click have no time, and are left out.
    pub wins: usize,
    /// How many of the wins were imported.
    pub imported: usize,
    /// Every win, or an even sample of them.
    pub points: Vec<Point>,
    /// The best ranked win that was played here.
    pub best: Option<Point>,
    /// Places and values: a moving average of the wins that were no practice.
    pub trend: Vec<(f64, f64)>,
}

impl Series {
    pub fn new(measure: Measure, entries: &[Entry]) -> Self {
        let wins: Vec<(&Entry, f64)> = (entries.iter())
            .filter(|entry| entry.is_won() && entry.score.elapsed_ms > 0)
            .filter_map(|entry| Some((entry, entry.figure(measure.figure()?)?)))
            .collect();
        let point = |index: usize| Point {
            place: place(index, wins.len()),
            value: wins[index].1,
            at_ms: wins[index].0.finished_at_ms,
            entry: Some(*wins[index].0),
        };
        let timed = || (0..wins.len()).map(point).filter(|win| !win.is_practice());
        let ranked = timed().filter(|win| win.entry.is_some_and(|it| it.is_ranked_win()));
        let samples: Vec<_> = timed().map(|win| (win.place, win.value)).collect();
        Self {
            measure,
            wins: wins.len(),
            imported: wins.iter().filter(|(win, _)| win.is_imported()).count(),
            points: spread(wins.len(), MOST_POINTS).map(point).collect(),
            best: ranked.min_by(|a, b| measure.cost(a.value).total_cmp(&measure.cost(b.value))),
            trend: trend(&samples),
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
            trend: points.iter().map(|it| (it.place, it.value)).collect(),
            points,
            ..Self::default()
        }
    }

    /// The least and the greatest value to show. One game left running must not flatten the rest.
    pub fn range(&self) -> (f64, f64) {
        let mut values: Vec<f64> = self.points.iter().map(|point| point.value).collect();
        values.sort_by(f64::total_cmp);
        if values.len() >= 8 {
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
