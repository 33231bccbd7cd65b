//! Races and challenges.

use std::cmp::Ordering;

use super::boards;
use super::numbers::exact_time;
use super::terms::{self, Term};
use crate::app::Duel;
use crate::game::{Rules, Run, Status};
use crate::i18n::{tr, trn};

/// The player's and the rival's.
pub fn names(rival: &Run) -> [String; 2] {
    [
        tr!("You"),
        rival.player.clone().unwrap_or_else(|| tr!("Rival")),
    ]
}

/// Who played, with what result, and in what time.
pub fn run(run: &Run) -> String {
    let time = exact_time(run.elapsed_ms);
    match (&run.player, run.status) {
        (Some(name), Status::Won) => tr!("{name} won in {time}.", name = name, time = time),
        (Some(name), Status::Lost) => {
            tr!("{name} hit a mine after {time}.", name = name, time = time)
        }
        (Some(name), _) => tr!("{name} stopped after {time}.", name = name, time = time),
        (None, Status::Won) => tr!("This game was won in {time}.", time = time),
        (None, Status::Lost) => tr!("This game was lost after {time}.", time = time),
        (None, _) => tr!("This game was stopped after {time}.", time = time),
    }
}

/// `word` has all of it again, for the program.
pub fn challenge(rules: Rules, rival: &Run, word: &str) -> String {
    let words = tr!(
        "Minesweeper challenge: {board}. {result} Paste this into the game to race:",
        board = boards::rules(rules),
        result = run(rival)
    );
    format!("{words}\n{word}")
}

/// Beside the bar.
pub fn lead([own, rival]: [usize; 2]) -> String {
    let gap = own.abs_diff(rival);
    match own.cmp(&rival) {
        // Translators: In a race, the player has solved this much more 3BV than the rival.
        Ordering::Greater => trn!("{n} ahead", "{n} ahead", gap),
        Ordering::Less => trn!("{n} behind", "{n} behind", gap),
        // Translators: In a race, neither is ahead.
        Ordering::Equal => tr!("Even"),
    }
}

pub fn spoken_lead(solved: [usize; 2]) -> String {
    tr!("Race, in 3BV: {lead}", lead = lead(solved))
}

pub fn title(duel: &Duel) -> String {
    match duel.result() {
        Ordering::Greater => tr!("Race Won"),
        Ordering::Less => tr!("Race Lost"),
        Ordering::Equal => tr!("Race Tied"),
    }
}

/// For a player who has cleared the board.
pub fn margin(duel: &Duel) -> String {
    let [own, rival] = &duel.runs;
    let time = exact_time(own.elapsed_ms.abs_diff(rival.elapsed_ms));
    match duel.result() {
        _ if !rival.is_won() => tr!("Only you cleared the board"),
        Ordering::Greater => tr!("You were {time} faster", time = time),
        Ordering::Less => tr!("You were {time} slower", time = time),
        Ordering::Equal => String::new(),
    }
}

/// The figures to set side by side. Only an unfinished board has a 3BV to tell.
pub fn figures(duel: &Duel) -> Vec<[Term; 2]> {
    let scores = [0, 1].map(|side| duel.runs[side].score(duel.bbbv[side]));
    let is_whole = duel.runs.iter().all(|run| run.is_won());
    let second = if is_whole { terms::clicks } else { terms::bbbv };
    Vec::from([terms::time, second, terms::speed, terms::efficiency].map(|term| scores.map(term)))
}

pub fn spoken_figures(duel: &Duel) -> String {
    let [_, name] = names(&duel.runs[1]);
    let line = |[own, rival]: [Term; 2]| {
        tr!(
            "{figure}: you {yours}, {name} {theirs}",
            figure = own.name,
            yours = own.shown(),
            name = name,
            theirs = rival.shown()
        )
    };
    Vec::from_iter(figures(duel).into_iter().map(line)).join("\n")
}

/// The plot, for a player who cannot see it.
pub fn course(duel: &Duel) -> String {
    let at = |quarter: u64| {
        let time_ms = duel.runs[0].elapsed_ms / 4 * quarter;
        let lead = lead(duel.runs.each_ref().map(|run| run.solved_at(time_ms)));
        tr!(
            "At {time}: {lead}.",
            time = super::numbers::clock(time_ms),
            lead = lead
        )
    };
    (1..4).map(at).reduce(super::sentences).unwrap_or_default()
}
