//! A row that shows keys as caps, for the list of shortcuts and the preferences.

use adw::prelude::*;

use crate::app::keys::{Key, Stroke};
use crate::i18n::tr;
use crate::ui::compat::{self, accessible};
use crate::ui::keyboard::strokes;
use crate::ui::layout::Shrink;

pub(super) fn new(label: &str) -> (adw::ActionRow, gtk::ShortcutLabel) {
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .title(label)
        .build();
    compat::keep_words_whole(&row);
    let caps = gtk::ShortcutLabel::builder().disabled_text(tr!("No key"));
    let caps = caps.valign(gtk::Align::Center).build();
    row.add_suffix(&Shrink::new(&caps));
    (row, caps)
}

pub(super) fn show(row: &adw::ActionRow, caps: &gtk::ShortcutLabel, keys: &[Stroke]) {
    let accelerators = Vec::from_iter(keys.iter().copied().map(strokes::accelerator));
    caps.set_accelerator(&accelerators.join(" "));
    spell_out(caps);
    let spoken = if keys.is_empty() {
        tr!("No key")
    } else {
        strokes::names(keys)
    };
    accessible::name_button(row, &format!("{}: {spoken}", row.title()));
}

/// GTK draws Space and Return as tiny signs, and Page Up as "Page_Up".
fn spell_out(caps: &gtk::ShortcutLabel) {
    let children = std::iter::successors(caps.first_child(), WidgetExt::next_sibling);
    for cap in children.filter_map(|child| child.downcast::<gtk::Label>().ok()) {
        let name = |key| strokes::name(Stroke::plain(Key::Named(key)));
        cap.set_text(&match cap.text().as_str() {
            "␣" => name("space"),
            "⏎" => name("Return"),
            "_" => continue,
            text => text.replace('_', " "),
        });
    }
}
