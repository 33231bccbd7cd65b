//! The page of the preferences that lists the keys for play, each to be changed or reset.

use adw::prelude::*;
use glib::clone;

use super::key_prompt::{self, Rebinder};
use super::key_row;
use crate::app::keys::{Freedom, Keymap};
use crate::i18n::tr;
use crate::model::GameModel;
use crate::ui::actions::Group;
use crate::ui::compat::accessible;
use crate::ui::keyboard::{self, Control};

struct Row {
    control: Control,
    row: adw::ActionRow,
    caps: gtk::ShortcutLabel,
    reset: gtk::Button,
}

pub(super) fn fill(
    window: &adw::PreferencesWindow,
    page: &adw::PreferencesPage,
    model: &GameModel,
) {
    let mut rows = Vec::new();
    for group in Group::ALL {
        let is_listed =
            |control: &Control| control.group() == group && control.freedom() != Freedom::Fixed;
        let mut controls = Control::all().filter(is_listed).peekable();
        if controls.peek().is_none() {
            continue;
        }
        let list = adw::PreferencesGroup::builder()
            .title(group.title())
            .build();
        if rows.is_empty() {
            list.set_description(Some(&tr!("Choose a row to change its key")));
        }
        for control in controls {
            let row = Row::new(Rebinder {
                window: window.downgrade(),
                model: model.clone(),
                control,
            });
            list.add(&row.row);
            rows.push(row);
        }
        page.add(&list);
    }
    let reset_all = reset_all_button(window, model);
    let footer = adw::PreferencesGroup::new();
    footer.add(&reset_all);
    page.add(&footer);

    let show = move |model: &GameModel| {
        let keymap = keyboard::keymap(&model.settings().0);
        rows.iter().for_each(|row| row.show(&keymap));
        let has_changes = model.settings().0.keys != Default::default();
        if !has_changes && reset_all.is_focus() {
            rows.last().map(|last| last.row.grab_focus());
        }
        reset_all.set_sensitive(has_changes);
    };
    show(model);
    // The handler holds the rows, so it must not outlive the window.
    let handler = std::cell::Cell::new(Some(model.connect_settings_notify(show)));
    window.connect_unmap(clone!(
        #[weak]
        model,
        move |_| {
            if let Some(handler) = handler.take() {
                model.disconnect(handler);
            }
        }
    ));
}

impl Row {
    fn new(rebinder: Rebinder) -> Self {
        let (control, label) = (rebinder.control, rebinder.control.label());
        let (row, caps) = key_row::new(&label);
        let reset = gtk::Button::builder()
            .icon_name("game-undo-symbolic")
            .tooltip_text(tr!("Reset"))
            .valign(gtk::Align::Center)
            .css_classes(["flat", "image-button"])
            .build();
        accessible::name_button(&reset, &tr!("Reset “{action}”", action = label));
        row.add_suffix(&reset);
        row.set_activatable(true);
        row.connect_activated(clone!(
            #[strong]
            rebinder,
            move |_| rebinder.ask()
        ));
        reset.connect_clicked(move |_| rebinder.reset());
        Self {
            control,
            row,
            caps,
            reset,
        }
    }

    fn show(&self, keymap: &Keymap<Control>) {
        let keys = keymap.keys(self.control);
        key_row::show(&self.row, &self.caps, keys);
        let is_changed = keys != keymap.defaults(self.control);
        if !is_changed && self.reset.is_focus() {
            self.row.grab_focus();
        }
        self.reset.set_visible(is_changed);
    }
}

fn reset_all_button(window: &adw::PreferencesWindow, model: &GameModel) -> gtk::Button {
    let button = gtk::Button::builder()
        .label(tr!("Reset All Keys"))
        .halign(gtk::Align::Center)
        .css_classes(["pill"])
        .build();
    button.connect_clicked(clone!(
        #[weak]
        window,
        #[weak]
        model,
        move |_| {
            let (heading, body) = (
                tr!("Reset All Keys?"),
                tr!("The keys that you chose will be lost."),
            );
            key_prompt::confirm(&window, &heading, &body, &tr!("Reset"), move || {
                model.edit_settings(|settings| settings.keys = Default::default());
            });
        }
    ));
    button
}
