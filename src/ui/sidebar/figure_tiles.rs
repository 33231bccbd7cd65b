//! A result's further figures, each with its name under it and its meaning as a tooltip.

use gtk::prelude::*;

use crate::ui::compat::accessible;
use crate::wording::terms::Term;

const COLUMNS: i32 = 3;

/// Reuses its labels, as a replay changes them many times a second.
pub(super) fn show(grid: &gtk::Grid, figures: &[Term], old: &[Term]) {
    let names = |figures: &[Term]| Vec::from_iter(figures.iter().map(|figure| figure.name.clone()));
    if names(figures) != names(old) {
        while let Some(tile) = grid.first_child() {
            grid.remove(&tile);
        }
        for (index, figure) in (0..).zip(figures) {
            grid.attach(&tile(figure), index % COLUMNS, index / COLUMNS, 1, 1);
        }
    }
    let tiles = std::iter::successors(grid.first_child(), WidgetExt::next_sibling);
    for (tile, figure) in tiles.zip(figures) {
        if let Some(value) = tile.first_child().and_downcast::<gtk::Label>() {
            value.set_label(figure.shown());
        }
    }
}

fn tile(figure: &Term) -> gtk::Box {
    let label = |classes: [&str; 2]| {
        let label = gtk::Label::builder().css_classes(classes);
        label.ellipsize(gtk::pango::EllipsizeMode::End).build()
    };
    let (value, name) = (
        label(["numeric", "heading"]),
        label(["caption", "figure-name"]),
    );
    name.set_label(&figure.name);
    accessible::set_description(&name, &figure.meaning);
    let tile = gtk::Box::new(gtk::Orientation::Vertical, 0);
    tile.set_hexpand(true);
    tile.set_tooltip_text(Some(&figure.meaning));
    tile.append(&value);
    tile.append(&name);
    tile
}
