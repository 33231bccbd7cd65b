//! A few cells as a still picture, for the help.

use std::cell::{Cell, RefCell};

use gtk::graphene::Point;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::raster;
use super::sprites::{Appearance, Sprite, Sprites};
use crate::app::{Accent, Face, Look};
use crate::game::Tile;

const SIDE: i32 = 30;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Illustration {
        pub(super) side: Cell<i32>,
        pub(super) rows: RefCell<Vec<Vec<Look>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Illustration {
        const NAME: &str = "MinesweeperIllustration";
        type Type = super::Illustration;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Illustration {}

    impl WidgetImpl for Illustration {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let (sprites, side) = (Sprites::default(), self.side.get());
            sprites.set_side(side, raster::scale(self.obj().upcast_ref()));
            let side = sprites.side() as f32;
            for (row, looks) in (0..).zip(self.rows.borrow().iter()) {
                for (column, &look) in (0..).zip(looks) {
                    snapshot.save();
                    snapshot.translate(&Point::new(column as f32 * side, row as f32 * side));
                    let appearance = Appearance {
                        look,
                        ..Appearance::default()
                    };
                    sprites.append(snapshot, self.obj().upcast_ref(), Sprite::Cell(appearance));
                    snapshot.restore();
                }
            }
        }
    }
}

glib::wrapper! {
    pub struct Illustration(ObjectSubclass<imp::Illustration>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Illustration {
    /// Beside a save's symbols, `*` is a mine, `c` a highlighted 1, `s` safe and `?` a guess.
    pub fn new(rows: &[&str]) -> Self {
        Self::with_side(rows, SIDE)
    }

    pub fn with_side(rows: &[&str], side: i32) -> Self {
        let picture: Self = glib::Object::new();
        picture.imp().side.set(side);
        picture.imp().rows.replace(
            rows.iter()
                .map(|row| row.chars().map(look).collect())
                .collect(),
        );
        let columns = rows.first().map_or(0, |row| row.len());
        picture.set_size_request(columns as i32 * side, rows.len() as i32 * side);
        picture.set_valign(gtk::Align::Center);
        picture
    }
}

fn look(symbol: char) -> Look {
    let (face, accent) = match symbol {
        '*' => (Face::Mine { flagged: false }, None),
        'c' => (Face::Open(1), Some(Accent::Clue)),
        's' => (Face::Covered, Some(Accent::Safe)),
        '?' => (Face::Covered, Some(Accent::Guess)),
        _ => (
            Tile::from_symbol(symbol)
                .map(Face::from)
                .unwrap_or_default(),
            None,
        ),
    };
    Look {
        face,
        accent,
        ..Look::default()
    }
}
