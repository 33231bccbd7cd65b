//! Two children, side by side where both have room, and else one above the other.
//! Where they scroll, a line of text shows whole or not at all.

use gtk::Orientation::{Horizontal, Vertical};
use gtk::graphene::Rect;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{children, heights, least_width, place};

/// The least width at which they stand side by side, in heights of a line of text.
const WIDE: i32 = 20;
/// The first one's share of the width then.
const FIRST_SHARE: f64 = 0.44;
const GAP_ACROSS: i32 = 12;
const GAP_DOWN: i32 = 6;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Columns {
        pub(super) is_stacked: std::cell::Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Columns {
        const NAME: &str = "MinesweeperColumns";
        type Type = super::Columns;
        type ParentType = gtk::Widget;
    }

    impl ObjectImpl for Columns {
        fn dispose(&self) {
            super::super::remove_children(&*self.obj());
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
            for (child, mut area) in self.places(width) {
                if area.width() < width {
                    area.set_height(height.max(area.height()));
                }
                place(&child, area, width);
            }
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let this = self.obj();
            let view = (this.parent()).and_then(|viewport| viewport.compute_bounds(&*this));
            let view = view.filter(|view| view.height() < this.height() as f32);
            for child in self.children() {
                let clip = view.map(|view| whole_lines(&child, this.upcast_ref(), view));
                clip.inspect(|clip| snapshot.push_clip(clip));
                this.snapshot_child(&child, snapshot);
                clip.inspect(|_| snapshot.pop());
            }
        }
    }

    impl Columns {
        fn children(&self) -> impl Iterator<Item = gtk::Widget> {
            Vec::from_iter(children(&*self.obj()).filter(WidgetExt::should_layout)).into_iter()
        }

        fn places(&self, width: i32) -> Vec<(gtk::Widget, gtk::Allocation)> {
            let first = (f64::from(width) * FIRST_SHARE) as i32;
            let widths = [first, width - first - GAP_ACROSS];
            let line = self.obj().create_pango_layout(Some("M")).pixel_size().1;
            let is_wide = !self.is_stacked.get()
                && width >= WIDE * line
                && self.children().count() == 2
                && (self.children().zip(widths)).all(|(child, width)| least_width(&child) <= width);
            let (widths, mut x, mut y) = (if is_wide { widths } else { [width; 2] }, 0, 0);
            let next = |(child, width): (gtk::Widget, i32)| {
                let height = heights(&child, width).1;
                let area = gtk::Allocation::new(x, y, width, height);
                match is_wide {
                    true => x += width + GAP_ACROSS,
                    false => y += height + GAP_DOWN,
                }
                (child, area)
            };
            self.children().zip(widths).map(next).collect()
        }
    }
}

glib::wrapper! {
    pub struct Columns(ObjectSubclass<imp::Columns>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Columns {
    /// Keeps them one above the other at any width.
    pub fn set_stacked(&self, is_stacked: bool) {
        if self.imp().is_stacked.replace(is_stacked) != is_stacked {
            self.queue_resize();
        }
    }
}

/// As much of `view` as holds only whole lines and buttons of `column`, in the places of `frame`.
fn whole_lines(column: &gtk::Widget, frame: &gtk::Widget, view: Rect) -> Rect {
    let spans = spans(column, frame);
    let (mut top, end) = (view.y(), view.y() + view.height());
    // A large first line may reach above the column.
    for &(from, to) in spans.iter().filter(|_| view.y() > 0.0) {
        if from < view.y() - 1.0 {
            top = top.max(to);
        }
    }
    let bottoms = spans.iter().map(|span| span.1);
    let bottom = bottoms.filter(|&to| to <= end + 2.0).fold(top, f32::max);
    Rect::new(view.x(), top, view.width(), bottom - top)
}

/// The top and the bottom of each line, button and figure in `widget`.
fn spans(widget: &gtk::Widget, frame: &gtk::Widget) -> Vec<(f32, f32)> {
    let Some(at) = widget.compute_bounds(frame).filter(|_| widget.is_mapped()) else {
        return Vec::new();
    };
    if let Some(label) = widget.downcast_ref::<gtk::Label>() {
        let (mut lines, mut spans) = (label.layout().iter(), Vec::new());
        let top = at.y() + label.layout_offsets().1 as f32;
        let y = |units: i32| top + (units / gtk::pango::SCALE) as f32;
        while spans.is_empty() || lines.next_line() {
            let (from, to) = lines.line_yrange();
            let ink = lines.line_extents().0;
            spans.push((y(from), y(to.max(ink.y() + ink.height()))));
        }
        spans
    } else if widget.is::<gtk::Button>() || widget.has_css_class("figure") {
        vec![(at.y(), at.y() + at.height())]
    } else {
        Vec::from_iter(children(widget).flat_map(|child| spans(&child, frame)))
    }
}
