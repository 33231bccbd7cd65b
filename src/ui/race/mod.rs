//! A race's bar, and its result. The player is always blue, and the rival grey.

mod bar;
pub(super) mod result;

use gtk::gdk;
use gtk::prelude::*;

pub(super) use bar::new as bar;

/// The player's colour, which is the widget's own, and the rival's, which is its parent's.
fn colours(widget: &gtk::Widget) -> [gdk::RGBA; 2] {
    let own = widget.style_context().color();
    let ink = (widget.parent()).map_or(own, |parent| parent.style_context().color());
    [own, ink.with_alpha(0.55)]
}

/// A name of any length, which takes no more room than this many letters.
fn name_label(letters: i32) -> gtk::Label {
    gtk::Label::builder()
        .ellipsize(gtk::pango::EllipsizeMode::End)
        .single_line_mode(true)
        .max_width_chars(letters)
        .build()
}
