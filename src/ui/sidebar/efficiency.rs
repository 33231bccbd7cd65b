//! The notes of a review's clicks and pauses, and of its plan.

use super::note::Note;
use crate::app::{Moment, Spending};
use crate::game::{Move, Size};
use crate::i18n::tr;
use crate::ui::actions::WindowAction;
use crate::wording::{efficiency, sentences};

/// Adds to the `note` that any replay has.
pub(super) fn tell_spending(note: &mut Note, moment: &Moment, spending: &Spending, size: Size) {
    let parts = efficiency::parts(&spending.account, true);
    note.key_figures = parts.len();
    note.figures.splice(..0, parts);
    note.offers = vec![
        (tr!("of a game" => "Guesses"), WindowAction::Efficiency),
        (tr!("Watch the Plan"), WindowAction::Plan),
    ];
    match spending.ahead {
        Some((index, next)) => {
            note.title = tr!("Before Move {number}", number = moment.shown + 1);
            note.spoken_only = efficiency::click(size, next);
            tell_mark(note, spending, index);
        }
        None => tell_account(note, spending, moment.figures.zini),
    }
}

fn tell_account(note: &mut Note, spending: &Spending, zini: usize) {
    let plan = match spending.plan_clicks {
        Some(clicks) => efficiency::plan(clicks, zini),
        None => tr!("Looking for a plan…"),
    };
    note.text = sentences(efficiency::total(&spending.account), plan);
    note.footnote = efficiency::pauses(&spending.pauses);
    let parts = efficiency::parts(&spending.account, false).into_iter();
    let parts = parts.map(|part| format!("{} {}", part.name, part.shown()));
    note.spoken_only = Vec::from_iter(parts).join("\n");
}

fn tell_mark(note: &mut Note, spending: &Spending, move_index: usize) {
    let pause = spending
        .pauses
        .iter()
        .find(|it| it.move_index == move_index);
    let waste = spending.account.waste(move_index);
    let names = [
        pause.map(|it| {
            format!(
                "{} · {}",
                efficiency::pause(it.length_ms),
                efficiency::waiting(it)
            )
        }),
        waste.map(efficiency::waste),
    ];
    note.text = Vec::from_iter(names.into_iter().flatten()).join("\n");
    note.footnote = waste.map(efficiency::meaning).unwrap_or_default();
}

/// A plan's time is made up, so it has no figures.
pub(super) fn of_plan(moment: &Moment, click: Option<Move>, size: Size) -> Note {
    let title = tr!(
        "Plan: Click {number} of {total}",
        number = moment.shown,
        total = moment.moves
    );
    Note {
        footnote: efficiency::plan(moment.moves, moment.figures.zini),
        text: click
            .map(|it| efficiency::click(size, it))
            .unwrap_or_default(),
        offers: vec![
            (tr!("Efficiency"), WindowAction::Efficiency),
            (tr!("Play from Here"), WindowAction::PlayFromHere),
        ],
        ..Note::card(title, String::new())
    }
}
