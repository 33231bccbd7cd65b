//! The notes of a finished game, and of a replay.

use super::note::{Figure, Note, Tone};
use super::notes::tell_interior;
use crate::app::ranking::{self, Standing};
use crate::app::{Ending, Moment};
use crate::game::{Cell, Score, Size, Status};
use crate::i18n::{tr, trn};
use crate::review::{Explanation, Judgement, Kind};
use crate::ui::actions::WindowAction;
use crate::wording::proofs::place;
use crate::wording::{boards, figures, guesses, reasons};

pub(super) fn of_ending(ending: &Ending) -> Note {
    let mut note = if ending.won {
        of_win(ending)
    } else {
        of_loss(ending)
    };
    // The verdict on a game's only forced guess has said it all.
    let fatal = ending
        .verdict
        .as_ref()
        .map(|verdict| verdict.judgement.kind);
    if let Some(luck) = ending.luck
        && (luck.forced_guesses > 1 || fatal != Some(Kind::ForcedGuess))
    {
        note.footnote = format!("{}\n{}", guesses::luck(luck), note.footnote)
            .trim_end()
            .into();
    }
    note.figures.extend(score_figures(ending.score));
    let offers = [
        (ending.has_moves && !ending.won).then(|| (tr!("Undo"), WindowAction::Undo)),
        Some((tr!("Retry"), WindowAction::Retry)),
        ending
            .has_moves
            .then(|| (tr!("Review"), WindowAction::Review)),
    ];
    note.offers = offers.into_iter().flatten().collect();
    note
}

fn of_win(ending: &Ending) -> Note {
    let time_ms = ending.score.elapsed_ms;
    let is_record = ending.standing.is_some_and(Standing::is_record);
    Note {
        tone: if is_record { Tone::Record } else { Tone::Win },
        title: tr!("You Won"),
        headline: figures::exact_time(time_ms),
        text: (ending
            .standing
            .and_then(|standing| comparison(standing, time_ms)))
        .unwrap_or_default(),
        footnote: match ranking::is_ranked(ending.practice) {
            true => String::new(),
            false => boards::practice(ending.practice),
        },
        ..Note::default()
    }
}

fn comparison(standing: Standing, time_ms: u64) -> Option<String> {
    let margin = |best_ms: u64| figures::exact_time(best_ms.abs_diff(time_ms));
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

fn of_loss(ending: &Ending) -> Note {
    let mut note = Note::card(tr!("You Hit a Mine"), String::new());
    note.figures.push(time_figure(ending.score));
    if let Some(verdict) = &ending.verdict {
        note.has_reason = true;
        explain(&mut note, verdict, ending.shows_reason);
    }
    note
}

pub(super) fn of_replay(moment: &Moment, size: Size) -> Note {
    let (shown, moves) = (moment.shown, moment.moves);
    let title = match (moment.status, &moment.lesson) {
        (_, Some(_)) => tr!("Before Move {number}", number = shown + 1),
        (Status::Won, _) => tr!("Won"),
        (Status::Lost, _) => tr!("Lost"),
        _ => tr!("Move {number} of {total}", number = shown, total = moves),
    };
    let mut note = Note {
        figures: [time_figure(moment.score)]
            .into_iter()
            .chain(score_figures(moment.score))
            .collect(),
        offers: vec![(tr!("Play from Here"), WindowAction::PlayFromHere)],
        spoken_only: (moment.last_cell.map(|cell| move_place(size, cell))).unwrap_or_default(),
        ..Note::card(title, String::new())
    };
    match (&moment.lesson, &moment.marks) {
        (Some(lesson), _) => explain(&mut note, lesson, true),
        (None, Some(marks)) => note.footnote = summary(marks),
        (None, None) => note.footnote = tr!("Reviewing…"),
    }
    tell_interior(&mut note, moment.interior());
    note
}

fn explain(note: &mut Note, explanation: &Explanation, with_reason: bool) {
    let (size, judgement) = (explanation.position.size(), explanation.judgement);
    note.text = verdict(judgement);
    note.spoken_only = move_place(size, judgement.cell);
    match explanation.proof {
        _ if !with_reason => {}
        Some(_) => note.footnote = reasons::framed_move(explanation),
        None => note.reason = reasons::explanation(explanation),
    }
}

/// In one line.
fn verdict(judgement: Judgement) -> String {
    let risk = figures::chance(judgement.risk);
    match judgement.kind {
        Kind::Proven => reasons::kind(Kind::Proven),
        Kind::ForcedGuess => tr!("Forced guess, at a risk of {risk}", risk = risk),
        Kind::NeedlessGuess => tr!("Needless guess: a cell was safe"),
        Kind::Blunder => tr!("Blunder: the mine was certain"),
    }
}

fn move_place(size: Size, cell: Cell) -> String {
    tr!("The move is in {place}.", place = place(size, cell))
}

fn summary(marks: &[Judgement]) -> String {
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

fn figure(name: String, value: Option<String>, meaning: String) -> Figure {
    let value = value.unwrap_or_else(|| "–".into());
    Figure {
        name,
        value,
        meaning,
    }
}

fn time_figure(score: Score) -> Figure {
    let time = Some(figures::exact_time(score.elapsed_ms));
    figure(
        tr!("Time"),
        time,
        tr!("The time from the first click, without pauses"),
    )
}

fn score_figures(score: Score) -> [Figure; 4] {
    let bbbv = if score.bbbv_solved == score.bbbv {
        score.bbbv.to_string()
    } else {
        tr!(
            "{solved} of {total}",
            solved = score.bbbv_solved,
            total = score.bbbv
        )
    };
    [
        figure(
            tr!("3BV"),
            Some(bbbv),
            tr!("How much work the board is: the fewest clicks that clear it without flags"),
        ),
        figure(
            tr!("3BV/s"),
            score
                .bbbv_per_second()
                .map(|speed| figures::decimal(speed, 2)),
            tr!("Speed: how much of that work was done each second"),
        ),
        figure(
            tr!("Clicks"),
            score.clicks.map(|clicks| clicks.to_string()),
            tr!("Every open, flag and chord, also those that changed nothing"),
        ),
        figure(
            tr!("Efficiency"),
            score.efficiency().map(figures::percent),
            tr!("The work done for each click. Good chords take it above 100%."),
        ),
    ]
}
