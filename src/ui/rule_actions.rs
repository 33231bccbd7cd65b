//! The actions that start a game with one rule changed. Each one's state is that rule on the board.

use gtk::prelude::*;

use super::window::Window;
use crate::app::Command;
use crate::game::{Dealing, Difficulty, Guesses, Rules};

pub(super) fn install(window: &Window) {
    add(
        window,
        "board",
        |rules| rules.board.to_string(),
        |rules, id| {
            let board = id.parse().ok()?;
            Some(Rules { board, ..rules })
        },
    );
    add(
        window,
        "difficulty",
        |rules| Difficulty::choice_id(rules.dealing.difficulty()).into(),
        |rules, id| {
            let dealing = Dealing::NoGuess(Difficulty::choice_from_id(id)?);
            (dealing != rules.dealing).then_some(Rules { dealing, ..rules })
        },
    );
    add(
        window,
        "guesses",
        |rules| rules.guesses.id().into(),
        |rules, id| {
            let guesses = Guesses::from_id(id)?;
            (guesses != rules.guesses).then_some(Rules { guesses, ..rules })
        },
    );
}

fn add(
    window: &Window,
    name: &str,
    state: fn(Rules) -> String,
    change: fn(Rules, &str) -> Option<Rules>,
) {
    let model = window.model();
    let action = gio::SimpleAction::new_stateful(name, Some(glib::VariantTy::STRING), &"".into());
    model.bind(&["rules"], &action, move |action, model| {
        action.set_state(&state(model.rules().0).into());
    });
    action.connect_activate(glib::clone!(
        #[weak]
        model,
        move |_, id| {
            if let Some(rules) = id.and_then(|id| change(model.rules().0, id.str()?)) {
                model.send(Command::Choose(rules));
            }
        }
    ));
    window.add_action(&action);
}
