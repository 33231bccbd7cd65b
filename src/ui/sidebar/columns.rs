//! Two children, side by side where both have room, and else one above the other.

use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

/// The least width at which they stand side by side.
const WIDE: i32 = 420;
/// The first one's share of the width then.
const FIRST_SHARE: f64 = 0.44;
const GAP_ACROSS: i32 = 12;
const GAP_DOWN: i32 = 6;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Columns;

    #[glib::object_subclass]
    impl ObjectSubclass for Columns {
        const NAME: &str = "MinesweeperColumns";
        type Type = super::Columns;
        type ParentType = gtk::Widget;
    }

    impl ObjectImpl for Columns {
        fn dispose(&self) {
            while let Some(child) = self.obj().first_child() {
                child.unparent();
            }
        }
    }

    impl WidgetImpl for Columns {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: gtk::Orientation, width: i32) -> (i32, i32, i32, i32) {
            let length = match orientation {
                Horizontal => self.children().map(|child| least_width(&child)).max(),
                // Without a width, GTK asks for the least height at any.
                _ if width < 0 => self
                    .children()
                    .map(|child| child.measure(Vertical, -1).0)
                    .max(),
                _ => self
                    .places(width)
                    .iter()
                    .map(|(_, at)| at.y() + at.height())
                    .max(),
            };
            (length.unwrap_or(0), length.unwrap_or(0), -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            let is_mirrored = self.obj().direction() == gtk::TextDirection::Rtl;
            for (child, mut place) in self.places(width) {
                if place.width() < width {
                    place.set_height(height.max(place.height()));
                }
                if is_mirrored {
                    place.set_x(width - place.x() - place.width());
                }
                child.size_allocate(&place, -1);
            }
        }
    }

    impl Columns {
        fn children(&self) -> impl Iterator<Item = gtk::Widget> {
            std::iter::successors(self.obj().first_child(), WidgetExt::next_sibling)
                .filter(WidgetExt::should_layout)
        }

        fn places(&self, width: i32) -> Vec<(gtk::Widget, gtk::Allocation)> {
            let first = (f64::from(width) * FIRST_SHARE) as i32;
            let widths = [first, width - first - GAP_ACROSS];
            let is_wide = width >= WIDE
                && self.children().count() == 2
                && (self.children().zip(widths)).all(|(child, width)| least_width(&child) <= width);
            let (widths, mut x, mut y) = (if is_wide { widths } else { [width; 2] }, 0, 0);
            let place = |(child, width): (gtk::Widget, i32)| {
                let height = child.measure(Vertical, width.max(least_width(&child))).1;
                let place = gtk::Allocation::new(x, y, width, height);
                match is_wide {
                    true => x += width + GAP_ACROSS,
                    false => y += height + GAP_DOWN,
                }
                (child, place)
            };
            self.children().zip(widths).map(place).collect()
        }
    }
}

glib::wrapper! {
    pub struct Columns(ObjectSubclass<imp::Columns>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

fn least_width(widget: &gtk::Widget) -> i32 {
    widget.measure(Horizontal, -1).0
}
