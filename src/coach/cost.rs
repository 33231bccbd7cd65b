//! What each pattern costs the player in the games on one board.

use std::collections::BTreeMap;

use super::Pattern;
use crate::game::Rules;

/// Less than this is no evidence: of moves for a time, and of lost games for a share.
const FEWEST_MOVES: u64 = 10;
const FEWEST_LOSSES: u64 = 3;
/// Less than this a game is not worth practising for.
const LEAST_SECONDS: f64 = 0.1;
const LEAST_LOSSES: f64 = 0.02;

/// One pattern in real games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// The moves that it proved, and the time that they took together.
    pub found: u64,
    pub time_ms: u64,
    /// The games that it would have saved.
    pub lost: u64,
}

/// For one game. What lacks evidence is `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    pub pattern: Pattern,
    /// Beyond what as many moves by one number take this player.
    pub seconds: Option<f64>,
    pub losses: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Costs {
    pub rules: Rules,
    pub games: u64,
    /// The dearest first.
    pub ranked: Vec<Cost>,
}

impl Costs {
    pub const FEWEST_GAMES: usize = 10;
    /// Old habits should not hide new skill.
    pub const RECENT_GAMES: usize = 200;

    /// The games took `time_ms` together. A loss weighs as much as the time of a mean game.
    pub fn new(rules: Rules, games: u64, time_ms: f64, usage: &BTreeMap<Pattern, Usage>) -> Self {
        let plain = usage.range(..=Pattern::AllSafe).map(|(_, usage)| usage);
        let plain_moves = plain.clone().map(|it| it.found as f64).sum::<f64>();
        let plain_ms = plain.map(|it| it.time_ms as f64).sum::<f64>() / plain_moves.max(1.0);
        let has_pace = plain_moves >= FEWEST_MOVES as f64;
        let cost = |(&pattern, usage): (&Pattern, &Usage)| {
            let extra_ms = usage.time_ms as f64 - usage.found as f64 * plain_ms;
            let is_timed = has_pace && pattern > Pattern::AllSafe && usage.found >= FEWEST_MOVES;
            let seconds = Some(extra_ms / 1000.0 / games as f64)
                .filter(|&seconds| is_timed && seconds >= LEAST_SECONDS);
            let losses = Some(usage.lost as f64 / games as f64)
                .filter(|&share| usage.lost >= FEWEST_LOSSES && share >= LEAST_LOSSES);
            seconds.or(losses).map(|_| Cost {
                pattern,
                seconds,
                losses,
            })
        };
        let game_seconds = time_ms / 1000.0 / games as f64;
        let weight =
            |it: &Cost| it.seconds.unwrap_or(0.0) + it.losses.unwrap_or(0.0) * game_seconds;
        let mut ranked = Vec::from_iter(usage.iter().filter_map(cost));
        ranked.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        Self {
            rules,
            games,
            ranked,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Pattern::*;

    /// Of 200 games of 100 seconds, in which a plain move takes half a second.
    fn ranked(rows: &[(Pattern, [u64; 3])]) -> Vec<(Pattern, Option<f64>, Option<f64>)> {
        let usage = |&(pattern, [found, time_ms, lost]): &(Pattern, [u64; 3])| {
            (
                pattern,
                Usage {
                    found,
                    time_ms,
                    lost,
                },
            )
        };
        let plain = (AllSafe, [9000, 4_500_000, 0]);
        let usage = rows.iter().chain([&plain]).map(usage).collect();
        let ranked = Costs::new(Rules::default(), 200, 2e7, &usage).ranked;
        Vec::from_iter(ranked.iter().map(|it| (it.pattern, it.seconds, it.losses)))
    }

    #[test]
    fn patterns_rank_by_their_extra_seconds_and_their_losses_together() {
        let rows = [
            (OneOne, [1000, 1_300_000, 0]),
            (OneTwo, [200, 300_000, 10]),
            (AllMines, [0, 0, 4]),
        ];
        let expected = [
            (OneTwo, Some(1.0), Some(0.05)),
            (OneOne, Some(4.0), None),
            (AllMines, None, Some(0.02)),
        ];
        assert_eq!(ranked(&rows), expected);
    }

    #[test]
    fn a_few_slips_or_slow_moves_are_no_evidence() {
        assert_eq!(
            ranked(&[(Hole, [900, 450_000, 3]), (Chain, [9, 500_000, 2])]),
            []
        );
    }
}
