//! The daily boards, a month at a time. GTK's calendar shows no results, and names no day to a
//! screen reader.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::{Key, ModifierType};

use crate::app::{Calendar, Command, DayState};
use crate::game::Day;
use crate::i18n::tr;
use crate::model::GameModel;
use crate::ui::compat::{self, accessible};
use crate::ui::window::files;
use crate::wording::{daily, for_speech, history};

/// Six weeks hold any month.
const PLACES: i32 = 42;
/// How soon a calendar that is left open notices midnight.
const DATE_CHECK_SECONDS: u32 = 5;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/calendar.ui")]
    pub struct CalendarWindow {
        #[template_child]
        pub(super) heading: TemplateChild<adw::WindowTitle>,
        #[template_child]
        pub(super) month: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) earlier: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) later: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) grid: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) date: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) board: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) state: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) notice: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) copy: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) play: TemplateChild<gtk::Button>,
        pub(super) calendar: RefCell<Calendar>,
        pub(super) chosen: Cell<Day>,
        pub(super) announcer: accessible::Announcer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CalendarWindow {
        const NAME: &str = "MinesweeperCalendarWindow";
        type Type = super::CalendarWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.add_binding_action(Key::Escape, ModifierType::empty(), "window.close");
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for CalendarWindow {}
    impl WidgetImpl for CalendarWindow {}
    impl WindowImpl for CalendarWindow {}
    impl AdwWindowImpl for CalendarWindow {}
}

