//! What a note says differently on a daily board.

use super::note::Note;
use crate::app::Situation;
use crate::game::{Attempt, Daily};
use crate::i18n::tr;
use crate::model::GameModel;
use crate::ui::actions::WindowAction;
use crate::wording::{daily, sentences};

pub(super) fn amend(note: &mut Note, Daily { day, attempt }: Daily, model: &GameModel) {
    let calendar = model.calendar().0;
    if attempt != Attempt::Repeat && note.caution.is_some() {
        note.caution = Some(tr!("A hint is noted in this day’s result"));
    }
    match (model.situation().0, calendar.result(day)) {
        (Situation::Ready { .. }, _) => {
            let stakes = match attempt {
                Attempt::Repeat => tr!("This is practice: only the first attempt counts."),
                _ if day < calendar.today => {
                    tr!("Your first attempt counts, and is marked as late.")
                }
                _ => tr!("Your first attempt counts."),
            };
            note.footnote = sentences(tr!("The first click opens the marked cell."), stakes);
            note.spoken_only = [tr!("Daily Board"), daily::date(day), daily::board(day)].join("\n");
        }
        (Situation::Over(ending), Some(result)) if attempt != Attempt::Repeat => {
            let parts = [tr!("Daily Board")]
                .into_iter()
                .chain(daily::remarks(result));
            let line = Vec::from_iter(parts.chain(daily::streak_with(&calendar, day))).join(" · ");
            if ending.won || note.footnote.is_empty() && !ending.shows_reason {
                note.footnote = line;
            }
            let mut offers = note.offers.iter_mut();
            let gives_way = [WindowAction::Undo, WindowAction::Retry];
            if let Some(offer) = offers.rfind(|offer| gives_way.contains(&offer.1)) {
                *offer = (WindowAction::CopyResult.label(), WindowAction::CopyResult);
            }
        }
        _ => {}
    }
}
