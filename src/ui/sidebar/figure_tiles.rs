//! A result's figures, each with its name under it and its meaning as a tooltip.

use gtk::prelude::*;

use crate::ui::compat::accessible;
use crate::ui::layout::{self, Rows};
use crate::wording::terms::Term;

/// Reuses its labels, as a replay changes them many times a second.
pub(super) fn show(grid: &Rows, figures: &[Term], old: &[Term]) {
    let names = |figures: &[Term]| Vec::from_iter(figures.iter().map(|figure| figure.name.clone()));
    if names(figures) != names(old) {
        layout::remove_children(grid);
        for figure in figures {
            tile(figure).set_parent(grid);
        }
    }
    for (tile, figure) in layout::children(grid).zip(figures) {
        if let Some(value) = tile.first_child().and_downcast::<gtk::Label>() {
            value.set_label(figure.shown());
        }
    }
}

fn tile(figure: &Term) -> gtk::Box {
    let label = |classes: [&str; 2]| gtk::Label::builder().css_classes(classes).build();
    let (value, name) = (
        label(["numeric", "heading"]),
        label(["caption", "figure-name"]),
    );
    name.set_label(&figure.name);
    accessible::set_description(&name, &figure.meaning);
    let tile = gtk::Box::new(gtk::Orientation::Vertical, 0);
    tile.add_css_class("figure");
    tile.set_tooltip_text(Some(&figure.meaning));
    tile.append(&value);
    tile.append(&name);
    tile
}
