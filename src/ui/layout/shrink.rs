//! Draws its child smaller where its room is too narrow, for text that has only one line.

use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{graphene, gsk};

/// Smaller text could not be read, so from here on the child has to shorten it.
const LEAST_SCALE: f32 = 0.55;
/// A child that cannot shorten its text keeps this many pixels, so that only a large one shrinks.
const NARROW: i32 = 130;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Shrink;

    #[glib::object_subclass]
    impl ObjectSubclass for Shrink {
        const NAME: &str = "MinesweeperShrink";
        type Type = super::Shrink;
        type ParentType = gtk::Widget;
    }

    impl ObjectImpl for Shrink {
        fn dispose(&self) {
            super::super::remove_children(&*self.obj());
        }
    }

    impl WidgetImpl for Shrink {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let child = self.obj().first_child();
            let (least, natural, ..) = child.map_or((0, 0, 0, 0), |it| it.measure(orientation, -1));
            let shrunk = (least as f32 * LEAST_SCALE).ceil() as i32;
            match orientation {
                Horizontal => (shrunk.max(least.min(NARROW)), natural, -1, -1),
                _ => (least, natural, -1, -1),
            }
        }

        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            let Some(child) = self.obj().first_child() else {
                return;
            };
            let natural = child.measure(Horizontal, -1).1;
            let inner = natural.clamp(width, (width as f32 / LEAST_SCALE) as i32);
            let scale = width.max(1) as f32 / inner.max(1) as f32;
            let height = height.max(child.measure(Vertical, inner).0);
            let down = graphene::Point::new(0.0, (height as f32 * (1.0 - scale) / 2.0).round());
            let transform = gsk::Transform::new().translate(&down).scale(scale, scale);
            child.allocate(inner, height, -1, Some(transform).filter(|_| inner > width));
        }
    }
}

glib::wrapper! {
    pub struct Shrink(ObjectSubclass<imp::Shrink>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Shrink {
    pub fn new(child: &impl IsA<gtk::Widget>) -> Self {
        let shrink = glib::Object::new();
        child.set_parent(&shrink);
        shrink
    }
}
