//! The main window. It owns the models, binds the widgets to them, and routes everything else.

mod actions;
mod files;
mod fitting;
mod games;
mod keeping;
mod pausing;
mod playing;
mod watching;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::arrangement::Arrangement;
use super::board::{self, BoardGrid};
use super::gauges::Gauges;
use super::keeper::Keeper;
use super::panel::Panel;
use super::statistics::StatisticsWindow;
use super::toasts::Toasts;
use super::{accessible, notes};
use crate::animation::Timer;
use crate::i18n::tr;
use crate::model::{BoardModel, GameModel, ReplayModel};
use crate::storage::settings::Settings;
use crate::wording::boards;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/window.ui")]
    #[properties(wrapper_type = super::Window)]
    pub(crate) struct Window {
        #[template_child]
        pub(super) overlay: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub(super) header: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub(super) board_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) board_name: TemplateChild<gtk::Label>,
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
        pub(super) paused_sign: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) transport_slot: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) panel: TemplateChild<Panel>,

        /// The main action on a covered cell flags it.
        #[property(get, set)]
        flag_mode: Cell<bool>,
        #[property(name = "show-odds", type = bool, get = |imp: &Self| imp.game.shows_odds(), set = |imp: &Self, shown| imp.game.show_odds(shown))]
        pub(super) game: GameModel,
        #[property(name = "no-guess", type = bool, get = |imp: &Self| imp.settings.get().no_guess, set = |imp: &Self, on| imp.obj().choose_no_guess(on))]
        pub(super) settings: Cell<Settings>,
        #[property(name = "watching", type = bool, get = |imp: &Self| imp.replay.borrow().is_some())]
        pub(super) replay: RefCell<Option<ReplayModel>>,

        pub(super) keeper: OnceCell<Rc<Keeper>>,
        pub(super) toasts: Toasts,
        pub(super) statistics: glib::WeakRef<StatisticsWindow>,
        /// The file being read. A later command drops its result.
        pub(super) loading: RefCell<Option<glib::JoinHandle<()>>>,
        pub(super) keep_soon: Timer,
        pub(super) focus_returned: Timer,
        pub(super) show_anyway: Timer,
        pub(super) last_said: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &str = "MinesweeperWindow";
        type Type = super::Window;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            actions::install(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Window {}

    impl WidgetImpl for Window {
        fn realize(&self) {
            self.parent_realize();
            // For task bars that do not know the menu entry. An icon name would load the SVG.
            if let Some(toplevel) = self.obj().surface().and_downcast::<gtk::gdk::Toplevel>() {
                let icon = "/io/github/a2644375/Minesweeper/icons/window.png";
                toplevel.set_icon_list(&[gtk::gdk::Texture::from_resource(icon)]);
            }
        }
    }

    impl WindowImpl for Window {
        fn close_request(&self) -> glib::Propagation {
            self.obj().prepare_to_close();
            self.parent_close_request()
        }
    }

    impl ApplicationWindowImpl for Window {}
    impl AdwApplicationWindowImpl for Window {}
}

glib::wrapper! {
    pub(crate) struct Window(ObjectSubclass<imp::Window>)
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
        board::attach_input(&window.imp().grid);
        window.connect_menus();
        window.connect_play();
        window.connect_focus();
        window.accept_drops();
        window.start_keeping(application);
        window
    }

    /// Shows the window. The buttons are only made now, when it is known which board they are for.
    pub(super) fn show_up(&self) {
        self.imp().show_anyway.stop();
        if !self.is_visible() {
            self.show_board(&self.shown_board());
            self.follow_game();
            // A replay has given the focus to its timeline.
            if !self.watching() {
                self.focus_board();
            }
        }
        self.present();
    }

    fn game(&self) -> &GameModel {
        &self.imp().game
    }

    fn replay(&self) -> Option<ReplayModel> {
        self.imp().replay.borrow().clone()
    }

    fn shown_board(&self) -> BoardModel {
        self.replay()
            .map_or_else(|| self.game().board_model(), |replay| replay.board_model())
    }

    fn show_board(&self, model: &BoardModel) {
        self.imp().grid.bind(model);
        self.imp().gauges.bind(model);
    }

    /// Brings everything but the board itself in line with the live game or the replay.
    fn refresh(&self) {
        let (imp, replay) = (self.imp(), self.replay());
        let name = match &replay {
            Some(replay) => watching::title(replay),
            None => {
                let (board, no_guess) = self.game().rules();
                boards::name_with_rules(board, no_guess)
            }
        };
        if imp.board_name.label() != name {
            imp.board_name.set_label(&name);
            accessible::name_button(&*imp.board_button, &tr!("Board: {name}", name = name));
        }
        imp.panel.show_note(
            replay
                .as_ref()
                .map_or_else(|| notes::of_game(self.game()), notes::of_replay),
        );
        imp.grid
            .show_recorded_pointer(replay.and_then(|replay| replay.pointer()));
        self.show_pause();
        self.enable_actions();
        self.fit_new_board();
        // The focus was on a button that has gone.
        if GtkWindowExt::focus(self).is_none_or(|focus| !focus.is_sensitive()) {
            self.focus_board();
        }
    }

    fn follow_game(&self) {
        self.game().connect_changed(clone!(
            #[weak(rename_to = window)]
            self,
            move || {
                window.notify_show_odds();
                window.refresh();
            }
        ));
        self.refresh();
    }

    fn focus_board(&self) {
        self.imp().grid.grab_focus();
    }

    /// Shows a toast, which a screen reader hears too.
    fn notify_player(&self, text: &str) {
        self.imp().toasts.notice(&self.imp().overlay, text);
        self.say(text);
    }

    fn say(&self, text: &str) {
        self.say_through(GtkWindowExt::focus(self), text);
    }

    /// Before GTK 4.14, a screen reader can only be told by the description of the widget
    /// that has the focus, or is about to get it.
    fn say_through(&self, focus: Option<gtk::Widget>, text: &str) {
        if text.is_empty() || accessible::announce(self, text) {
            return;
        }
        // It speaks only a description that has changed.
        let mut said = self.imp().last_said.borrow_mut();
        *said = if *said == text {
            format!("{text}\u{a0}")
        } else {
            text.to_owned()
        };
        focus.inspect(|focus| accessible::set_description(focus, &said));
    }
}
