//! The actions that start a game with one rule changed. Each one's state is that rule on the board.

use gtk::prelude::*;

use super::window::Window;
use crate::app::Command;
use crate::game::{Dealing, Difficulty, Rule, Rules};
use crate::model::GameModel;

pub(super) fn install(window: &Window) {
    add(
        window,
        "board",
        |rules| rules.board.to_string(),
        |model, id| {
            let rules = model.chosen_rules().0;
            let board = id.parse().ok()?;
            Some(Rules { board, ..rules })
        },
    );
    add(
        window,
        "difficulty",
        |rules| Difficulty::choice_id(rules.dealing.difficulty()).into(),
        |model, id| {
            let rules = model.chosen_rules().0;
            let dealing = Dealing::NoGuess(Difficulty::choice_from_id(id)?);
            (dealing != rules.dealing).then_some(Rules { dealing, ..rules })
        },
    );
    add(
        window,
        "rule",
        |rules| rules.rule().id().into(),
        |model, id| {
            let rule = Rule::ALL.into_iter().find(|rule| rule.id() == id)?;
            (rule != model.chosen_rules().0.rule()).then(|| under(model, rule))
        },
    );
    add(
        window,
        "strict",
        |rules| if rules.is_strict() { "on" } else { "off" }.into(),
        |model, _| {
            let rules = model.chosen_rules().0;
            Some(rules.under(rules.rule(), rules.dealing.difficulty(), !rules.is_strict()))
        },
    );
}

/// The rules on the board with another rule, and the difficulty that was chosen last.
pub(super) fn under(model: &GameModel, rule: Rule) -> Rules {
    let rules = model.chosen_rules().0;
    rules.under(rule, model.settings().0.difficulty, rules.is_strict())
}

fn add(
    window: &Window,
    name: &str,
    state: fn(Rules) -> String,
    change: fn(&GameModel, &str) -> Option<Rules>,
) {
    let model = window.model();
    let action = gio::SimpleAction::new_stateful(name, Some(glib::VariantTy::STRING), &"".into());
    model.bind(&["chosen-rules"], &action, move |action, model| {
        action.set_state(&state(model.chosen_rules().0).into());
    });
    action.connect_activate(glib::clone!(
        #[weak]
        model,
        move |_, id| {
            if let Some(rules) = id.and_then(|id| change(&model, id.str()?)) {
                model.send(Command::Choose(rules));
            }
        }
    ));
    window.add_action(&action);
}
