//! The counter of flags, and the clock with the time to beat or the practice badge.

use std::time::Duration;

use glib::clone;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::readout::Readout;
use crate::animation::Timer;
use crate::app::ranking;
use crate::game::Attempt;
use crate::i18n::{tr, trn};
use crate::model::{BoardModel, GameModel};
use crate::ui::compat::accessible;
use crate::ui::layout::{self, Shrink};
use crate::wording::{boards, numbers, race};

/// Slower than the screen, so that a click seldom waits for a frame. The odd number keeps the
/// last digit moving.
const HUNDREDTHS_STEP: Duration = Duration::from_millis(43);
const GAP: i32 = 6;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/gauges.ui")]
    pub struct Gauges {
        #[template_child]
        pub(super) counter: TemplateChild<Readout>,
        #[template_child]
        pub(super) counter_caption: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) clock: TemplateChild<Readout>,
        #[template_child]
        pub(super) clock_caption: TemplateChild<gtk::Label>,
        pub(super) next_hundredths: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Gauges {
        const NAME: &str = "MinesweeperGauges";
        type Type = super::Gauges;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            Shrink::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Gauges {
        fn dispose(&self) {
            layout::remove_children(&*self.obj());
        }
    }

    impl WidgetImpl for Gauges {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let tiles = self.tiles();
            let each = tiles.iter().map(|tile| tile.measure(orientation, -1).0);
            let (each, count) = (each.max().unwrap_or(0), tiles.len() as i32);
            let length = match orientation {
                gtk::Orientation::Horizontal => (each + GAP) * count - GAP,
                _ => each,
            };
            (length, length, -1, -1)
        }

        /// Side by side, unless there is height for one above the other.
        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            let tiles = self.tiles();
            let share = |length: i32| (length + GAP) / tiles.len() as i32 - GAP;
            let is_stacked = share(height) >= self.measure(gtk::Orientation::Vertical, -1).0;
            for (index, tile) in (0..).zip(&tiles) {
                let start = |length| index * (length - share(length));
                let area = match is_stacked {
                    true => gtk::Allocation::new(0, start(height), width, share(height)),
                    false => gtk::Allocation::new(start(width), 0, share(width), height),
                };
                layout::place(tile, area, width);
            }
        }
    }

    impl Gauges {
        /// The counter, and the clock if it shows.
        fn tiles(&self) -> Vec<gtk::Widget> {
            Vec::from_iter(layout::children(&*self.obj()).filter(WidgetExt::should_layout))
        }
    }
}

glib::wrapper! {
    pub struct Gauges(ObjectSubclass<imp::Gauges>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Gauges {
    pub fn bind(&self, model: &GameModel) {
        let follow = clone!(
            #[weak(rename_to = gauges)]
            self,
            move |board: &BoardModel, _: &_| gauges.show(board)
        );
        model.board_model().connect_notify_local(None, follow);
        self.show(&model.board_model());
        model.board_model().connect_seconds_notify(clone!(
            #[weak(rename_to = gauges)]
            self,
            #[weak]
            model,
            move |_| gauges.show_hundredths(&model)
        ));
        model.bind(&["learning"], self, |gauges, model| {
            let clock = gauges.imp().clock.parent();
            clock.inspect(|clock| clock.set_visible(!model.learning()));
        });
        model.bind(
            &["practice", "best-time-ms", "daily", "rival"],
            self,
            Self::show_caption,
        );
        model.bind(&["live-figures"], self, Self::show_live_figures);
    }

    fn show_live_figures(&self, model: &GameModel) {
        let clicks = model.live_figures().0.and_then(|live| live.clicks);
        self.imp().counter_caption.set_label(&match clicks {
            // Translators: Under the counter of flags, where there is room for about 18 letters.
            Some(clicks) => tr!("Clicks: {count}", count = clicks),
            None => tr!("Flags left"),
        });
        self.show_hundredths(model);
    }

    fn show_hundredths(&self, model: &GameModel) {
        let imp = self.imp();
        imp.next_hundredths.stop();
        let Some(live) = model.live_figures().0 else {
            return imp.clock.show_fraction(String::new());
        };
        // The seconds come with the model's own tick, which may be a moment late.
        let last_of_second = model
            .board_model()
            .seconds()
            .saturating_mul(1000)
            .saturating_add(999);
        let time_ms = (live.resting_ms).unwrap_or_else(|| model.elapsed_ms().min(last_of_second));
        imp.clock.show_fraction(numbers::hundredths(time_ms));
        if live.resting_ms.is_none() {
            let again = clone!(
                #[weak(rename_to = gauges)]
                self,
                #[weak]
                model,
                move || gauges.show_hundredths(&model)
            );
            imp.next_hundredths.after(HUNDREDTHS_STEP, again);
        }
    }

    fn show_caption(&self, model: &GameModel) {
        let caption = &self.imp().clock_caption;
        let (text, tooltip) = caption_of(model).unzip();
        caption.set_label(&text.unwrap_or_else(|| tr!("Time")));
        caption.set_tooltip_text(tooltip.as_deref());
        match model.practice().0.is_none_or(ranking::is_ranked) {
            true => caption.remove_css_class("badge"),
            false => caption.add_css_class("badge"),
        }
    }

    fn show(&self, model: &BoardModel) {
        let imp = self.imp();
        if imp.counter.show_text(model.flags_left().to_string()) {
            accessible::set_label(&*imp.counter, &counter_name(model));
        }
        if imp.clock.show_text(clock_text(model)) {
            accessible::set_label(&*imp.clock, &clock_name(model));
        }
    }
}

/// The counter and the clock, as a screen reader says them.
pub fn spoken(model: &GameModel) -> String {
    let board = model.board_model();
    let parts = [counter_name(&board), clock_name(&board)].into_iter();
    let parts = parts.chain(model.race().0.map(|it| race::spoken_lead(it.solved)));
    Vec::from_iter(parts.chain(caption_of(model).map(|(_, in_full)| in_full)))
        .join(". ")
        .trim_end_matches(['.', '。'])
        .to_owned()
}

/// What the game is played for: in a word or two, and in full.
fn caption_of(model: &GameModel) -> Option<(String, String)> {
    let practice = model.practice().0?;
    if (model.daily().0).is_some_and(|daily| daily.attempt != Attempt::Repeat) {
        // Translators: Under the clock, on the daily board.
        return Some((
            tr!("Daily"),
            tr!("This attempt gives the day its result, and sets no record"),
        ));
    }
    if model.rival().0.is_some() {
        return Some((tr!("Practice"), tr!("A race sets no record")));
    }
    if !ranking::is_ranked(practice) {
        return Some((tr!("Practice"), boards::practice(practice)));
    }
    let time = numbers::exact_time(Some(model.best_time_ms()).filter(|&ms| ms > 0)?);
    Some((
        // Translators: Under the clock, where there is room for about 18 letters.
        tr!("Best {time}", time = time),
        tr!("The time to beat on this board is {time}", time = time),
    ))
}

pub fn counter_name(model: &BoardModel) -> String {
    trn!("{n} flag left", "{n} flags left", model.flags_left())
}

fn clock_text(model: &BoardModel) -> String {
    numbers::clock(model.seconds().saturating_mul(1000))
}

fn clock_name(model: &BoardModel) -> String {
    tr!("Time {time}", time = clock_text(model))
}
