//! A plot of wins or ratings in the order of play: a mark for each, and a line for their course.

use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::graphene;

use super::drawing::Drawing;
use crate::app::statistics::{Measure, Series};
use crate::wording::plots;

/// The height, in lines of text, so that the plot grows with the font.
const LINES: i32 = 20;
const LINES_OF_RATINGS: i32 = 11;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Plot {
        pub(super) series: RefCell<Series>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Plot {
        const NAME: &str = "MinesweeperPlot";
        type Type = super::Plot;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("plot");
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    impl ObjectImpl for Plot {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_has_tooltip(true);
        }
    }

    impl WidgetImpl for Plot {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let (_, line) = self.obj().create_pango_layout(Some("0")).pixel_size();
            let size = match orientation {
                gtk::Orientation::Horizontal => 0,
                _ if self.series.borrow().measure == Measure::Rating => LINES_OF_RATINGS * line,
                _ => LINES * line,
            };
            (size, size, -1, -1)
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            Drawing::new(self.obj().upcast_ref(), &self.series.borrow()).paint(snapshot);
        }

        fn query_tooltip(&self, x: i32, y: i32, keyboard: bool, tooltip: &gtk::Tooltip) -> bool {
            let (plot, series) = (self.obj(), self.series.borrow());
            let pointer = graphene::Point::new(x as f32, y as f32);
            let near = Drawing::new(plot.upcast_ref(), &series).point_near(pointer);
            let text = near.filter(|_| !keyboard).map(plots::point);
            tooltip.set_text(text.as_deref());
            text.is_some()
        }
    }
}

glib::wrapper! {
    pub struct Plot(ObjectSubclass<imp::Plot>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Plot {
    pub(in crate::ui) fn set_series(&self, series: Series) {
        self.imp().series.replace(series);
        self.queue_resize();
    }
}
