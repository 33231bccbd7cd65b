//! Containers that fit text of any size and language into its room, without cutting it.

mod columns;
pub(super) mod report;
mod rows;
mod scroller;
mod shrink;

use gtk::prelude::*;

pub(super) use columns::Columns;
pub(super) use rows::{Rows, WIDEST_ROW};
pub(super) use scroller::Scroller;
pub(super) use shrink::Shrink;

pub(super) fn children(widget: &impl IsA<gtk::Widget>) -> impl Iterator<Item = gtk::Widget> {
    std::iter::successors(widget.first_child(), WidgetExt::next_sibling)
}

/// Calls `prepare` with each window that is made from now on, GTK's own too.
pub(super) fn on_each_window(prepare: impl Fn(&gtk::Window) + 'static) {
    gtk::Window::toplevels().connect_items_changed(move |windows, first, _, added| {
        let new = (first..first + added).filter_map(|index| windows.item(index).and_downcast());
        new.for_each(|window| prepare(&window));
    });
}

pub(super) fn remove_children(widget: &impl IsA<gtk::Widget>) {
    while let Some(child) = widget.first_child() {
        child.unparent();
    }
}

/// Sets the text so that no line ends between a number and a unit of one letter, as in "9.5 s".
pub(super) fn set_prose(label: &gtk::Label, text: &str) {
    let attributes = gtk::pango::AttrList::new();
    for (space, _) in text.match_indices(' ') {
        let unit = text[space + 1..]
            .split(|it: char| !it.is_alphabetic())
            .next();
        if let Some(unit) = unit.filter(|unit| unit.chars().count() == 1)
            && text[..space].ends_with(|it: char| it.is_ascii_digit())
        {
            let mut whole = gtk::pango::AttrInt::new_allow_breaks(false);
            whole.set_start_index(space as u32 - 1);
            whole.set_end_index((space + 1 + unit.len()) as u32);
            attributes.insert(whole);
        }
    }
    label.set_label(text);
    label.set_attributes(Some(&attributes));
}

/// Shows what is chosen in a list of strings, smaller where its room is narrow.
pub(super) fn chosen_words(ellipsis: gtk::pango::EllipsizeMode) -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_setup(move |_, item| {
        if let Some(item) = item.downcast_ref::<gtk::ListItem>() {
            let label = gtk::Label::builder()
                .ellipsize(ellipsis)
                .xalign(0.0)
                .build();
            item.property_expression("item")
                .chain_property::<gtk::StringObject>("string")
                .bind(&label, "label", gtk::Widget::NONE);
            item.set_child(Some(&Shrink::new(&label)));
        }
    });
    factory
}

pub(super) fn least_width(widget: &impl IsA<gtk::Widget>) -> i32 {
    widget.measure(gtk::Orientation::Horizontal, -1).0
}

/// The least and the natural height at this width, or at the least width if that is more.
pub(super) fn heights(widget: &impl IsA<gtk::Widget>, width: i32) -> (i32, i32) {
    let (least, natural, ..) =
        widget.measure(gtk::Orientation::Vertical, width.max(least_width(widget)));
    (least, natural)
}

/// Gives `child` at least its least size, in the mirrored place for a right-to-left language.
pub(super) fn place(child: &impl IsA<gtk::Widget>, area: gtk::Allocation, parent_width: i32) {
    if child.should_layout() {
        let width = area.width().max(least_width(child));
        let height = area.height().max(heights(child, width).0);
        let x = match child.direction() {
            gtk::TextDirection::Rtl => parent_width - area.x() - width,
            _ => area.x(),
        };
        child.size_allocate(&gtk::Allocation::new(x, area.y(), width, height), -1);
    }
}
