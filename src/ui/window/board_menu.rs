//! The popover that picks the rules. It shows those of whatever is on the board, as the title does.

use gtk::prelude::*;

use crate::game::{Board, Difficulty, Guesses, Level, Rules};
use crate::i18n::tr;
use crate::model::GameModel;
use crate::ui::compat::accessible;
use crate::wording::boards;

pub(super) fn build(model: &GameModel) -> gtk::Popover {
    let list = gtk::Box::new(gtk::Orientation::Vertical, 0);
    // A popover that is taller than the screen would not open at all.
    let scroller = gtk::ScrolledWindow::builder()
        .hscrollbar_policy(gtk::PolicyType::Never)
        .propagate_natural_width(true)
        .propagate_natural_height(true);
    let popover = gtk::Popover::builder()
        .child(&scroller.child(&list).build())
        .css_classes(["board-menu"])
        .build();
    for level in Level::ALL.map(Some).into_iter().chain([None]) {
        let button = board_button(model, level);
        button.connect_clicked(glib::clone!(
            #[weak]
            popover,
            move |_| popover.popdown()
        ));
        list.append(&button);
    }
    list.append(&gtk::Separator::new(gtk::Orientation::Horizontal));
    list.append(&no_guess_row(model));
    list.append(&difficulty_buttons(model));
    list.append(&gtk::Separator::new(gtk::Orientation::Horizontal));
    list.append(&guesses_buttons(model));
    popover
}

/// For a level, or else for a custom board.
fn board_button(model: &GameModel, level: Option<Level>) -> gtk::Button {
    let title = level.map_or_else(|| tr!("Custom…"), boards::level);
    let button = gtk::Button::new();
    let (subtitle, check) = fill(&button, &title);
    match level {
        Some(level) => button.set_detailed_action_name(&format!("win.board::{}", level.id())),
        None => button.set_action_name(Some("win.custom-board")),
    }
    model.bind(&["rules", "settings"], &button, move |button, model| {
        let Rules { board, .. } = model.rules().0;
        let is_chosen = board.level() == level;
        let other = level.map_or(model.settings().0.custom_board, Level::board);
        let shown: Board = if is_chosen { board } else { other };
        check.set_visible(is_chosen);
        subtitle.set_label(&boards::dimensions(shown));
        accessible::set_description(button, &subtitle.label());
    });
    button
}

fn no_guess_row(model: &GameModel) -> gtk::Box {
    let switch = gtk::Switch::builder()
        .valign(gtk::Align::Center)
        .action_name("win.no-guess")
        .build();
    accessible::set_label(&switch, &tr!("No Guessing"));
    let subtitle = caption();
    model.bind(&["rules"], &subtitle, |subtitle, model| {
        let difficulty = model.rules().0.dealing.difficulty();
        subtitle.set_label(&boards::difficulty_meaning(difficulty));
    });
    let row = row(&tr!("No Guessing"), &subtitle, &switch);
    row.add_css_class("switch-row");
    row
}

/// They stay out of the way until No Guessing is on.
fn difficulty_buttons(model: &GameModel) -> gtk::Box {
    let buttons = gtk::Box::builder()
        .css_classes(["linked", "choices"])
        .accessible_role(gtk::AccessibleRole::Group)
        .build();
    accessible::set_label(&buttons, &tr!("Difficulty"));
    for choice in [None].into_iter().chain(Difficulty::ALL.map(Some)) {
        let button = gtk::ToggleButton::with_label(&boards::difficulty(choice));
        let meaning = boards::difficulty_meaning(choice);
        button.set_tooltip_text(Some(&meaning));
        accessible::set_description(&button, &meaning);
        let action = format!("win.difficulty::{}", Difficulty::choice_id(choice));
        button.set_detailed_action_name(&action);
        button.set_hexpand(true);
        buttons.append(&button);
    }
    let shown = model.bind_property("no-guess", &buttons, "visible");
    shown.sync_create().build();
    buttons
}

fn guesses_buttons(model: &GameModel) -> gtk::Box {
    let buttons = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .accessible_role(gtk::AccessibleRole::Group)
        .build();
    accessible::set_label(&buttons, &tr!("Guesses"));
    let heading = gtk::Label::builder().label(tr!("Guesses")).xalign(0.0);
    buttons.append(&heading.css_classes(["caption-heading"]).build());
    for guesses in Guesses::ALL {
        let button = gtk::ToggleButton::new();
        let (subtitle, check) = fill(&button, &boards::guesses(guesses));
        subtitle.set_label(&boards::guesses_meaning(guesses));
        accessible::set_description(&button, &subtitle.label());
        button.set_detailed_action_name(&format!("win.guesses::{}", guesses.id()));
        model.bind(&["rules"], &check, move |check, model| {
            check.set_opacity(f64::from(model.rules().0.guesses == guesses));
        });
        buttons.append(&button);
    }
    buttons
}

/// Gives a button its title, and returns the subtitle and the check mark beside it.
fn fill(button: &impl IsA<gtk::Button>, title: &str) -> (gtk::Label, gtk::Image) {
    let check = gtk::Image::builder().icon_name("object-select-symbolic");
    let check = check.accessible_role(gtk::AccessibleRole::Presentation);
    let (button, subtitle, check) = (button.as_ref(), caption(), check.build());
    button.set_css_classes(&["flat", "choice"]);
    button.set_child(Some(&row(title, &subtitle, &check)));
    accessible::set_label(button, title);
    (subtitle, check)
}

fn caption() -> gtk::Label {
    let label = gtk::Label::builder().xalign(0.0);
    label.css_classes(["caption", "figure-name"]).build()
}

fn row(title: &str, subtitle: &gtk::Label, end: &impl IsA<gtk::Widget>) -> gtk::Box {
    let texts = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .hexpand(true)
        .build();
    texts.append(&gtk::Label::builder().label(title).xalign(0.0).build());
    texts.append(subtitle);
    let row = gtk::Box::new(gtk::Orientation::Horizontal, 18);
    row.append(&texts);
    row.append(end);
    row
}
