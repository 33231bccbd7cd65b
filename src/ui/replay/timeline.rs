//! The strip above a replay's slider, which marks each guess and mistake as a chess site would, or
//! else the longest pauses and, in a row under them, the wasted clicks.

use std::cell::{Cell, RefCell};
use std::sync::LazyLock;

use glib::subclass::Signal;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, graphene, gsk};

use super::spacing::spread;
use crate::app::{Landmark, Sign};
use crate::review::Kind;
use crate::ui::board::draw_waste;
use crate::wording::{efficiency, numbers, reasons};

const BADGE: f32 = 20.0;
/// Room above a badge for its ring, and below it for the line to its moment.
const RING: f32 = 3.0;
const STEM: f32 = 8.0;
/// Wasted clicks are too many for badges. Their signs stand at their moments, beside the stems.
const WASTE: f32 = 8.0;
/// From each end of the slider to the end of its track, as the style sheet has it.
const TRACK_INSET: f32 = 12.0;

struct Badge {
    mark: Landmark,
    /// Where its move is on the slider, and where it stands so as to cover no other.
    moment: f32,
    centre: f32,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Timeline {
        /// Each mark with its place from 0 to 1, in the order of the moves.
        pub(super) marks: RefCell<Vec<(f32, Landmark)>>,
        /// The index of the move that the replay is stopped at.
        pub(super) current: Cell<Option<usize>>,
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
            timeline.set_height_request((RING + BADGE + STEM) as i32);
            timeline.set_has_tooltip(true);
            let click = gtk::GestureClick::new();
            click.connect_pressed(glib::clone!(
                #[weak]
                timeline,
                move |_, _, x, y| {
                    if let Some(mark) = timeline.mark_at(x as f32, y as f32) {
                        timeline.emit_by_name::<()>("picked", &[&(mark.move_index as u64)]);
                    }
                }
            ));
            timeline.add_controller(click);
        }
    }

    impl WidgetImpl for Timeline {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let (timeline, badges) = (self.obj(), self.obj().badges());
            timeline.draw_stems(snapshot, &badges);
            timeline.draw_wastes(snapshot);
            for badge in &badges {
                timeline.draw_badge(snapshot, badge);
            }
        }

        fn query_tooltip(&self, x: i32, y: i32, _: bool, tooltip: &gtk::Tooltip) -> bool {
            let Some(mark) = self.obj().mark_at(x as f32, y as f32) else {
                return false;
            };
            let name = match mark.sign {
                Sign::Judged(kind) => reasons::kind(kind),
                Sign::Wasted(waste) => efficiency::waste(waste),
                Sign::Pause { length_ms, .. } => efficiency::pause(length_ms),
            };
            let text = format!("{name} · {}", numbers::exact_time(mark.time_ms));
            tooltip.set_text(Some(&text));
            true
        }
    }
}

