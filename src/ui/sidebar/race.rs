//! What a note says differently in a race.

use std::cmp::Ordering;

use super::note::{Note, Tone};
use crate::app::{Ending, Situation};
use crate::game::{Practice, PracticeReason, Run};
use crate::i18n::tr;
use crate::ui::actions::WindowAction;
use crate::wording::{boards, race};

pub(super) fn amend(note: &mut Note, rival: &Run, situation: Situation) {
    note.caution = None;
    match situation {
        Situation::Ready { start_is_marked } => {
            (note.tone, note.title, note.text) = (Tone::Card, tr!("Race"), race::run(rival));
            if start_is_marked {
                note.footnote = tr!("The first click opens the marked cell.");
            }
        }
        Situation::Over(ending) => tell_result(note, ending),
        _ => {}
    }
}

fn tell_result(note: &mut Note, ending: Ending) {
    let Some(duel) = ending.duel.filter(|_| !ending.shows_reason) else {
        return;
    };
    let is_aid = |it: &_| matches!(it, PracticeReason::Helped | PracticeReason::Undone);
    let aids = Practice::from_iter(ending.practice.reasons().filter(is_aid));
    note.footnote = match aids.is_empty() {
        true => String::new(),
        false => boards::practice(aids),
    };
    if ending.won {
        (note.title, note.text) = (race::title(&duel), race::margin(&duel));
        note.headline.clear();
        if duel.result() == Ordering::Less {
            note.tone = Tone::Card;
        }
    } else {
        let loss = std::mem::replace(&mut note.title, race::title(&duel));
        note.text = format!("{loss}\n{}", note.text).trim_end().into();
    }
    note.spoken_only = race::spoken_figures(&duel);
    (note.key_figures, note.duel) = (0, Some(duel));
    for offer in &mut note.offers {
        if matches!(offer.1, WindowAction::Retry | WindowAction::TryAgain) {
            *offer = (tr!("Rematch"), WindowAction::Retry);
        }
    }
}