glib::wrapper! {
    pub struct CalendarWindow(ObjectSubclass<imp::CalendarWindow>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

/// It opens on today.
pub fn calendar(model: &GameModel) -> CalendarWindow {
    let dialog = glib::Object::new::<CalendarWindow>();
    let imp = dialog.imp();
    model.send(Command::ReadDays);
    imp.chosen.set(model.calendar().0.today);
    dialog.add_days();
    accessible::name_icon_buttons(&dialog);
    dialog.on_click(&imp.earlier, |it| it.choose(it.chosen().plus_months(-1)));
    dialog.on_click(&imp.later, |it| it.choose(it.chosen().plus_months(1)));
    dialog.on_click(&imp.copy, CalendarWindow::copy);
    dialog.on_click(&imp.play, CalendarWindow::play);
    model.bind(&["calendar"], &dialog, |dialog, model| {
        dialog.imp().calendar.replace(model.calendar().0);
        dialog.choose(None);
        // The history may tell only now that the day has a result.
        let imp = dialog.imp();
        if GtkWindowExt::focus(dialog).is_none_or(|focus| focus == *imp.play) {
            let suggested = if imp.copy.get_visible() {
                &imp.copy
            } else {
                &imp.play
            };
            GtkWindowExt::set_focus(dialog, Some(&**suggested));
        }
    });
    let (open, model) = (dialog.downgrade(), model.clone());
    glib::timeout_add_seconds_local(DATE_CHECK_SECONDS, move || {
        model.send(Command::Tick);
        open.upgrade().is_some_and(|it| it.is_visible()).into()
    });
    dialog
}

impl CalendarWindow {
    fn on_click(&self, button: &gtk::Button, act: impl Fn(&Self) + 'static) {
        let dialog = self.downgrade();
        button.connect_clicked(move |_| drop(dialog.upgrade().inspect(&act)));
    }

    /// A week starts on Monday everywhere, as its boards grow harder from there.
    fn add_days(&self) {
        let grid = &self.imp().grid;
        for place in 0..PLACES {
            if let Some(day) = self.day_at(place).filter(|_| place < 7) {
                let weekday = gtk::Label::builder().label(day.format("%a"));
                let weekday = weekday.css_classes(["caption", "figure-name"]).build();
                grid.attach(&weekday, place, 0, 1, 1);
            }
            let button = gtk::Button::new();
            self.on_click(&button, move |dialog| dialog.choose(dialog.day_at(place)));
            grid.attach(&button, place % 7, 1 + place / 7, 1, 1);
        }
        let (keys, dialog) = (gtk::EventControllerKey::new(), self.downgrade());
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        keys.connect_key_pressed(move |_, key, _, _| {
            (dialog.upgrade().is_some_and(|dialog| dialog.take_key(key))).into()
        });
        grid.add_controller(keys);
    }

    /// The days are one Tab stop.
    fn take_key(&self, key: Key) -> bool {
        let (day, is_rtl) = (self.chosen(), self.direction() == gtk::TextDirection::Rtl);
        let rightwards = if is_rtl { -1 } else { 1 };
        match key {
            Key::Left => self.choose(day.plus(-rightwards)),
            Key::Right => self.choose(day.plus(rightwards)),
            Key::Up => self.choose(day.plus(-7)),
            Key::Down => self.choose(day.plus(7)),
            Key::Page_Up => self.choose(day.plus_months(-1)),
            Key::Page_Down => self.choose(day.plus_months(1)),
            Key::Return | Key::KP_Enter => self.play(),
            _ => return false,
        }
        true
    }

    fn chosen(&self) -> Day {
        self.imp().chosen.get()
    }

    /// Places count from the Monday of the chosen month's first week.
    fn day_at(&self, place: i32) -> Option<Day> {
        let first = self.chosen().plus(1 - self.chosen().ymd().2)?;
        first.plus(place - first.weekday())
    }

    fn choose(&self, day: Option<Day>) {
        let (imp, calendar) = (self.imp(), self.imp().calendar.borrow().clone());
        let day = day.unwrap_or(self.chosen()).min(calendar.last_day());
        imp.chosen.set(day);
        self.show_month(&calendar, day);
        self.show_chosen(&calendar, day);
    }

    fn show_month(&self, calendar: &Calendar, chosen: Day) {
        let (imp, month) = (self.imp(), daily::month(chosen));
        let is_last = daily::month(calendar.last_day()) == month;
        let takes_focus = imp.grid.focus_child().is_some() || is_last && imp.later.is_focus();
        // The chosen day goes first, to take the focus before another day loses it.
        let mut places = Vec::from_iter(0..PLACES);
        places.sort_by_key(|&place| self.day_at(place) != Some(chosen));
        for place in places {
            let button = imp.grid.child_at(place % 7, 1 + place / 7);
            let button: gtk::Button = button.and_downcast().expect("each place has a button");
            // The first week is whole, so that a streak shows across the turn of a month.
            let is_inside = |day: &Day| daily::month(*day) == month;
            let day = self.day_at(place).filter(|day| place < 7 || is_inside(day));
            button.set_visible(day.is_some());
            button.set_opacity(if day.as_ref().is_some_and(is_inside) {
                1.0
            } else {
                0.6
            });
            button.set_focusable(day == Some(chosen));
            day.inspect(|&day| show_day(&button, calendar, day, day == chosen));
            if takes_focus && day == Some(chosen) {
                button.grab_focus();
            }
        }
        imp.month.set_label(&month);
        imp.later.set_sensitive(!is_last);
    }

    fn show_chosen(&self, calendar: &Calendar, day: Day) {
        let imp = self.imp();
        let streak = match calendar.streak().len() {
            0 => tr!("The same for everyone"),
            days => daily::streak(days),
        };
        let error = calendar.reading.and_then(Result::err);
        let reminder = || tr!("Finish yesterday’s board to keep your streak.");
        let notice = (error.as_ref().map(history::error))
            .or(calendar.streak_waits.then(reminder))
            .unwrap_or_default();
        let lines = [
            daily::date(day),
            daily::board(day),
            daily::state(calendar, day),
            notice,
        ];
        for (label, line) in [&imp.date, &imp.board, &imp.state, &imp.notice]
            .iter()
            .zip(&lines)
        {
            label.set_label(line);
        }
        imp.heading.set_subtitle(&streak);
        let (label, suggested) = match calendar.state(day) {
            DayState::Unplayed if day < calendar.today => (tr!("Play Late"), &imp.play),
            DayState::Unplayed => (tr!("a game" => "Play"), &imp.play),
            DayState::Unfinished => (tr!("Continue"), &imp.play),
            DayState::Ended(_) => (tr!("Play Again"), &imp.copy),
        };
        imp.play.set_label(&label);
        accessible::name_button(&*imp.play, &label);
        imp.play.set_sensitive(calendar.can_play(day));
        imp.copy.set_visible(calendar.result(day).is_some());
        let spoken = for_speech(&format!("{}\n{streak}", lines.join("\n").trim_end()));
        for button in [&imp.play, &imp.copy] {
            button.remove_css_class("suggested-action");
            accessible::set_description(&**button, &spoken);
        }
        suggested.add_css_class("suggested-action");
    }

    fn play(&self) {
        let window = self.transient_for().and_downcast();
        if let Some(window) = window.filter(|_| self.imp().play.is_sensitive()) {
            files::open_daily(&window, self.chosen());
            compat::close_child(self.upcast_ref());
        }
    }

    fn copy(&self) {
        let imp = self.imp();
        let text = daily::shared(&imp.calendar.borrow(), self.chosen());
        self.clipboard().set_text(&text.unwrap_or_default());
        imp.notice.set_label(&daily::copied());
        (imp.announcer).say(imp.copy.upcast_ref(), &daily::copied(), || ());
    }
}

/// Its signs tell the result without colour.
fn show_day(button: &gtk::Button, calendar: &Calendar, day: Day, is_chosen: bool) {
    let (class, sign) = match calendar.state(day) {
        DayState::Unplayed => ("unplayed", None),
        DayState::Unfinished => ("unfinished", Some("game-pause-symbolic")),
        DayState::Ended(result) if result.is_won() => ("won", Some("object-select-symbolic")),
        DayState::Ended(_) => ("lost", Some("window-close-symbolic")),
    };
    let is_late = calendar.result(day).is_some_and(|result| result.is_late);
    let signs = gtk::Box::builder().halign(gtk::Align::Center).build();
    for icon in [sign, is_late.then_some("game-clock-symbolic")]
        .into_iter()
        .flatten()
    {
        let image = gtk::Image::builder().icon_name(icon);
        signs.append(
            &image
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build(),
        );
    }
    let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
    content.set_valign(gtk::Align::Center);
    // It is made anew at each change, which must not cancel a press.
    content.set_can_target(false);
    content.append(&gtk::Label::new(Some(&day.ymd().2.to_string())));
    content.append(&signs);
    button.set_child(Some(&content));
    button.set_css_classes(&["flat", class]);
    let marks = [
        (is_late, "late"),
        (day == calendar.today, "today"),
        (is_chosen, "chosen"),
    ];
    (marks.iter().filter(|mark| mark.0)).for_each(|mark| button.add_css_class(mark.1));
    button.set_sensitive(day <= calendar.last_day());
    let name = format!("{}, {}", daily::date(day), daily::state(calendar, day));
    accessible::name_button(button, &name);
}
