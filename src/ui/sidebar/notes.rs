//! What the panel beside the board says in each situation.

use super::note::{Note, Tone};
use super::results;
use crate::app::Situation;
use crate::game::{Cell, Dealing, Guesses, Position, Size};
use crate::i18n::tr;
use crate::model::GameModel;
use crate::solver::Hint;
use crate::ui::actions::WindowAction;
use crate::wording::{figures, reasons};

pub(crate) fn of(model: &GameModel) -> Note {
    let mut note = of_situation(model);
    note.shows_figures = model.shows_figures();
    if note.offers.is_empty() {
        note.offers = vec![
            (tr!("Undo"), WindowAction::Undo),
            (tr!("Hint"), WindowAction::Hint),
        ];
    }
    note
}

fn of_situation(model: &GameModel) -> Note {
    match model.situation().0 {
        Situation::Welcome => Note {
            offers: vec![
                (tr!("How to Play"), WindowAction::Help),
                (tr!("No Guessing"), WindowAction::BoardMenu),
            ],
            ..Note::card(
                tr!("Welcome"),
                tr!(
                    "Open any cell to start. New to the game? See How to Play. For boards that never need luck, switch on No Guessing."
                ),
            )
        },
        Situation::Blank(Dealing::Ordinary) => {
            Note::quiet(tr!("Open any cell to start. The first one is always safe."))
        }
        Situation::Blank(Dealing::NoGuess(_)) => Note::quiet(tr!(
            "Open any cell to start. Logic alone will clear this board."
        )),
        Situation::Dealing => Note {
            offers: vec![(tr!("Cancel"), WindowAction::Escape)],
            ..Note::quiet(tr!("Looking for a board that needs no guess…"))
        },
        Situation::DealFailed(error) => {
            Note::card(tr!("No Board Found"), reasons::deal_error(error))
        }
        Situation::Ready {
            start_is_marked: true,
        } => Note::quiet(tr!("The marked cell is where this board starts.")),
        Situation::Ready { .. } if model.rules().0.guesses != Guesses::Classic => {
            Note::quiet(tr!("Open any cell to start. The first one is always safe."))
        }
        Situation::Ready { .. } => Note::quiet(tr!(
            "The mines are already placed, so the first cell may not be safe."
        )),
        Situation::Judging => Note::quiet(tr!("Judging the guess…")),
        Situation::Playing => Note::default(),
        Situation::Odds {
            exact,
            interior,
            is_study,
        } => of_odds(exact, interior, is_study),
        Situation::Hint {
            hint,
            explained,
            is_study,
        } => model
            .board_model()
            .with_position(|position| of_hint(&hint, explained, is_study, position)),
        Situation::Unsolvable(error) => {
            Note::card(tr!("Impossible Position"), reasons::solve_error(&error))
        }
        Situation::HelpWithheld => Note::card(
            String::new(),
            tr!(
                "Help has to wait: the game must first be marked as practice, and that cannot be written to the disk."
            ),
        ),
        Situation::Over(ending) => results::of_ending(&ending),
        Situation::Replay(moment) => results::of_replay(&moment, model.board_model().size()),
    }
}

fn of_odds(exact: bool, interior: Option<u8>, is_study: bool) -> Note {
    let mut note = Note::quiet(if exact {
        tr!("The figures are the chances of a mine, in percent.")
    } else {
        tr!(
            "This position is too hard to count exactly, so the odds are approximate. 0 and the mines are proven."
        )
    });
    if let Some(percent) = interior {
        note.footnote.push(' ');
        note.footnote += &tr!(
            "Away from the numbers, every cell has {chance}.",
            chance = figures::percent(f64::from(percent) / 100.0)
        );
    }
    if is_study {
        note.tone = Tone::Card;
        note.title = tr!("Position");
        note.text = tr!("It has no cells to open, only numbers to study. Hints work here too.");
    }
    note
}

fn of_hint(hint: &Hint, explained: bool, is_study: bool, position: &Position) -> Note {
    let place = |cell| place(position.size(), cell);
    let play = match hint {
        Hint::Proven(proof) if proof.is_mine => tr!("Flag It"),
        Hint::WrongFlag(_) => tr!("Remove Flag"),
        _ if is_study => tr!("Next Hint"),
        _ => tr!("Open It"),
    };
    let (text, spoken_only, next) = if explained {
        (
            reasons::hint(hint, position),
            tr!("The cell is in {place}.", place = place(hint.cell())),
            play,
        )
    } else {
        let name = |&clue: &usize| {
            tr!(
                "{number} in {place}.",
                number = position.tile(clue).symbol(),
                place = place(clue)
            )
        };
        let clues = hint.proof().into_iter().flat_map(|proof| &proof.clues);
        let clues: Vec<_> = clues.take(8).map(name).collect();
        (reasons::hint_lead(hint), clues.join(" "), tr!("Explain"))
    };
    Note {
        spoken_only,
        offers: vec![(next, WindowAction::Hint)],
        ..Note::card(tr!("Hint"), text)
    }
}

pub(super) fn place(size: Size, cell: Cell) -> String {
    let [row, column] = size.coordinates(cell);
    // Translators: This fills in {place} in other texts.
    tr!("row {row}, column {column}", row = row, column = column)
}