glib::wrapper! {
    pub struct Timeline(ObjectSubclass<imp::Timeline>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Timeline {
    pub(super) fn set_marks(&self, marks: &[Landmark], duration_ms: u64) {
        let place = |mark: &Landmark| (mark.time_ms as f32 / duration_ms.max(1) as f32, *mark);
        self.imp().marks.replace(marks.iter().map(place).collect());
        self.queue_draw();
    }

    pub(super) fn set_current(&self, move_index: Option<usize>) {
        if self.imp().current.replace(move_index) != move_index {
            self.queue_draw();
        }
    }

    /// The handler gets the index of the move whose mark was clicked.
    pub(super) fn connect_picked(&self, handler: impl Fn(usize) + 'static) {
        let closure = glib::closure_local!(move |_: Self, index: u64| handler(index as usize));
        self.connect_closure("picked", false, closure);
    }

    /// The wasted clicks, or the other marks, each with its place on the slider.
    fn placed(&self, wasted: bool) -> Vec<(f32, Landmark)> {
        let (marks, track) = (
            self.imp().marks.borrow(),
            self.width() as f32 - 2.0 * TRACK_INSET,
        );
        let marks = marks
            .iter()
            .filter(|(_, mark)| matches!(mark.sign, Sign::Wasted(_)) == wasted);
        marks
            .map(|&(share, mark)| ((TRACK_INSET + share * track).round(), mark))
            .collect()
    }

    fn badges(&self) -> Vec<Badge> {
        let (marks, end) = (self.placed(false), self.width() as f32 - TRACK_INSET);
        let moments = Vec::from_iter(marks.iter().map(|&(moment, _)| moment));
        let centres = spread(&moments, BADGE + RING, TRACK_INSET..=end);
        (marks.into_iter().zip(centres))
            .map(|((moment, mark), centre)| Badge {
                mark,
                moment,
                centre: centre.round(),
            })
            .collect()
    }

    /// Where badges must overlap, the later one is on top.
    fn mark_at(&self, x: f32, y: f32) -> Option<Landmark> {
        let is_hit = |badge: &Badge| (badge.centre - x).abs() <= BADGE / 2.0;
        let badge = self.badges().into_iter().rfind(is_hit).map(|it| it.mark);
        let wastes =
            (self.placed(true).into_iter()).map(|(moment, mark)| ((moment - x).abs(), mark));
        let waste = wastes
            .filter(|it| it.0 <= WASTE)
            .min_by(|a, b| a.0.total_cmp(&b.0));
        match waste.map(|(_, mark)| mark) {
            waste if y < RING + BADGE => badge.or(waste),
            waste => waste.or(badge),
        }
    }

    /// The one that the replay is stopped at is larger. Signs that would run together are strokes.
    fn draw_wastes(&self, snapshot: &gtk::Snapshot) {
        let (width, height) = (self.width() as f32, RING + BADGE + STEM);
        let cr = snapshot.append_cairo(&graphene::Rect::new(0.0, 0.0, width, height));
        let mut colour = self.style_context().color();
        let wastes = self.placed(true);
        for (index, &(moment, mark)) in wastes.iter().enumerate() {
            let near = [index.wrapping_sub(1), index + 1].map(|other| wastes.get(other));
            let is_crowded = near
                .iter()
                .flatten()
                .any(|other| (other.0 - moment).abs() < WASTE);
            let is_current = self.imp().current.get() == Some(mark.move_index);
            let (side, alpha) = if is_current {
                (1.75 * WASTE, 1.0)
            } else {
                (WASTE, 0.7)
            };
            colour.set_alpha(alpha);
            cr.set_source_color(&colour);
            if is_crowded && !is_current {
                cr.rectangle(moment.into(), (height - WASTE).into(), 1.0, WASTE.into());
                // A failure only leaves the stroke out.
                let _ = cr.fill();
            } else if let Sign::Wasted(waste) = mark.sign {
                draw_waste(
                    &cr,
                    waste,
                    (moment.into(), (height - side / 2.0).into()),
                    side.into(),
                );
            }
        }
    }

    fn draw_stems(&self, snapshot: &gtk::Snapshot, badges: &[Badge]) {
        let (width, height) = (self.width() as f32, RING + BADGE + STEM);
        let cr = snapshot.append_cairo(&graphene::Rect::new(0.0, 0.0, width, height));
        cr.set_line_width(2.0);
        for badge in badges {
            cr.set_source_color(&sign_and_colour(badge.mark.sign).1);
            cr.move_to(badge.centre.into(), (RING + BADGE - 1.0).into());
            cr.line_to(badge.moment.into(), height.into());
            // A failure only leaves the line out.
            let _ = cr.stroke();
        }
    }

    fn draw_badge(&self, snapshot: &gtk::Snapshot, &Badge { mark, centre, .. }: &Badge) {
        let (sign, colour) = sign_and_colour(mark.sign);
        let bounds = graphene::Rect::new(centre - BADGE / 2.0, RING, BADGE, BADGE);
        snapshot.push_rounded_clip(&gsk::RoundedRect::from_rect(bounds, BADGE / 2.0));
        snapshot.append_color(&colour, &bounds);
        snapshot.pop();
        if self.imp().current.get() == Some(mark.move_index) {
            let ring =
                gsk::RoundedRect::from_rect(bounds.inset_r(-RING, -RING), BADGE / 2.0 + RING);
            snapshot.append_border(&ring, &[2.0; 4], &[self.style_context().color(); 4]);
        }
        let layout = self.create_pango_layout(Some(&sign));
        layout.set_font_description(Some(&gtk::pango::FontDescription::from_string(
            "Ultra-Bold 12px",
        )));
        let (ink, _) = layout.pixel_extents();
        let x = centre - (ink.x() + ink.width() / 2) as f32;
        let y = RING + BADGE / 2.0 - (ink.y() + ink.height() / 2) as f32;
        snapshot.save();
        snapshot.translate(&graphene::Point::new(x, y));
        snapshot.append_layout(&layout, &gdk::RGBA::WHITE);
        snapshot.restore();
    }
}

fn sign_and_colour(sign: Sign) -> (String, gdk::RGBA) {
    let (sign, [red, green, blue]) = match sign {
        Sign::Judged(Kind::NeedlessGuess) => ("?".into(), [0.71, 0.35, 0.0]),
        Sign::Judged(Kind::Blunder) => ("??".into(), [0.75, 0.11, 0.16]),
        Sign::Judged(_) | Sign::Wasted(_) => ("?!".into(), [0.43, 0.42, 0.45]),
        Sign::Pause { rank, .. } => (rank.to_string(), [0.51, 0.24, 0.61]),
    };
    (sign, gdk::RGBA::new(red, green, blue, 1.0))
}
