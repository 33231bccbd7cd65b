//! The popover that picks the level, with the No Guessing switch beside it.

use gtk::prelude::*;

use crate::app::Settings;
use crate::game::{Board, Level};
use crate::i18n::tr;
use crate::ui::compat::accessible;
use crate::wording::boards;

/// It is made anew each time that it opens, so it only has to show `settings` as they are.
pub(super) fn build(settings: &Settings) -> gtk::Popover {
    let list = gtk::Box::new(gtk::Orientation::Vertical, 0);
    let popover = gtk::Popover::builder()
        .child(&list)
        .css_classes(["board-menu"])
        .build();
    let add = |title: String, board: Board, is_chosen: bool| {
        let check = gtk::Image::builder().icon_name("object-select-symbolic");
        let check = check
            .accessible_role(gtk::AccessibleRole::Presentation)
            .visible(is_chosen);
        let subtitle = boards::dimensions(board);
        let button = gtk::Button::builder().css_classes(["flat"]);
        let button = button
            .child(&row(&title, &subtitle, &check.build()))
            .build();
        accessible::set_label(&button, &title);
        accessible::set_description(&button, &subtitle);
        list.append(&button);
        button.connect_clicked(glib::clone!(
            #[weak]
            popover,
            move |_| popover.popdown()
        ));
        button
    };
    for level in Level::ALL {
        let button = add(
            boards::level(level),
            level.board(),
            settings.board == level.board(),
        );
        button.set_action_target(Some(level.id()));
        button.set_action_name(Some("win.board"));
    }
    let is_custom = settings.board.level().is_none();
    let custom = if is_custom {
        settings.board
    } else {
        settings.custom_board
    };
    add(tr!("Custom…"), custom, is_custom).set_action_name(Some("win.custom-board"));

    let switch = gtk::Switch::builder()
        .valign(gtk::Align::Center)
        .action_name("win.no-guess")
        .build();
    accessible::set_label(&switch, &tr!("No Guessing"));
    let switch_row = row(
        &tr!("No Guessing"),
        &tr!("Logic alone clears the board"),
        &switch,
    );
    switch_row.add_css_class("switch-row");
    list.append(&gtk::Separator::new(gtk::Orientation::Horizontal));
    list.append(&switch_row);
    popover
}

fn row(title: &str, subtitle: &str, end: &impl IsA<gtk::Widget>) -> gtk::Box {
    let texts = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .hexpand(true)
        .build();
    texts.append(&gtk::Label::builder().label(title).xalign(0.0).build());
    let subtitle = gtk::Label::builder().label(subtitle).xalign(0.0);
    texts.append(&subtitle.css_classes(["caption", "figure-name"]).build());
    let row = gtk::Box::new(gtk::Orientation::Horizontal, 18);
    row.append(&texts);
    row.append(end);
    row
}
