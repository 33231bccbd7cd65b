//! What the panel beside the board says in each situation.

use super::note::{Note, Tone};
use super::results;
use crate::app::Situation;
use crate::coach::{Hint, Walkthrough};
use crate::game::{Guesses, Rule, Rules};
use crate::i18n::{tr, trn};
use crate::model::GameModel;
use crate::ui::actions::WindowAction;
use crate::wording::{boards, numbers, proofs, reasons, sentences};

pub fn of(model: &GameModel) -> Note {
    let mut note = of_situation(model);
    note.fold_figures(model.shows_figures());
    note.walkthrough = note.walkthrough.or(model.walkthrough().0);
    if note.offers.is_empty() {
        let hint = if model.follows_hint() {
            tr!("Next Hint")
        } else {
            tr!("Hint")
        };
        note.caution = Some(tr!(
            "A hint makes this a practice game, which sets no record"
        ));
        note.offers = vec![
            (tr!("Undo"), WindowAction::Undo),
            (hint, WindowAction::Hint),
        ];
    }
    (model.daily().0).inspect(|&daily| super::daily::amend(&mut note, daily, model));
    (model.rival().0).inspect(|it| super::race::amend(&mut note, it, model.situation().0));
    note
}

fn of_situation(model: &GameModel) -> Note {
    let rules = model.rules().0;
    let promise = || {
        let start = tr!("Open any cell to start. The first one is always safe.");
        Note::quiet(sentences(start, boards::promise(rules)))
    };
    match model.situation().0 {
        Situation::Welcome => {
            let (text, other_rule) = match rules.rule() {
                Rule::Classic => (
                    tr!(
                        "Open any cell to start. New to the game? See How to Play. For boards that never need luck, switch on No Guessing."
                    ),
                    Rule::NoGuessing,
                ),
                Rule::Fair => (promise().footnote, Rule::NoGuessing),
                Rule::NoGuessing => (promise().footnote, Rule::Classic),
            };
            Note {
                offers: vec![
                    (tr!("How to Play"), WindowAction::Help),
                    (boards::rule(other_rule), WindowAction::NoGuess),
                ],
                ..Note::card(tr!("Welcome"), text)
            }
        }
        Situation::Blank(_) => promise(),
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
        Situation::Ready { .. } if rules.guesses != Guesses::Classic => promise(),
        Situation::Ready { .. } => Note::quiet(tr!(
            "The mines are already placed, so the first cell may not be safe."
        )),
        Situation::Judging => Note::quiet(tr!("Judging the guess…")),
        Situation::Playing => Note::default(),
        Situation::Odds {
            exact,
            interior,
            is_position,
        } => of_odds(exact, interior, is_position),
        Situation::Hint { hint, is_position } => Note {
            is_closable: true,
            ..of_hint(&hint, is_position, rules)
        },
        Situation::Unsolvable(error) => {
            Note::card(tr!("Impossible Position"), reasons::solve_error(&error))
        }
        Situation::Over(ending) => results::of_ending(&ending, rules.guesses),
        Situation::Exercise(prompt) => crate::ui::learn::notes::of(&prompt, model),
        Situation::Replay(moment) => results::of_replay(&moment, rules),
    }
}

fn of_odds(exact: bool, interior: Option<u8>, is_position: bool) -> Note {
    let mut note = Note::quiet(if exact {
        tr!("Covered cells show their chance of a mine, in percent.")
    } else {
        tr!(
            "This position is too hard to count exactly, so the odds are approximate. 0 and the mines are proven."
        )
    });
    tell_interior(&mut note, interior);
    if is_position {
        note.tone = Tone::Card;
        note.title = tr!("Position");
        note.text = tr!("It has no cells to open, only numbers to study. Hints work here too.");
    }
    note
}

pub(super) fn tell_interior(note: &mut Note, interior: Option<u8>) {
    if let Some(percent) = interior {
        let chance = numbers::percent(f64::from(percent) / 100.0);
        let sentence = tr!(
            "Away from the numbers, every cell has {chance}.",
            chance = chance
        );
        note.footnote = format!("{} {sentence}", note.footnote)
            .trim_start()
            .to_owned();
    }
}

fn of_hint(hint: &Hint, is_position: bool, rules: Rules) -> Note {
    let size = rules.board.size;
    let play = |cells: usize| match is_position {
        true => tr!("Next Hint"),
        false => trn!("Open It", "Open Them", cells),
    };
    match hint {
        Hint::Proof(walkthrough) => {
            let next = match walkthrough.is_last() {
                true => play(walkthrough.proof().safe().count()),
                false => tr!("Next"),
            };
            Note {
                tone: Tone::Card,
                offers: vec![
                    (tr!("Back"), WindowAction::PreviousLine),
                    (next, WindowAction::Hint),
                ],
                ..Note::default()
            }
        }
        Hint::Guess(guess) => Note {
            spoken_only: tr!(
                "The cell is in {place}.",
                place = proofs::place(size, guess.cell)
            ),
            offers: vec![
                (tr!("Undo"), WindowAction::Undo),
                (play(1), WindowAction::Hint),
            ],
            ..Note::card(tr!("Time to Guess"), reasons::guess(guess, rules.guesses))
        },
    }
}

/// A line for a screen reader. A step starts with the name of its pattern.
pub fn spoken_line(walkthrough: &Walkthrough) -> String {
    let name =
        (walkthrough.starts_step()).then(|| proofs::pattern_name(walkthrough.step().pattern));
    Vec::from_iter(name.into_iter().chain([proofs::spoken(walkthrough)])).join("\n")
}
