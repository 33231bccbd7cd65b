//! Two lanes that fill with the solved 3BV, and the lead in words.
//!
//! They are drawn, so that a click does not lay the window out again.

use std::cell::Cell;

use glib::clone;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{graphene, gsk};

use super::{colours, name_label};
use crate::model::GameModel;
use crate::ui::compat::accessible;
use crate::wording::race;

const THICKNESS: f32 = 6.0;
const GAP: i32 = 8;
const SHORTEST_LANE: i32 = 40;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Lanes {
        pub(super) solved: Cell<[usize; 2]>,
        pub(super) bbbv: Cell<usize>,
        pub(super) is_over: Cell<bool>,
        /// Of the widest lead, so that the lanes keep their length.
        lead_width: Cell<i32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Lanes {
        const NAME: &str = "MinesweeperLanes";
        type Type = super::Lanes;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("lanes");
            class.set_accessible_role(gtk::AccessibleRole::Label);
        }
    }

    impl ObjectImpl for Lanes {}

    impl WidgetImpl for Lanes {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let width = |solved| self.lead(solved).pixel_size().0;
            let widest = [[888, 0], [0, 888], [0, 0]].map(width).into_iter().max();
            self.lead_width.set(widest.unwrap_or(0));
            let least = match orientation {
                gtk::Orientation::Horizontal => SHORTEST_LANE + GAP + self.lead_width.get(),
                _ => 0,
            };
            (least, least, -1, -1)
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let (widget, solved) = (self.obj(), self.solved.get());
            let (width, height) = (widget.width() as f32, widget.height() as f32);
            let length = width - (GAP + self.lead_width.get()) as f32;
            let is_mirrored = widget.direction() == gtk::TextDirection::Rtl;
            let left = |x: f32, own: f32| if is_mirrored { width - x - own } else { x };
            let colours = colours(widget.upcast_ref());
            for (lane, middle) in [0.25, 0.75].into_iter().enumerate() {
                let y = (height * middle - THICKNESS / 2.0).round();
                let up_to = |own: f32| graphene::Rect::new(left(0.0, own), y, own, THICKNESS);
                let share = solved[lane] as f32 / self.bbbv.get().max(1) as f32;
                snapshot.push_rounded_clip(&gsk::RoundedRect::from_rect(
                    up_to(length),
                    THICKNESS / 2.0,
                ));
                snapshot.append_color(&colours[1].with_alpha(0.12), &up_to(length));
                snapshot.append_color(&colours[lane], &up_to((length * share.min(1.0)).round()));
                snapshot.pop();
            }
            // The result says who won, which the lead at that moment may not.
            if self.is_over.get() {
                return;
            }
            let (lead, ink) = (self.lead(solved), colours[1].with_alpha(0.8));
            let (own, line) = (lead.pixel_size().0 as f32, lead.pixel_size().1 as f32);
            let corner =
                graphene::Point::new(left(width - own, own), ((height - line) / 2.0).round());
            snapshot.save();
            snapshot.translate(&corner);
            snapshot.append_layout(
                &lead,
                if solved[0] > solved[1] {
                    &colours[0]
                } else {
                    &ink
                },
            );
            snapshot.restore();
        }
    }

    impl Lanes {
        fn lead(&self, solved: [usize; 2]) -> gtk::pango::Layout {
            self.obj().create_pango_layout(Some(&race::lead(solved)))
        }
    }
}

glib::wrapper! {
    pub struct Lanes(ObjectSubclass<imp::Lanes>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Lanes {
    fn follow(&self, model: &GameModel) {
        if let Some(race) = model.race().0 {
            self.imp().solved.set(race.solved);
            self.imp().bbbv.set(race.bbbv);
            self.imp().is_over.set(race.is_over);
            accessible::set_label(self, &race::spoken_lead(race.solved));
            self.queue_draw();
        }
    }
}

pub fn new(model: &GameModel) -> gtk::Widget {
    let names = gtk::Box::new(gtk::Orientation::Vertical, 0);
    names.set_homogeneous(true);
    for lane in 0..2 {
        let name = name_label(14);
        name.set_xalign(0.0);
        name.add_css_class("caption");
        model.bind(&["rival"], &name, move |name, model| {
            (model.rival().0).inspect(|rival| name.set_label(&race::names(rival)[lane]));
        });
        names.append(&name);
    }
    let lanes: Lanes = glib::Object::builder().property("hexpand", true).build();
    model.bind(&["rival", "is-ticking"], &lanes, Lanes::follow);
    // A running race is drawn in the clock's frames, unless the lead changes hands, so that a click
    // repaints only its cells.
    model.board_model().connect_seconds_notify(clone!(
        #[weak]
        lanes,
        #[weak]
        model,
        move |_| lanes.follow(&model)
    ));
    model.bind(&["race"], &lanes, |lanes, model| {
        let leader = |[own, rival]: [usize; 2]| own.cmp(&rival);
        let shown = Some(leader(lanes.imp().solved.get()));
        if !model.is_ticking() || model.race().0.map(|race| leader(race.solved)) != shown {
            lanes.follow(model);
        }
    });
    let bar = gtk::Box::new(gtk::Orientation::Horizontal, GAP);
    bar.add_css_class("race-bar");
    bar.append(&names);
    bar.append(&lanes);
    bar.upcast()
}
