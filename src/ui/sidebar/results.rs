//! The notes of a finished game, and of a replay.

use super::efficiency;
use super::note::{Note, Tone};
use super::notes::tell_interior;
use crate::app::ranking::{self, Standing};
use crate::app::{Ending, Moment, Topic};
use crate::game::{Cell, Guesses, Rules, Size, Status};
use crate::i18n::{tr, trn};
use crate::replay::Figures;
use crate::review::{Explanation, Kind, Verdict};
use crate::ui::actions::WindowAction;
use crate::wording::proofs::place;
use crate::wording::terms::{self, Term};
use crate::wording::{boards, guesses, history, numbers, race, reasons};

const KEY_FIGURES: usize = 3;

pub(super) fn of_ending(ending: &Ending, rule: Guesses) -> Note {
    let mut note = if ending.won {
        of_win(ending)
    } else {
        of_loss(ending, rule)
    };
    let loss = ending.verdict.as_ref().map(|loss| loss.verdict);
    let is_ruled = loss.is_some_and(|loss| guesses::rule_at_loss(rule, loss).is_some());
    let is_forced = loss.is_some_and(|loss| loss.kind == Kind::ForcedGuess);
    let luck = (ending.luck).filter(|luck| luck.forced_guesses > 0 || !is_ruled);
    // The verdict on a game's only forced guess has said it all.
    let luck = luck.filter(|luck| luck.forced_guesses > 1 || !is_forced);
    lead_footnote(&mut note, luck.map(guesses::luck));
    note.figures = tiles(&ending.figures, !ending.won);
    note.key_figures = KEY_FIGURES;
    let offers = [
        (ending.has_moves && !ending.won).then(|| (tr!("Undo"), WindowAction::Undo)),
        Some(match ending.can_try_again {
            true => (tr!("Try Again"), WindowAction::TryAgain),
            false => (tr!("Retry"), WindowAction::Retry),
        }),
        ending
            .has_moves
            .then(|| (tr!("Review"), WindowAction::Review)),
    ];
    note.offers = offers.into_iter().flatten().collect();
    note
}

fn lead_footnote(note: &mut Note, line: Option<String>) {
    if let Some(line) = line {
        note.footnote = format!("{line}\n{}", note.footnote).trim_end().into();
    }
}

fn of_win(ending: &Ending) -> Note {
    let time_ms = ending.figures.score.elapsed_ms;
    let is_record = ending.standing.is_some_and(Standing::is_record);
    Note {
        tone: if is_record { Tone::Record } else { Tone::Win },
        title: tr!("You Won"),
        headline: numbers::exact_time(time_ms),
        text: (ending
            .standing
            .and_then(|standing| comparison(standing, time_ms)))
        .unwrap_or_default(),
        footnote: match ranking::is_ranked(ending.practice) {
            true => String::new(),
            false => boards::practice(ending.practice),
        },
        new_records: (ending.standing).and_then(|it| history::new_records(it.other_records())),
        ..Note::default()
    }
}

fn comparison(standing: Standing, time_ms: u64) -> Option<String> {
    let margin = |best_ms: u64| numbers::exact_time(best_ms.abs_diff(time_ms));
    Some(match (standing.place?, standing.old_best_ms) {
        (_, None) => tr!("Your first record on this board"),
        (1, Some(best_ms)) => tr!("New record, by {time}", time = margin(best_ms)),
        (place, Some(best_ms)) => tr!(
            "Rank {place}, {time} behind your best",
            place = place,
            time = margin(best_ms)
        ),
    })
}

fn of_loss(ending: &Ending, rule: Guesses) -> Note {
    let mut note = Note::card(tr!("You Hit a Mine"), String::new());
    if let Some(verdict) = &ending.verdict {
        note.has_reason = true;
        explain(&mut note, verdict, rule, ending.shows_reason);
    }
    note
}

