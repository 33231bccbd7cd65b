//! The main window: its template, and the bindings of its parts to the model.

mod arrangement;
mod board_menu;
mod children;
mod closing;
pub(super) mod files;
mod fitting;
mod learning;
mod menus;
mod plan;
mod sound;
mod statistics;
mod voice;

use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::actions::{self, WindowAction};
use super::board::{BACK_BUTTON, BoardGrid};
use super::compat::accessible;
use super::layout::Shrink;
use super::learn::LearnOverview;
use super::listening::Listening;
use super::messages::Messages;
use super::replay::TransportBar;
use super::sidebar::{Gauges, Panel};
use super::statistics::StatisticsWindow;
use crate::animation::Timer;
use crate::app::{Command, Situation};
use crate::game::Rules;
use crate::i18n::tr;
use crate::model::GameModel;
use crate::sound::Speaker;
use crate::wording::{boards, daily};
use arrangement::Arrangement;
use voice::Voice;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/window.ui")]
    pub struct Window {
        #[template_child]
        pub(super) model: TemplateChild<GameModel>,
        #[template_child]
        pub(super) message_bar: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) header: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub(super) board_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) board_name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) rule_name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) pause_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) menu_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) arrangement: TemplateChild<Arrangement>,
        #[template_child]
        pub(super) gauges: TemplateChild<Gauges>,
        #[template_child]
        pub(super) grid: TemplateChild<BoardGrid>,
        #[template_child]
        pub(super) transport_slot: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) panel: TemplateChild<Panel>,
        #[template_child]
        pub(super) new_game: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) file_buttons: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) pages: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) back_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) exercise_heading: TemplateChild<Shrink>,
        #[template_child]
        pub(super) exercise_title: TemplateChild<gtk::Label>,

        pub(super) transport: OnceCell<gtk::Widget>,
        pub(super) race_bar: OnceCell<gtk::Widget>,
        pub(super) learn_overview: OnceCell<LearnOverview>,
        pub(super) voice: OnceCell<Voice>,
        pub(super) listening: Listening,
        /// From the first sound until sound is switched off.
        pub(super) speaker: RefCell<Option<Speaker>>,
        pub(super) statistics: glib::WeakRef<StatisticsWindow>,
        /// The file being read. Whatever else comes onto the board first drops it.
        pub(super) loading: RefCell<Option<glib::JoinHandle<()>>>,
        /// The set of replays that was opened last.
        pub(super) opened_set: RefCell<Option<gio::File>>,
        pub(super) closing: closing::Closing,
        pub(super) focus_change: Timer,
        pub(super) show_anyway: Timer,
        /// The size that was last chosen for a board. Any other is the player's.
        pub(super) fitted_size: Cell<(i32, i32)>,
        /// The board for which the size was last considered.
        pub(super) fitted_board: Cell<Option<crate::game::Size>>,
        pub(super) is_bound: OnceCell<()>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &str = "MinesweeperWindow";
        type Type = super::Window;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Window {}

    impl WidgetImpl for Window {
        fn size_allocate(&self, width: i32, height: i32, baseline: i32) {
            self.parent_size_allocate(width, height, baseline);
            if self.panel.asks_for_room() {
                let window = self.obj();
                glib::idle_add_local_once(clone!(
                    #[weak]
                    window,
                    move || fitting::limit_cells(&window)
                ));
            }
        }

        fn realize(&self) {
            self.parent_realize();
            fitting::spare_title(&self.obj());
        }
    }

    impl WindowImpl for Window {
        fn close_request(&self) -> glib::Propagation {
            self.obj().begin_closing();
            glib::Propagation::Stop
        }
    }

    impl ApplicationWindowImpl for Window {}
    impl AdwApplicationWindowImpl for Window {}
}

