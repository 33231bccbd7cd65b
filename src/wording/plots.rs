//! A plot of wins or ratings, in words.

use super::{history, numbers, sentences};
use crate::app::statistics::{Across, Measure, Point, Series};
use crate::game::Figure;
use crate::i18n::{tr, trn};

pub fn unit(measure: Measure) -> String {
    match measure {
        Measure::Time => tr!("Seconds"),
        Measure::Speed => tr!("3BV/s"),
        Measure::Efficiency => tr!("Efficiency (%)"),
        Measure::Rating => tr!("Rating"),
    }
}

pub fn order(across: Across) -> String {
    match across {
        Across::Wins => tr!("Wins, oldest to newest"),
        Across::Records => tr!("Records, oldest to newest"),
        Across::Bbbv => tr!("3BV"),
        Across::Rounds => tr!("Rounds, oldest to newest"),
    }
}

pub fn point(point: Point) -> String {
    let lines = match &point.entry {
        Some(entry) => [
            history::result(entry),
            history::all_details(entry, Figure::Time),
        ],
        None => [
            named(Measure::Rating, point.value),
            history::moment(point.at_ms),
        ],
    };
    lines.join("\n")
}

pub fn description(series: &Series) -> String {
    let text = |point: &Point| named(series.measure, point.value);
    match (
        series.across,
        series.points.first().zip(series.best.as_ref()),
    ) {
        (Across::Records, Some((only, _))) if series.wins == 1 => {
            tr!("The record was set once, at {best}.", best = text(only))
        }
        (Across::Records, Some((first, best))) => trn!(
            "The record was broken {n} time, from {first} to {best}.",
            "The record was broken {n} times, from {first} to {best}.",
            series.wins - 1,
            first = text(first),
            best = text(best),
        ),
        (Across::Bbbv, Some((_, best))) => trn!(
            "Your wins cover {n} value of 3BV. The best time is {best}.",
            "Your wins cover {n} values of 3BV. The best time is {best}.",
            series.wins,
            best = text(best),
        ),
        _ if series.imported > 0 => sentences(
            course(series),
            trn!(
                "{n} win was imported.",
                "{n} wins were imported.",
                series.imported
            ),
        ),
        _ => course(series),
    }
}

fn course(series: &Series) -> String {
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

fn named(measure: Measure, value: f64) -> String {
    match measure.figure() {
        Some(figure) => history::named_value(figure, value),
        None => numbers::decimal(value, 0),
    }
}

/// Milliseconds would be false precision for an average.
pub(super) fn rough_text(measure: Measure, value: f64) -> String {
    match measure {
        Measure::Time if value < 60.0 => tr!("{seconds} s", seconds = numbers::decimal(value, 1)),
        Measure::Time => numbers::clock((value.round() * 1000.0) as u64),
        Measure::Speed | Measure::Efficiency | Measure::Rating => named(measure, value),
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
            player: None,
            is_own: true,
        };
        (1..).zip(times_ms).map(win).collect()
    }

    #[test]
    fn a_long_history_is_sampled_but_keeps_its_ends_and_its_best() {
        let entries = wins((0..10_000).map(|game| if game == 7 { 900 } else { 5000 }));
        let series = Series::new(Measure::Time, &entries);
        let ids = Vec::from_iter(series.points.iter().map(|it| it.entry.unwrap().id));
        assert_eq!((ids.len(), ids[0], ids[1], ids[250]), (251, 1, 8, 10_000));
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
    fn a_sample_keeps_the_best_import_and_the_best_played_here_but_no_stranger() {
        let mut entries = wins([5000; 10_000]);
        for (index, elapsed_ms) in [(3, 100), (5, 900), (7, 2000)] {
            entries[index].score.elapsed_ms = elapsed_ms;
        }
        (entries[3].is_own, entries[5].imported_at_ms) = (false, Some(1));
        let series = Series::new(Measure::Time, &entries);
        let values = series.points.iter().map(|it| it.value);
        assert_eq!(Vec::from_iter(values.filter(|&it| it < 5.0)), [0.9, 2.0]);
        assert_eq!(
            description(&series),
            "Over 9999 wins, the average went from 5.0 s to 5.0 s. The best is 0.900 s. \
             1 win was imported."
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
