//! With `G_MESSAGES_DEBUG=layout`, logs the texts of each frame, and those that are cut.
//! Translators and the window tests read it, as no accessibility interface tells of an ellipsis.

use std::cell::RefCell;

use gtk::prelude::*;

use super::children;

const DOMAIN: &str = "layout";
/// From here on come the scripts whose lines may break between any two letters.
const FIRST_IDEOGRAPH: char = '\u{2e80}';

pub fn start() {
    if std::env::var("G_MESSAGES_DEBUG").is_ok_and(|names| names.contains(DOMAIN)) {
        super::on_each_window(|window| _ = window.connect_realize(|it| follow(it.upcast_ref())));
    }
}

fn follow(window: &gtk::Widget) {
    let Some(clock) = window.frame_clock() else {
        return;
    };
    let (window, last) = (window.downgrade(), RefCell::new(String::new()));
    clock.connect_after_paint(move |_| {
        let line = window.upgrade().map(|it| describe(&it)).unwrap_or_default();
        if last.replace(line.clone()) != line {
            glib::g_message!(DOMAIN, "{line}");
        }
    });
}

fn describe(window: &gtk::Widget) -> String {
    let (mut shown, mut cut, mut waiting) = (Vec::new(), Vec::new(), vec![window.clone()]);
    while let Some(widget) = waiting.pop() {
        waiting.extend(children(&widget).filter(WidgetExt::is_mapped));
        if let Ok(label) = widget.downcast::<gtk::Label>() {
            let text = label.text().replace('\n', " ");
            if label.layout().is_ellipsized() || breaks_a_word(&label) || sticks_out(&label) {
                cut.push(text.clone());
            }
            shown.push(text);
        }
    }
    let (width, shown, cut) = (window.width(), shown.join("|"), cut.join("|"));
    format!("width {width}; shown |{shown}|; cut |{cut}|")
}

fn breaks_a_word(label: &gtk::Label) -> bool {
    let (layout, is_letter) = (label.layout(), |c: char| {
        c.is_alphanumeric() && c < FIRST_IDEOGRAPH
    });
    let text = layout.text();
    layout.lines_readonly().iter().any(|line| {
        let (before, after) = text.split_at(line.start_index() as usize);
        before.ends_with(is_letter) && after.starts_with(is_letter)
    })
}

/// Whether it leaves its window, or its menu is wider than that. What scrolls may lie lower.
fn sticks_out(label: &gtk::Label) -> bool {
    let (Some(surface), Some(window)) = (label.native(), label.root()) else {
        return false;
    };
    let scrolls = label.ancestor(gtk::ScrolledWindow::static_type()).is_some();
    label.compute_bounds(&surface).is_some_and(|at| {
        let is_low = !scrolls && at.y() + at.height() > surface.height() as f32;
        is_low || at.x() + at.width() > surface.width() as f32 || surface.width() > window.width()
    })
}