pub(super) fn of_replay(moment: &Moment, rules: Rules) -> Note {
    let size = rules.board.size;
    let (shown, moves) = (moment.shown, moment.moves);
    let title = match (moment.status, &moment.explanation) {
        (_, Some(_)) => tr!("Before Move {number}", number = shown + 1),
        (Status::Won, _) => tr!("Won"),
        (Status::Lost, _) => tr!("Lost"),
        _ => tr!("Move {number} of {total}", number = shown, total = moves),
    };
    let mut note = Note {
        figures: tiles(&moment.figures, true),
        offers: vec![
            (tr!("Efficiency"), WindowAction::Efficiency),
            (tr!("Race"), WindowAction::Race),
            (tr!("Play from Here"), WindowAction::PlayFromHere),
        ],
        spoken_only: (moment
            .last_move
            .as_ref()
            .map(|last| move_place(size, last.at)))
        .unwrap_or_default(),
        ..Note::card(title, race::run(&moment.whole))
    };
    match (&moment.topic, &moment.explanation, &moment.marks) {
        (Topic::Plan(click), ..) => return efficiency::of_plan(moment, *click, size),
        (Topic::Efficiency(it), ..) => efficiency::tell_spending(&mut note, moment, it, size),
        (_, Some(explanation), _) => explain(&mut note, explanation, rules.guesses, true),
        (_, None, Some(marks)) => note.footnote = summary(marks),
        (_, None, None) => note.footnote = tr!("Reviewing…"),
    }
    tell_interior(&mut note, moment.interior());
    note
}

fn explain(note: &mut Note, explanation: &Explanation, rule: Guesses, with_reason: bool) {
    let (size, verdict) = (explanation.position.size(), explanation.verdict);
    note.text = headline(verdict, rule);
    note.spoken_only = move_place(size, verdict.cell);
    match explanation.proof {
        _ if !with_reason => {}
        Some(_) => note.footnote = reasons::framed_move(explanation, rule),
        None => note.reason = reasons::explanation(explanation, rule),
    }
    lead_footnote(note, guesses::rule_at_loss(rule, verdict));
}

/// In one line.
fn headline(verdict: Verdict, rule: Guesses) -> String {
    let risk = reasons::risk(verdict);
    match verdict.kind {
        Kind::Proven => reasons::kind(Kind::Proven),
        Kind::ForcedGuess if verdict.is_settled_by(rule) => tr!("Forced guess, safe by the rules"),
        Kind::ForcedGuess => tr!("Forced guess, at a risk of {risk}", risk = risk),
        Kind::NeedlessGuess => tr!("Needless guess: another cell was safe"),
        Kind::Blunder => tr!("Blunder: the mine was certain"),
    }
}

fn move_place(size: Size, cell: Cell) -> String {
    tr!("The move is in {place}.", place = place(size, cell))
}

fn summary(marks: &[Verdict]) -> String {
    if marks.is_empty() {
        return tr!("Every move was proven safe.");
    }
    let count =
        |kind| Some(marks.iter().filter(|mark| mark.kind == kind).count()).filter(|&n| n > 0);
    let lines = [
        count(Kind::ForcedGuess).map(|n| trn!("{n} forced guess", "{n} forced guesses", n)),
        count(Kind::NeedlessGuess).map(|n| trn!("{n} needless guess", "{n} needless guesses", n)),
        count(Kind::Blunder).map(|n| trn!("{n} blunder", "{n} blunders", n)),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// The key figures first. A win needs no time, which is its headline.
fn tiles(figures: &Figures, with_time: bool) -> Vec<Term> {
    let score = figures.score;
    let [efficiency, correctness, throughput] = terms::economy(figures);
    let mut tiles = Vec::from_iter(with_time.then(|| terms::time(score)));
    tiles.extend([terms::bbbv(score), terms::speed(score), efficiency]);
    tiles.extend(with_time.then(|| terms::estimated_time(figures)));
    tiles.extend([terms::clicks(score), correctness, throughput]);
    tiles.extend(terms::kinds_of_click(figures));
    tiles.extend(terms::board(figures));
    tiles.extend(terms::style(figures));
    tiles
}
