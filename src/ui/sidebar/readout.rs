//! An icon and a figure, drawn as large as their room allows.
//!
//! Unlike a label's, its new text does not lay the window out again.

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, graphene, gsk, pango};

/// The icon's side and the gap after it, as shares of the font's size.
const ICON: f32 = 0.72;
const ICON_GAP: f32 = 0.3;
/// The font's size, as a share of the height.
const FONT: f32 = 0.82;
/// The width of a digit, as a share of the font's size.
const DIGIT: f32 = 0.6;
/// A fraction's size, as a share of the font's.
const FRACTION: f32 = 0.6;

/// The side, the scale and the colour that an icon was drawn for.
type IconKey = (i32, i32, gdk::RGBA);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Readout)]
    pub struct Readout {
        #[property(get, set)]
        icon_name: RefCell<String>,
        pub(super) text: RefCell<String>,
        /// Follows the text, in smaller digits.
        pub(super) fraction: RefCell<String>,
        icon: RefCell<Option<(IconKey, gsk::RenderNode)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Readout {
        const NAME: &str = "MinesweeperReadout";
        type Type = super::Readout;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("readout");
            class.set_accessible_role(gtk::AccessibleRole::Label);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Readout {}

    impl WidgetImpl for Readout {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let (widget, text) = (self.obj(), self.text.borrow());
            let (width, height) = (widget.width() as f32, widget.height() as f32);
            // Both gauges have one size, until a text is longer than `10:00`.
            let fraction = self.fraction.borrow();
            let digits = (text.len() as f32 - 0.5 + fraction.len() as f32 * FRACTION).max(4.5);
            let size = (height * FONT).min(width / (digits * DIGIT + ICON + ICON_GAP));
            let layout = widget.create_pango_layout(Some(&format!("{text}{fraction}")));
            let attributes = pango::AttrList::new();
            for (start, size) in [(0, size), (text.len(), size * FRACTION)] {
                let mut size = pango::AttrSize::new_size_absolute(size as i32 * pango::SCALE);
                size.set_start_index(start as u32);
                attributes.insert(size);
            }
            attributes.insert(pango::AttrFontFeatures::new("tnum"));
            layout.set_attributes(Some(&attributes));
            let (text_width, text_height) = layout.pixel_size();
            let (icon_side, before) = ((size * ICON).round(), size * (ICON + ICON_GAP));
            let left = ((width - before - text_width as f32) / 2.0).round();
            let colour = widget.style_context().color();
            let at = |x: f32, own_height: f32| {
                snapshot.save();
                snapshot.translate(&graphene::Point::new(
                    x,
                    ((height - own_height) / 2.0).round(),
                ));
            };
            at(left + before.round(), text_height as f32);
            snapshot.append_layout(&layout, &colour);
            snapshot.restore();
            at(left, icon_side);
            let dim = colour.with_alpha(colour.alpha() * 0.7);
            self.icon_node(icon_side as i32, dim)
                .inspect(|icon| snapshot.append_node(icon));
            snapshot.restore();
        }
    }

    impl Readout {
        /// The same node as last time, so that a new figure does not repaint the icon.
        fn icon_node(&self, side: i32, colour: gdk::RGBA) -> Option<gsk::RenderNode> {
            let key = (side, self.obj().scale_factor(), colour);
            let kept = self.icon.take().filter(|(drawn_for, _)| *drawn_for == key);
            let node = kept.map(|(_, node)| node).or_else(|| {
                let snapshot = gtk::Snapshot::new();
                self.icon(side).snapshot_symbolic(
                    &snapshot,
                    side.into(),
                    side.into(),
                    &[colour; 4],
                );
                snapshot.to_node()
            })?;
            self.icon.replace(Some((key, node.clone())));
            Some(node)
        }

        /// In the next size that it was rendered for, so that it is never enlarged.
        fn icon(&self, side: i32) -> gtk::IconPaintable {
            let widget = self.obj();
            gtk::IconTheme::for_display(&widget.display()).lookup_icon(
                &self.icon_name.borrow(),
                &[],
                (side + 15) / 16 * 16,
                widget.scale_factor(),
                gtk::TextDirection::Ltr,
                gtk::IconLookupFlags::empty(),
            )
        }
    }
}

glib::wrapper! {
    pub struct Readout(ObjectSubclass<imp::Readout>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Readout {
    /// Returns whether the text is another.
    pub(super) fn show_text(&self, text: String) -> bool {
        let is_new = *self.imp().text.borrow() != text;
        if is_new {
            self.imp().text.replace(text);
            self.queue_draw();
        }
        is_new
    }

    pub(super) fn show_fraction(&self, fraction: String) {
        if self.imp().fraction.replace(fraction.clone()) != fraction {
            self.queue_draw();
        }
    }
}
