//! The row of buttons under a note, with its next actions.

use gtk::prelude::*;

use super::note::Note;
use crate::ui::actions::WindowAction;
use crate::ui::compat::accessible;
use crate::ui::layout::Rows;

pub(super) fn show(row: &Rows, note: &Note, old: &Note) {
    if old.offers != note.offers {
        fill(row, &note.offers);
    }
    if let Some(last) = row.last_child() {
        let (class, other) = match note.suggests_last_offer {
            true => ("suggested-action", "flat"),
            false => ("flat", "suggested-action"),
        };
        last.set_tooltip_text(note.caution.as_deref());
        accessible::set_description(&last, note.caution.as_deref().unwrap_or_default());
        last.add_css_class(class);
        last.remove_css_class(other);
    }
}

/// The buttons are reused from the end, so the one that goes on keeps the pointer and the focus.
fn fill(row: &Rows, offers: &[(String, WindowAction)]) {
    let mut buttons = std::iter::successors(row.last_child(), WidgetExt::prev_sibling)
        .filter_map(|child| child.downcast::<gtk::Button>().ok())
        .collect::<Vec<_>>()
        .into_iter();
    for (label, action) in offers.iter().rev() {
        let button = buttons.next().unwrap_or_else(|| {
            let button = gtk::Button::builder()
                .focus_on_click(false)
                .css_classes(["flat"])
                .build();
            button.insert_after(row, gtk::Widget::NONE);
            button
        });
        button.set_child(Some(&content(label, *action, offers.len())));
        button.set_action_name(Some(action.name()));
        accessible::name_button(&button, label);
    }
    buttons.for_each(|button| button.unparent());
}

fn content(label: &str, action: WindowAction, of_how_many: usize) -> gtk::Box {
    let content = gtk::Box::builder()
        .spacing(6)
        .halign(gtk::Align::Center)
        .build();
    let icon = match action {
        WindowAction::Undo => Some("game-undo-symbolic"),
        WindowAction::Hint => Some("game-hint-symbolic"),
        _ => None,
    };
    if let Some(icon) = icon.filter(|_| of_how_many < 3) {
        let image = gtk::Image::builder().icon_name(icon);
        content.append(
            &image
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build(),
        );
    }
    content.append(&gtk::Label::new(Some(label)));
    content
}
