//! The views of the statistics, their totals, and ranges of dates.

use super::{numbers, plots, sentences};
use crate::app::period::Period;
use crate::app::ranking::Category;
use crate::app::statistics::{Measure, Summary, View};
use crate::game::Day;
use crate::i18n::{tr, trn};

pub fn view(view: View) -> String {
    match view {
        View::Summary => tr!("Summary"),
        View::Wins(Measure::Time) => tr!("Winning Times"),
        View::Wins(Measure::Speed) => tr!("Speed"),
        View::Wins(Measure::Efficiency) => tr!("Efficiency"),
        View::Wins(Measure::Rating) => tr!("Rating"),
        View::Progression(_) => tr!("Record Progression"),
        View::Bbbv => tr!("Best by 3BV"),
        View::Losses => tr!("Losses"),
    }
}

pub fn period(period: Period) -> String {
    let date = |day: Day| day.format("%x");
    match period {
        Period::All | Period::Between(None, None) => tr!("All Time"),
        Period::TODAY => tr!("Today"),
        Period::Latest(days) => trn!("Last {n} Day", "Last {n} Days", days),
        Period::Between(Some(first), None) => tr!("Since {date}", date = date(first)),
        Period::Between(None, Some(last)) => tr!("Until {date}", date = date(last)),
        Period::Between(Some(first), Some(last)) if first == last => date(first),
        Period::Between(Some(a), Some(b)) => {
            // Translators: A range of dates.
            tr!("{first} – {last}", first = date(a), last = date(b))
        }
    }
}

pub fn abandoned(games: usize) -> Option<String> {
    // Translators: Counts games.
    (games > 0).then(|| trn!("{n} abandoned", "{n} abandoned", games))
}

/// A day's play in one line.
pub fn day(summary: &Summary) -> String {
    let best = summary.records.best(Category::ALL[0]).first();
    let best = best.map(|best| numbers::exact_time(best.score.elapsed_ms));
    let mean = summary.mean_time_ms();
    let mean = mean.map(|ms| plots::rough_text(Measure::Time, ms as f64 / 1000.0));
    let minutes = summary.played_ms / 60_000;
    let parts = [
        Some(trn!(
            "{wins} of {n} game won",
            "{wins} of {n} games won",
            summary.games,
            wins = summary.wins
        )),
        abandoned(summary.abandoned),
        best.map(|time| tr!("today" => "Best {time}", time = time)),
        mean.map(|time| tr!("Average {time}", time = time)),
        (minutes > 0).then(|| trn!("{n} minute played", "{n} minutes played", minutes)),
    ];
    let whole = |part: String| part.replace(' ', "\u{a0}");
    Vec::from_iter(parts.into_iter().flatten().map(whole)).join("\u{a0}· ")
}

/// What the totals hold, or leave out, that their names do not tell.
pub fn note(summary: &Summary) -> Option<String> {
    let &Summary {
        practice_games,
        first_click_wins,
        imported,
        of_others,
        ..
    } = summary;
    let remarks = [
        (
            practice_games,
            trn!(
                "Includes {count} practice game, which sets no best time.",
                "Includes {count} practice games, which set no best time.",
                practice_games,
                count = practice_games,
            ),
        ),
        (
            first_click_wins,
            trn!(
                "{n} game was won by the first click, and has no time.",
                "{n} games were won by the first click, and have no time.",
                first_click_wins,
            ),
        ),
        (
            imported,
            trn!(
                "{n} imported game counts in no total.",
                "{n} imported games count in no total.",
                imported,
            ),
        ),
        (
            of_others,
            trn!(
                "{n} game of another player is only in the list. Choose your names under Import.",
                "{n} games of other players are only in the list. Choose your names under Import.",
                of_others,
            ),
        ),
    ];
    let told = remarks.into_iter().filter(|&(count, _)| count > 0);
    told.map(|(_, remark)| remark).reduce(sentences)
}
