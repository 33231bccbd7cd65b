//! The window that lists the keys. GTK's own logs warnings, and has no name for a screen reader.

use adw::prelude::*;

use crate::i18n::tr;
use crate::ui::actions::{Group, WindowAction};
use crate::ui::compat::accessible;

pub(crate) fn shortcuts() -> adw::PreferencesWindow {
    let page = adw::PreferencesPage::new();
    for (group, title) in [
        (Group::Board, tr!("Board")),
        (Group::Game, tr!("Game")),
        (Group::Files, tr!("Files")),
        (Group::Speech, tr!("Screen Reader")),
        (Group::Replay, tr!("Replay")),
        (Group::General, tr!("General")),
    ] {
        let list = adw::PreferencesGroup::builder().title(title).build();
        let actions = WindowAction::ALL
            .iter()
            .filter(|action| action.group() == group);
        let listed = actions.map(|action| (action.label(), action.keys().join(" ")));
        for (label, keys) in widget_keys(group).into_iter().chain(listed) {
            if !keys.is_empty() {
                list.add(&row(&label, &keys));
            }
        }
        page.add(&list);
    }
    let window = adw::PreferencesWindow::builder().title(tr!("Keyboard Shortcuts"));
    let window = window.search_enabled(false).default_width(560).build();
    window.add(&page);
    window
}

/// The keys that a widget takes itself.
fn widget_keys(group: Group) -> Vec<(String, String)> {
    let keys = match group {
        Group::Board => vec![
            (tr!("Move"), "Left Right Up Down"),
            (tr!("Start or End of the Row"), "Home End"),
            (tr!("Top or Bottom of the Column"), "Page_Up Page_Down"),
            (
                tr!("Open the Cell, or a Number’s Neighbours"),
                "space Return",
            ),
        ],
        Group::Replay => vec![(tr!("Play or Pause"), "space")],
        Group::General => vec![(tr!("Main Menu"), "F10")],
        _ => Vec::new(),
    };
    keys.into_iter()
        .map(|(label, keys)| (label, keys.to_owned()))
        .collect()
}

fn row(label: &str, keys: &str) -> adw::ActionRow {
    let row = adw::ActionRow::builder()
        .title(label)
        .use_markup(false)
        .build();
    let caps = gtk::ShortcutLabel::builder()
        .accelerator(keys)
        .valign(gtk::Align::Center);
    row.add_suffix(&caps.build());
    let parsed = keys.split(' ').filter_map(gtk::accelerator_parse);
    let spoken = parsed.map(|(key, modifiers)| gtk::accelerator_get_label(key, modifiers));
    accessible::name_button(
        &row,
        &format!("{label}: {}", Vec::from_iter(spoken).join(", ")),
    );
    row
}
