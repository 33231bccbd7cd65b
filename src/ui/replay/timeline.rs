//! The strip above a replay's slider, which marks each guess and mistake as a chess site would.

use std::cell::RefCell;
use std::sync::LazyLock;

use glib::subclass::Signal;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, graphene, gsk};

use crate::review::{Judgement, Kind};
use crate::wording::{figures, reasons};

const BADGE: f32 = 20.0;
/// From each end of the slider to the end of its track, as the style sheet has it.
const TRACK_INSET: f32 = 12.0;

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct Timeline {
        /// Each mark with its place from 0 to 1. The worst come last, to be drawn on top.
        pub(super) marks: RefCell<Vec<(f32, Judgement)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Timeline {
        const NAME: &str = "MinesweeperTimeline";
        type Type = super::Timeline;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            // The buttons for the previous and next mark do its work for a screen reader.
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Timeline {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> = LazyLock::new(|| {
                [Signal::builder("picked")
                    .param_types([u64::static_type()])
                    .build()]
            });
            &*SIGNALS
        }

        fn constructed(&self) {
            self.parent_constructed();
            let timeline = self.obj();
            timeline.set_height_request(BADGE as i32);
            timeline.set_has_tooltip(true);
            let click = gtk::GestureClick::new();
            click.connect_pressed(glib::clone!(
                #[weak]
                timeline,
                move |_, _, x, _| {
                    if let Some(mark) = timeline.mark_at(x as f32) {
                        timeline.emit_by_name::<()>("picked", &[&(mark.move_index as u64)]);
                    }
                }
            ));
            timeline.add_controller(click);
        }
    }

    impl WidgetImpl for Timeline {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            for (share, mark) in self.marks.borrow().iter() {
                self.obj()
                    .draw_badge(snapshot, self.obj().centre(*share), mark.kind);
            }
        }

        fn query_tooltip(&self, x: i32, _: i32, _: bool, tooltip: &gtk::Tooltip) -> bool {
            let Some(mark) = self.obj().mark_at(x as f32) else {
                return false;
            };
            let text = format!(
                "{} · {}",
                reasons::kind(mark.kind),
                figures::exact_time(mark.time_ms)
            );
            tooltip.set_text(Some(&text));
            true
        }
    }
}

glib::wrapper! {
    pub(crate) struct Timeline(ObjectSubclass<imp::Timeline>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Timeline {
    pub(super) fn set_marks(&self, marks: &[Judgement], duration_ms: u64) {
        let place = |mark: &Judgement| (mark.time_ms as f32 / duration_ms.max(1) as f32, *mark);
        let mut placed: Vec<_> = marks.iter().map(place).collect();
        placed.sort_by_key(|(_, mark)| mark.kind as u8);
        self.imp().marks.replace(placed);
        self.queue_draw();
    }

    /// The handler gets the index of the move whose mark was clicked.
    pub(super) fn connect_picked(&self, handler: impl Fn(usize) + 'static) {
        let closure = glib::closure_local!(move |_: Self, index: u64| handler(index as usize));
        self.connect_closure("picked", false, closure);
    }

    fn centre(&self, share: f32) -> f32 {
        (TRACK_INSET + share * (self.width() as f32 - 2.0 * TRACK_INSET)).round()
    }

    fn mark_at(&self, x: f32) -> Option<Judgement> {
        let marks = self.imp().marks.borrow();
        let hit = marks
            .iter()
            .rfind(|(share, _)| (self.centre(*share) - x).abs() <= BADGE / 2.0);
        hit.map(|(_, mark)| *mark)
    }

    fn draw_badge(&self, snapshot: &gtk::Snapshot, centre: f32, kind: Kind) {
        let (sign, [red, green, blue]) = match kind {
            Kind::Proven | Kind::ForcedGuess => ("?!", [0.37, 0.36, 0.39]),
            Kind::NeedlessGuess => ("?", [0.71, 0.35, 0.0]),
            Kind::Blunder => ("??", [0.75, 0.11, 0.16]),
        };
        let bounds = graphene::Rect::new(centre - BADGE / 2.0, 0.0, BADGE, BADGE);
        snapshot.push_rounded_clip(&gsk::RoundedRect::from_rect(bounds, BADGE / 2.0));
        snapshot.append_color(&gdk::RGBA::new(red, green, blue, 1.0), &bounds);
        snapshot.pop();
        let layout = self.create_pango_layout(Some(sign));
        layout.set_font_description(Some(&gtk::pango::FontDescription::from_string(
            "Ultra-Bold 12px",
        )));
        let (ink, _) = layout.pixel_extents();
        let x = centre - (ink.x() + ink.width() / 2) as f32;
        let y = BADGE / 2.0 - (ink.y() + ink.height() / 2) as f32;
        snapshot.save();
        snapshot.translate(&graphene::Point::new(x, y));
        snapshot.append_layout(&layout, &gdk::RGBA::WHITE);
        snapshot.restore();
    }
}
