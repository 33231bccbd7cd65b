//! A plot of wins or ratings, in words.

use super::{history, numbers, sentences};
use crate::app::statistics::{Measure, Point, Series};
use crate::game::Figure;
use crate::i18n::{tr, trn};

pub fn unit(measure: Measure) -> String {
    match measure {
        Measure::Time => tr!("Seconds"),
        Measure::Speed => tr!("3BV/s"),
        Measure::Rating => tr!("Rating"),
    }
}

pub fn order(measure: Measure) -> String {
    match measure {
        Measure::Time | Measure::Speed => tr!("Wins, oldest to newest"),
        Measure::Rating => tr!("Rounds, oldest to newest"),
    }
}

pub fn point(point: Point) -> String {
    let lines = match &point.entry {
        Some(entry) => [
            history::result(entry),
            history::details(entry, &[Figure::Speed]),
        ],
        None => [
            named(Measure::Rating, point.value),
            history::moment(point.at_ms),
        ],
    };
    lines.join("\n")
}

pub fn description(series: &Series) -> String {
    if series.imported > 0 {
        return description_with_imports(series);
    }
    let text = |value| named(series.measure, value);
    let count = series.wins;
    match (series.best, series.trend.first().zip(series.trend.last())) {
        (Some(best), Some((&(_, first), &(_, last)))) => trn!(
            "Over {count} win, the average went from {first} to {last}. The best is {best}.",
            "Over {count} wins, the average went from {first} to {last}. The best is {best}.",
            series.wins,
            count = count,
            first = rough_text(series.measure, first),
            last = rough_text(series.measure, last),
            best = text(best.value),
        ),
        (Some(best), None) => trn!(
            "After {count} win, the best is {best}.",
            "After {count} wins, the best is {best}.",
            series.wins,
            count = count,
            best = text(best.value),
        ),
        (None, _) => trn!(
            "{count} practice win, and no ranked one yet.",
            "{count} practice wins, and no ranked one yet.",
            series.wins,
            count = count,
        ),
    }
}

fn description_with_imports(series: &Series) -> String {
    let course = series
        .trend
        .first()
        .zip(series.trend.last())
        .map(|(first, last)| {
            trn!(
                "Over {n} win, the average went from {first} to {last}.",
                "Over {n} wins, the average went from {first} to {last}.",
                series.wins,
                first = rough_text(series.measure, first.1),
                last = rough_text(series.measure, last.1),
            )
        });
    let imported = trn!(
        "{n} win was imported.",
        "{n} wins were imported.",
        series.imported
    );
    let best = (series.best.map(|best| named(series.measure, best.value)))
        .map(|best| tr!("The best played here is {best}.", best = best));
    let parts = course.into_iter().chain([imported]).chain(best);
    parts.reduce(sentences).unwrap_or_default()
}

fn named(measure: Measure, value: f64) -> String {
    match measure.figure() {
        Some(figure) => history::named_value(figure, value),
        None => numbers::decimal(value, 0),
    }
}

/// Milliseconds would be false precision for an average.
fn rough_text(measure: Measure, value: f64) -> String {
    match measure {
        Measure::Time if value < 60.0 => tr!("{seconds} s", seconds = numbers::decimal(value, 1)),
        Measure::Time => numbers::clock((value.round() * 1000.0) as u64),
        Measure::Speed | Measure::Rating => named(measure, value),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::history::{Entry, Outcome};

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
            unbroken: None,
            imported_at_ms: None,
        };
        (1..).zip(times_ms).map(win).collect()
    }

    #[test]
    fn a_long_history_is_sampled_but_keeps_its_ends_and_its_best() {
        let entries = wins((0..10_000).map(|game| if game == 7 { 900 } else { 5000 }));
        let series = Series::new(Measure::Time, &entries);
        assert_eq!(series.points.len(), 250);
        assert_eq!(series.points[0].entry.unwrap().id, 1);
        assert_eq!(series.points[249].entry.unwrap().id, 10_000);
        assert_eq!(series.range(), (0.9, 5.0));
    }

    #[test]
    fn one_forgotten_game_bends_neither_the_trend_nor_the_axis() {
        let entries = wins((0..12).map(|game| if game == 11 { 3_600_000 } else { 10_000 }));
        let series = Series::new(Measure::Time, &entries);
        assert_eq!(series.range(), (10.0, 10.0));
        assert_eq!(
            description(&series),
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
            description(&Series::new(Measure::Time, &entries)),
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
            description(&Series::new(Measure::Speed, &entries)),
            "After 3 wins, the best is 4.00 3BV/s."
        );
    }
}
