//! What a plot shows of the wins on one board. Its size does not grow with their number.

use crate::game::Figure;
use crate::i18n::{tr, trn};
use crate::storage::history::Entry;
use crate::wording::{history, numbers, sentences};

const MOST_POINTS: usize = 250;
const TREND_STEPS: usize = 60;
/// Fewer ranked wins than this show no trend.
const FEWEST_FOR_TREND: usize = 5;
/// A trend value is taken from about this share of the wins, on either side.
const TREND_REACH: f64 = 0.08;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Measure {
    /// In seconds.
    #[default]
    Time,
    /// In 3BV a second.
    Speed,
}

impl Measure {
    fn figure(self) -> Figure {
        match self {
            Self::Time => Figure::Time,
            Self::Speed => Figure::Speed,
        }
    }

    pub(super) fn unit(self) -> String {
        match self {
            Self::Time => tr!("Seconds"),
            Self::Speed => tr!("3BV/s"),
        }
    }

    fn text(self, value: f64) -> String {
        history::named_value(self.figure(), value)
    }

    /// Milliseconds would be false precision for an average.
    fn rough_text(self, value: f64) -> String {
        match self {
            Self::Time if value < 60.0 => tr!("{seconds} s", seconds = numbers::decimal(value, 1)),
            Self::Time => numbers::clock((value.round() * 1000.0) as u64),
            Self::Speed => self.text(value),
        }
    }

