//! The popover that picks the rules. It shows those of whatever is on the board, but for a daily one.

use gtk::prelude::*;

use crate::app::Command;
use crate::game::{Board, Difficulty, Level, Rule, Rules};
use crate::i18n::tr;
use crate::model::GameModel;
use crate::ui::actions::WindowAction;
use crate::ui::compat::accessible;
use crate::ui::layout::{Rows, Scroller};
use crate::wording::{boards, daily};

/// It fits a phone, and its text wraps.
const WIDTH: i32 = 300;

pub(super) fn build(model: &GameModel) -> gtk::Popover {
    let list = gtk::Box::new(gtk::Orientation::Vertical, 0);
    // A popover that is taller than the screen would not open at all.
    let scroller: Scroller = glib::Object::builder()
        .property("width-request", WIDTH)
        .build();
    scroller.set_child(&list);
    let popover = gtk::Popover::builder()
        .child(&scroller)
        .css_classes(["board-menu"])
        .build();
    let levels = Level::ALL.map(|level| (boards::level(level), Some(level.board())));
    let others = [
        // Translators: The board of 8 × 8 cells that older programs call Beginner.
        (tr!("Old Beginner"), Some(Board::OLD_BEGINNER)),
        (tr!("Custom…"), None),
    ];
    let rows = levels.into_iter().chain(others);
    let buttons = rows.map(|(title, board)| board_button(model, &title, board));
    for button in buttons.chain([daily_button(model)]) {
        button.connect_clicked(glib::clone!(
            #[weak]
            popover,
            move |_| popover.popdown()
        ));
        list.append(&button);
    }
    list.append(&gtk::Separator::new(gtk::Orientation::Horizontal));
    list.append(&rule_buttons(model));
    list.append(&difficulty_buttons(model));
    list.append(&strict_button(model));
    popover
}

/// For a fixed board, or else for a custom one.
fn board_button(model: &GameModel, title: &str, fixed: Option<Board>) -> gtk::Button {
    let button = gtk::Button::new();
    let check = check();
    let subtitle = fill(&button, title, &check);
    match fixed {
        Some(board) => button.set_detailed_action_name(&format!("win.board('{board}')")),
        None => button.set_action_name(Some("win.custom-board")),
    }
    model.bind(
        &["chosen-rules", "settings", "daily"],
        &button,
        move |button, model| {
            let Rules { board, .. } = model.chosen_rules().0;
            let is_chosen = fixed.map_or(board.is_custom(), |fixed| fixed == board);
            let other = fixed.unwrap_or(model.settings().0.custom_board);
            let shown: Board = if is_chosen { board } else { other };
            check.set_visible(is_chosen && model.daily().0.is_none());
            subtitle.set_label(&boards::dimensions(shown));
            let state = check.get_visible().then(|| tr!("Chosen"));
            let parts = state.into_iter().chain([subtitle.label().into()]);
            accessible::set_description(button, &Vec::from_iter(parts).join(", "));
        },
    );
    button
}

/// It has a dot until today's board is played.
fn daily_button(model: &GameModel) -> gtk::Button {
    let (button, action) = (gtk::Button::new(), WindowAction::Daily);
    let dot = gtk::Box::builder()
        .css_classes(["dot"])
        .valign(gtk::Align::Center)
        .build();
    let subtitle = fill(&button, &action.label(), &dot);
    button.set_action_name(Some(action.name()));
    model.bind(&["calendar"], &button, move |button, model| {
        let calendar = model.calendar().0;
        let (board, state) = (
            daily::board(calendar.today),
            daily::state(&calendar, calendar.today),
        );
        dot.set_visible(
            calendar.reading == Some(Ok(())) && calendar.result(calendar.today).is_none(),
        );
        subtitle.set_label(&board);
        accessible::set_description(button, &format!("{board}, {state}"));
    });
    button.connect_map(glib::clone!(
        #[weak]
        model,
        move |_| model.send(Command::ReadDays)
    ));
    button
}

fn rule_buttons(model: &GameModel) -> gtk::Box {
    let buttons = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .accessible_role(gtk::AccessibleRole::Group)
        .build();
    accessible::set_label(&buttons, &tr!("Guesses"));
    for rule in Rule::ALL {
        let (button, check) = (gtk::ToggleButton::new(), check());
        let subtitle = fill(&button, &boards::rule(rule), &check);
        button.set_detailed_action_name(&format!("win.rule::{}", rule.id()));
        model.bind(&["chosen-rules"], &button, move |button, model| {
            let rules = model.chosen_rules().0;
            check.set_opacity(f64::from(rules.rule() == rule));
            subtitle.set_label(&match rule {
                Rule::NoGuessing => boards::difficulty_meaning(rules.dealing.difficulty()),
                _ => boards::rule_meaning(rule),
            });
            accessible::set_description(button, &subtitle.label());
        });
        buttons.append(&button);
    }
    buttons
}

/// They stay out of the way until No Guessing is chosen.
fn difficulty_buttons(model: &GameModel) -> Rows {
    let buttons: Rows = glib::Object::builder()
        .property("accessible-role", gtk::AccessibleRole::Group)
        .build();
    buttons.add_css_class("choices");
    accessible::set_label(&buttons, &tr!("Difficulty"));
    for choice in [None].into_iter().chain(Difficulty::ALL.map(Some)) {
        let button = gtk::ToggleButton::with_label(&boards::difficulty(choice));
        let meaning = boards::difficulty_meaning(choice);
        button.set_tooltip_text(Some(&meaning));
        accessible::set_description(&button, &meaning);
        let action = format!("win.difficulty::{}", Difficulty::choice_id(choice));
        button.set_detailed_action_name(&action);
        button.set_parent(&buttons);
    }
    model.bind(&["chosen-rules"], &buttons, |buttons, model| {
        buttons.set_visible(model.chosen_rules().0.rule() == Rule::NoGuessing);
    });
    buttons
}

/// The whole row is the control, as a switch alone takes no Space in a popover.
fn strict_button(model: &GameModel) -> gtk::ToggleButton {
    let switch = gtk::Switch::builder()
        .valign(gtk::Align::Center)
        .can_focus(false)
        .can_target(false)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    let (button, meaning) = (gtk::ToggleButton::new(), tr!("A needless guess is a mine"));
    fill(&button, &tr!("Strict"), &switch).set_label(&meaning);
    accessible::set_description(&button, &meaning);
    button.set_detailed_action_name("win.strict::on");
    model.bind(&["chosen-rules"], &button, move |button, model| {
        button.set_visible(model.chosen_rules().0.rule() != Rule::Classic);
        switch.set_active(model.chosen_rules().0.is_strict());
    });
    button
}

fn check() -> gtk::Image {
    let check = gtk::Image::builder().icon_name("object-select-symbolic");
    check
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build()
}

/// Gives a button its title and what stands at its end, and returns its subtitle.
fn fill(button: &impl IsA<gtk::Button>, title: &str, end: &impl IsA<gtk::Widget>) -> gtk::Label {
    let label = || gtk::Label::builder().xalign(0.0).wrap(true);
    let subtitle = label().css_classes(["caption", "figure-name"]).build();
    let texts = gtk::Box::new(gtk::Orientation::Vertical, 0);
    texts.set_hexpand(true);
    texts.append(&label().label(title).build());
    texts.append(&subtitle);
    let row = gtk::Box::new(gtk::Orientation::Horizontal, 12);
    row.append(&texts);
    row.append(end);
    let button = button.as_ref();
    button.set_css_classes(&["flat", "choice"]);
    button.set_child(Some(&row));
    accessible::set_label(button, title);
    subtitle
}
