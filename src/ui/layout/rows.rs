//! Children side by side, in as many rows as it takes for each to show whole.

use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{children, heights, least_width, place};

/// A row of buttons is no wider, however large the window.
pub const WIDEST_ROW: i32 = 480;
const GAP: i32 = 6;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Rows;

    #[glib::object_subclass]
    impl ObjectSubclass for Rows {
        const NAME: &str = "MinesweeperRows";
        type Type = super::Rows;
        type ParentType = gtk::Widget;
    }

    impl ObjectImpl for Rows {
        fn dispose(&self) {
            super::super::remove_children(&*self.obj());
        }
    }

    impl WidgetImpl for Rows {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: gtk::Orientation, width: i32) -> (i32, i32, i32, i32) {
            let shown = self.shown();
            if orientation == Horizontal {
                let natural = shown.iter().map(|it| it.measure(Horizontal, -1).1 + GAP);
                let least = shown.iter().map(least_width).max().unwrap_or(0);
                return (least, least.max(natural.sum::<i32>() - GAP), -1, -1);
            }
            let height = match width {
                ..0 => shown.iter().map(|it| it.measure(Vertical, -1).0).max(),
                _ => (self.places(width).last()).map(|(_, at)| at.y() + at.height()),
            };
            (height.unwrap_or(0), height.unwrap_or(0), -1, -1)
        }

        fn size_allocate(&self, width: i32, _height: i32, _baseline: i32) {
            for (child, area) in self.places(width) {
                place(&child, area, width);
            }
        }
    }

    impl Rows {
        fn shown(&self) -> Vec<gtk::Widget> {
            Vec::from_iter(children(&*self.obj()).filter(WidgetExt::should_layout))
        }

        fn places(&self, width: i32) -> Vec<(gtk::Widget, gtk::Allocation)> {
            let shown = self.shown();
            let natural = Vec::from_iter(shown.iter().map(|it| it.measure(Horizontal, -1).1));
            let (mut places, mut y) = (Vec::new(), 0);
            for widths in rows(&natural, width) {
                let row = shown[places.len()..].iter().zip(widths);
                let tallest = row.clone().map(|(child, width)| heights(child, width).1);
                let (mut x, height) = (0, tallest.max().unwrap_or(0));
                for (child, width) in row {
                    places.push((child.clone(), gtk::Allocation::new(x, y, width, height)));
                    x += width + GAP;
                }
                y += height + GAP;
            }
            places
        }
    }
}

glib::wrapper! {
    pub struct Rows(ObjectSubclass<imp::Rows>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

/// The widths in each row. They are equal where that cuts none.
fn rows(mut natural: &[i32], width: i32) -> Vec<Vec<i32>> {
    let spare = |row: &[i32]| width + GAP - row.iter().map(|child| child + GAP).sum::<i32>();
    let mut rows = Vec::new();
    while !natural.is_empty() {
        let count = (2..=natural.len()).rfind(|&count| spare(&natural[..count]) >= 0);
        let (row, rest) = natural.split_at(count.unwrap_or(1));
        let count = row.len() as i32;
        let equal = (width + GAP) / count - GAP;
        rows.push(match row.iter().all(|&child| child <= equal) {
            true => vec![equal; row.len()],
            false => Vec::from_iter(row.iter().map(|child| child + spare(row) / count)),
        });
        natural = rest;
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn children_are_equal_then_unequal_and_then_wrap() {
        assert_eq!(rows(&[40, 90, 40], 312), [[100, 100, 100]]);
        assert_eq!(rows(&[40, 130, 40], 312), [[70, 160, 70]]);
        assert_eq!(rows(&[120; 3], 312), [vec![153, 153], vec![312]]);
        assert_eq!(rows(&[10, 400], 312), [[312]; 2]);
    }
}