    /// Lower is better.
    fn cost(self, value: f64) -> f64 {
        match self {
            Self::Time => value,
            Self::Speed => -value,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    /// From 0 for the first win to 1 for the last. Wins are evenly spaced, as play comes in bursts.
    pub(super) place: f64,
    pub(super) value: f64,
    pub(super) entry: Entry,
}

#[derive(Debug, Default)]
pub(super) struct Series {
    pub(super) measure: Measure,
    /// Those by the first click have no time, and are left out.
    pub(super) wins: usize,
    /// How many of the wins were imported.
    pub(super) imported: usize,
    /// Every win, or an even sample of them.
    pub(super) points: Vec<Point>,
    /// The best ranked win that was played here.
    pub(super) best: Option<Point>,
    /// Places and values: a moving average of the wins that were no practice.
    pub(super) trend: Vec<(f64, f64)>,
}

impl Series {
    pub(super) fn new(measure: Measure, entries: &[Entry]) -> Self {
        let wins: Vec<(&Entry, f64)> = (entries.iter())
            .filter(|entry| entry.is_won() && entry.score.elapsed_ms > 0)
            .filter_map(|entry| Some((entry, entry.figure(measure.figure())?)))
            .collect();
        let point = |index: usize| Point {
            place: match wins.len() {
                1 => 0.5,
                count => index as f64 / (count - 1) as f64,
            },
            value: wins[index].1,
            entry: *wins[index].0,
        };
        let timed = || {
            (0..wins.len())
                .map(point)
                .filter(|win| win.entry.sets_time())
        };
        let ranked = timed().filter(|win| win.entry.is_ranked_win());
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

    /// The least and the greatest value to show. One game left running must not flatten the rest.
    pub(super) fn range(&self) -> (f64, f64) {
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

    /// The plot in words.
    pub(super) fn description(&self) -> String {
        if self.imported > 0 {
            return self.description_with_imports();
        }
        let text = |value| self.measure.text(value);
        let count = self.wins;
        match (self.best, self.trend.first().zip(self.trend.last())) {
            (Some(best), Some((&(_, first), &(_, last)))) => trn!(
                "Over {count} win, the average went from {first} to {last}. The best is {best}.",
                "Over {count} wins, the average went from {first} to {last}. The best is {best}.",
                self.wins,
                count = count,
                first = self.measure.rough_text(first),
                last = self.measure.rough_text(last),
                best = text(best.value),
            ),
            (Some(best), None) => trn!(
                "After {count} win, the best is {best}.",
                "After {count} wins, the best is {best}.",
                self.wins,
                count = count,
                best = text(best.value),
            ),
            (None, _) => trn!(
                "{count} practice win, and no ranked one yet.",
                "{count} practice wins, and no ranked one yet.",
                self.wins,
                count = count,
            ),
        }
    }

    fn description_with_imports(&self) -> String {
        let course = self
            .trend
            .first()
            .zip(self.trend.last())
            .map(|(first, last)| {
                trn!(
                    "Over {n} win, the average went from {first} to {last}.",
                    "Over {n} wins, the average went from {first} to {last}.",
                    self.wins,
                    first = self.measure.rough_text(first.1),
                    last = self.measure.rough_text(last.1),
                )
            });
        let imported = trn!(
            "{n} win was imported.",
            "{n} wins were imported.",
            self.imported
        );
        let best = (self.best.map(|best| self.measure.text(best.value)))
            .map(|best| tr!("The best played here is {best}.", best = best));
        let parts = course.into_iter().chain([imported]).chain(best);
        parts.reduce(sentences).unwrap_or_default()
    }
}

/// At most `most` evenly spaced indices below `count`, with the first and the last among them.
pub(super) fn spread(count: usize, most: usize) -> impl Iterator<Item = usize> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::history::Outcome;

    fn wins(times_ms: impl IntoIterator<Item = u64>) -> Vec<Entry> {
        let win = |(id, elapsed_ms)| Entry {
            id,
            finished_at_ms: 0,
            rules: Default::default(),
            outcome: Outcome::Won,
            practice: Default::default(),
            score: crate::game::Score {
                elapsed_ms,
                bbbv: 20,
                bbbv_solved: 20,
                clicks: None,
            },
            no_flags: None,
            imported_at_ms: None,
        };
        (1..).zip(times_ms).map(win).collect()
    }

    #[test]
    fn a_long_history_is_sampled_but_keeps_its_ends_and_its_best() {
        let entries = wins((0..10_000).map(|game| if game == 7 { 900 } else { 5000 }));
        let series = Series::new(Measure::Time, &entries);
        assert_eq!(series.points.len(), MOST_POINTS);
        assert_eq!(series.points[0].entry.id, 1);
        assert_eq!(series.points[MOST_POINTS - 1].entry.id, 10_000);
        assert_eq!(series.range(), (0.9, 5.0));
    }

    #[test]
    fn one_forgotten_game_bends_neither_the_trend_nor_the_axis() {
        let entries = wins((0..12).map(|game| if game == 11 { 3_600_000 } else { 10_000 }));
        let series = Series::new(Measure::Time, &entries);
        assert_eq!(series.range(), (10.0, 10.0));
        assert_eq!(
            series.description(),
            "Over 12 wins, the average went from 10.0 s to 10.0 s. The best is 10.000 s."
        );
    }

    #[test]
    fn a_win_by_the_first_click_is_neither_plotted_nor_called_practice() {
        assert_eq!(Series::new(Measure::Time, &wins([0])).wins, 0);
    }

    #[test]
    fn imported_wins_shape_the_trend_but_are_never_the_best() {
        let mut entries = wins([5000, 5000, 5000, 5000, 9000]);
        entries[..4]
            .iter_mut()
            .for_each(|win| win.imported_at_ms = Some(1));
        assert_eq!(
            Series::new(Measure::Time, &entries).description(),
            "Over 5 wins, the average went from 5.0 s to 5.0 s. 4 wins were imported. \
             The best played here is 9.000 s."
        );
    }

    #[test]
    fn the_best_speed_is_the_highest_of_a_ranked_win_that_took_time() {
        let mut entries = wins([0, 1000, 10_000, 5000, 100]);
        entries[1].practice.add(crate::game::PracticeReason::Helped);
        entries[4].outcome = Outcome::Lost(None);
        assert_eq!(
            Series::new(Measure::Speed, &entries).description(),
            "After 3 wins, the best is 4.00 3BV/s."
        );
    }
}
