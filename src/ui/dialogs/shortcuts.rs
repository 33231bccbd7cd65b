//! The window that lists the keys. GTK's own logs warnings, and has no name for a screen reader.

use adw::prelude::*;

use super::key_row;
use crate::app::Settings;
use crate::app::keys::{Key, Keymap, Stroke};
use crate::i18n::tr;
use crate::ui::actions::Group;
use crate::ui::board::BoardKey;
use crate::ui::compat;
use crate::ui::keyboard::{self, Control};
use crate::ui::listening::EarKey;
use crate::wording::listening::direction;

pub fn shortcuts(settings: &Settings) -> adw::PreferencesWindow {
    let (page, keymap) = (adw::PreferencesPage::new(), keyboard::keymap(settings));
    for group in Group::ALL {
        let list = adw::PreferencesGroup::builder()
            .title(group.title())
            .css_classes(["shortcut-list"])
            .build();
        let controls = Control::all().filter(|control| control.group() == group);
        let lines = controls.filter_map(|control| line(control, &keymap));
        for (label, keys) in widget_key(group).into_iter().chain(lines) {
            if !keys.is_empty() {
                let (row, caps) = key_row::new(&label);
                key_row::show(&row, &caps, &keys);
                list.add(&row);
            }
        }
        page.add(&list);
    }
    let window = adw::PreferencesWindow::builder().title(tr!("Keyboard Shortcuts"));
    let window = window.search_enabled(false).default_width(560);
    let window = window.default_height(640).build();
    window.add(&page);
    compat::free_groups_with(&window);
    window
}

/// The four directions share a line.
fn line(control: Control, keymap: &Keymap<Control>) -> Option<(String, Vec<Stroke>)> {
    use BoardKey::*;
    match control {
        Control::Board(Left) => {
            let first = |way| keymap.keys(Control::Board(way)).first().copied();
            Some((
                tr!("Move"),
                [Up, Left, Down, Right]
                    .into_iter()
                    .filter_map(first)
                    .collect(),
            ))
        }
        Control::Board(Right | Up | Down) => None,
        Control::Ear(EarKey::Neighbour(way)) => {
            let label = tr!(
                "{direction}: Read, Open with Ctrl, Flag with Alt",
                direction = direction(way)
            );
            Some((label, keymap.keys(control).to_vec()))
        }
        _ => Some((control.label(), keymap.keys(control).to_vec())),
    }
}

/// A key that a widget takes itself.
fn widget_key(group: Group) -> Option<(String, Vec<Stroke>)> {
    let (label, key) = match group {
        Group::Replay => (tr!("Play or Pause"), "space"),
        Group::General => (tr!("Main Menu"), "F10"),
        _ => return None,
    };
    Some((label, vec![Stroke::plain(Key::Named(key))]))
}