glib::wrapper! {
    pub struct Window(ObjectSubclass<imp::Window>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Buildable,
            gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl Window {
    /// A window with the unfinished game of last time, or a blank board. It is not shown yet.
    pub(super) fn new(application: &adw::Application) -> Self {
        let window: Self = glib::Object::builder()
            .property("application", application)
            .build();
        window.imp().voice.get_or_init(|| Voice::new(&window));
        // Sound listens first, as the ear notices a delay most.
        window.sound_news();
        voice::report_messages(&window);
        window.model().launch();
        window.follow_sound_settings();
        actions::install(&window, application);
        menus::attach(&window);
        window.follow_focus();
        window.follow_back_button();
        window
    }

    /// Shows the window. The buttons are only made now, when it is known which board they are for,
    /// and while the desktop places the window.
    pub(super) fn show_up(&self) {
        self.imp().show_anyway.stop();
        if self.imp().is_bound.set(()).is_err() {
            return self.present();
        }
        self.bind_surroundings();
        // Or a button in the header would have the focus until the cells come.
        self.set_can_focus(false);
        self.present();
        self.set_can_focus(true);
        self.bind_board();
        files::accept_drops(self);
    }

    pub(super) fn model(&self) -> &GameModel {
        &self.imp().model
    }

    pub(super) fn grid(&self) -> &BoardGrid {
        &self.imp().grid
    }

    pub(super) fn voice(&self) -> &Voice {
        self.imp().voice.get().expect("`new` makes the voice")
    }

    pub(super) fn listening(&self) -> &Listening {
        &self.imp().listening
    }

    /// Returns whether the action is enabled.
    pub(super) fn trigger(&self, action: WindowAction) -> bool {
        let is_enabled = self.is_action_enabled(action.short_name());
        if is_enabled {
            ActionGroupExt::activate_action(self, action.short_name(), None);
        }
        is_enabled
    }

    fn messages(&self) -> &Messages {
        self.imp().panel.messages()
    }

    pub(super) fn show_board_menu(&self) {
        if self.imp().board_button.is_mapped() {
            self.imp().board_button.popup();
        }
    }

    fn bind_surroundings(&self) {
        let (imp, model) = (self.imp(), self.model());
        imp.gauges.bind(model);
        imp.panel.bind(model);
        self.follow_learning();
        model.bind(
            &["rules", "watching", "replay-player", "daily"],
            self,
            |window, _| window.show_title(),
        );
        model.bind(&["paused"], self, |window, _| window.show_pause());
        model.bind(&["watching", "rival"], self, |window, _| {
            window.show_transport()
        });
        model.bind(
            &["rules", "settings", "watching", "situation"],
            self,
            |window, _| fitting::follow_board(window),
        );
        model.bind(&["awaits-drawing"], self, |window, _| {
            window.report_drawing()
        });
        model.bind(
            &["situation"],
            &*imp.new_game,
            |button, model| match model.situation().0 {
                Situation::Over(_) => button.add_css_class("suggested-action"),
                _ => button.remove_css_class("suggested-action"),
            },
        );
        self.follow_closing();
        self.follow_statistics();
    }

    fn bind_board(&self) {
        let (imp, model) = (self.imp(), self.model());
        imp.grid.bind(
            &model.board_model(),
            clone!(
                #[weak]
                model,
                move |command, time| model.at_event(time, || model.send(command))
            ),
        );
        model.bind(&["settings"], &*imp.grid, |grid, model| {
            grid.follow_settings(model.settings().0)
        });
        if let Some(cell) = model
            .settings()
            .0
            .cursor
            .checked_sub(1)
            .filter(|_| model.paused())
        {
            imp.grid.lead_to(cell.into());
        }
        self.take_keys();
        // The focus was on a button that has gone.
        model.bind(&["situation", "can-undo", "can-hint"], self, |window, _| {
            if GtkWindowExt::focus(window)
                .is_none_or(|focus| !focus.is_sensitive() || !focus.is_visible())
            {
                window.take_keys();
            }
        });
        model.bind(&["situation", "walkthrough"], self.grid(), |grid, model| {
            let mut cells = match model.situation().0 {
                Situation::Replay(moment) => Vec::from_iter(moment.subject()),
                Situation::Exercise(prompt) => prompt.highlighted,
                _ => Vec::new(),
            };
            let walkthrough = model.walkthrough().0;
            grid.come_close(Vec::from_iter(
                walkthrough.iter().flat_map(|it| it.proof().scope()),
            ));
            if let Some(walkthrough) = walkthrough {
                // A review opens on its move, and follows the proof once the player reads on.
                let opens_review = model.watching() && walkthrough.is_first();
                let place = if opens_review { 0 } else { cells.len() };
                cells.splice(place..place, walkthrough.subjects());
            }
            grid.keep_in_view(cells);
        });
    }

    /// The mouse's back button goes back where the header does, and else starts a new game.
    fn follow_back_button(&self) {
        let (controller, window) = (gtk::EventControllerLegacy::new(), self.downgrade());
        controller.set_propagation_phase(gtk::PropagationPhase::Capture);
        controller.connect_event(move |_, event| {
            let press = (event.downcast_ref::<gtk::gdk::ButtonEvent>())
                .filter(|_| event.event_type() == gtk::gdk::EventType::ButtonPress);
            if press.is_some_and(|press| press.button() == BACK_BUTTON)
                && let Some(window) = window.upgrade()
            {
                window.trigger(match window.imp().back_button.is_visible() {
                    true => WindowAction::Escape,
                    false => WindowAction::NewGame,
                });
            }
            glib::Propagation::Proceed
        });
        self.add_controller(controller);
    }

    fn show_title(&self) {
        let (imp, rules) = (self.imp(), self.model().rules().0);
        imp.board_name.set_label(&self.title_of(rules.board.into()));
        let day = self.model().daily().0.map(|it| daily::title(it.day));
        let rule = day.clone().or_else(|| boards::rule_in_short(rules));
        imp.rule_name.set_visible(rule.is_some());
        imp.rule_name.set_label(&rule.unwrap_or_default());
        let title = Vec::from_iter([self.title_of(rules)].into_iter().chain(day)).join(", ");
        let name = tr!("Board: {name}", name = title);
        accessible::name_button(&*imp.board_button, &name);
    }

    fn title_of(&self, rules: Rules) -> String {
        let model = self.model();
        boards::title(rules, model.watching().then(|| model.replay_player()))
    }

    fn show_pause(&self) {
        let imp = self.imp();
        let (icon, label, state) = match self.model().paused() {
            true => ("game-play-symbolic", tr!("Resume"), tr!("Paused")),
            false => ("game-pause-symbolic", tr!("Pause"), String::new()),
        };
        imp.pause_button.set_icon_name(icon);
        imp.pause_button.set_tooltip_text(Some(&label));
        accessible::name_button(&*imp.pause_button, &label);
        accessible::set_description(&*imp.grid, &state);
    }

    /// The controls are made for the first replay or race, which keeps them out of the launch.
    fn show_transport(&self) {
        let (imp, model) = (self.imp(), self.model());
        let bar = match (model.watching(), model.rival().0) {
            (true, _) => Some((imp.transport).get_or_init(|| TransportBar::new(model).upcast())),
            (false, Some(_)) => Some(imp.race_bar.get_or_init(|| super::race::bar(model))),
            (false, None) => None,
        };
        imp.transport_slot.set_visible(bar.is_some());
        if bar.is_some() && imp.transport_slot.child().as_ref() != bar {
            // The focus must leave a bar before that leaves the window.
            self.grid().grab_focus();
            imp.transport_slot.set_child(bar);
        }
        self.take_keys();
    }

    /// Gives the focus to what is played with: the board, or a replay's timeline.
    fn take_keys(&self) {
        let timeline = self
            .imp()
            .transport_slot
            .child()
            .filter(|_| self.model().watching());
        timeline
            .unwrap_or_else(|| self.grid().clone().upcast())
            .grab_focus();
    }

    fn report_drawing(&self) {
        if !self.model().awaits_drawing() {
            return;
        }
        // A tick comes before its frame is painted, so the second one comes after the first frame.
        let has_ticked = Cell::new(false);
        self.add_tick_callback(move |window, _| {
            let is_drawn = window.is_visible() && has_ticked.replace(true);
            if is_drawn {
                window.model().send(Command::Drawn);
            }
            (!is_drawn).into()
        });
    }
}
