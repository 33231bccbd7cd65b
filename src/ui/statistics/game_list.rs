//! The list of games, and its keys.

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::{Key, ModifierType};

use super::entry_list::EntryList;
use super::game_row::{GameRow, Names};
use crate::app::history::{Entry, GameId, Player};
use crate::app::query::Selection;
use crate::ui::compat::accessible;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/statistics-game-list.ui")]
    pub struct GameList {
        pub(super) entries: EntryList,
        pub(super) names: Rc<Names>,
        #[template_child]
        pub(super) view: TemplateChild<gtk::ListView>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameList {
        const NAME: &str = "MinesweeperGameList";
        type Type = super::GameList;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
            let plain = ModifierType::empty();
            for key in [Key::Delete, Key::KP_Delete] {
                class.add_binding(key, plain, |list| list.act_on_focused("game.delete"));
            }
            for (key, held) in [(Key::Menu, plain), (Key::F10, ModifierType::SHIFT_MASK)] {
                class.add_binding(key, held, |list| list.act_on_focused("game.menu"));
            }
            for (key, action) in [(Key::r, "game.retry"), (Key::s, "game.save")] {
                let held = ModifierType::CONTROL_MASK;
                class.add_binding(key, held, move |list| list.act_on_focused(action));
            }
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for GameList {}

    impl WidgetImpl for GameList {
        /// A list builds its rows even while hidden, so it gets its model when it is first shown.
        fn map(&self) {
            if self.view.model().is_none() {
                self.entries.unfold(None);
                let model = gtk::NoSelection::new(Some(self.entries.clone()));
                self.view
                    .set_factory(Some(&GameRow::factory(self.names.clone())));
                self.view.set_model(Some(&model));
            }
            self.parent_map();
        }

        /// The list is one Tab stop, however long it is.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            use gtk::DirectionType::{TabBackward, TabForward};
            let is_tab = matches!(direction, TabForward | TabBackward);
            let is_leaving = is_tab && self.obj().focus_child().is_some();
            !is_leaving && self.parent_focus(direction)
        }
    }

    impl BinImpl for GameList {}
}

glib::wrapper! {
    pub struct GameList(ObjectSubclass<imp::GameList>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl GameList {
    /// If the focused game has gone, the one in its place is focused.
    pub(super) fn present(&self, entries: Selection) {
        let (list, view) = (&self.imp().entries, &self.imp().view);
        let focused = GameRow::focused_in(view).map(|row| row.id());
        let position = focused.and_then(|id| list.position(id));
        list.replace(entries);
        if focused.is_some_and(|id| list.position(id).is_none())
            && let Some(position) = position
            && let Some(heir) = list.at(position).or(list.at(position.saturating_sub(1)))
        {
            GameRow::focus_in(view, heir.id);
        }
    }

    pub(super) fn name_players(&self, players: &[Player]) {
        let named = players.iter().filter(|player| !player.name.is_empty());
        (self.imp().names).replace(named.map(|it| (it.id, it.name.clone())).collect());
    }

    /// Shows other games, or the same in another order, from the top.
    pub(super) fn start_over(&self, entries: Selection, name: &str) {
        let view = &self.imp().view;
        accessible::set_label(&**view, name);
        self.imp().entries.unfold(Some(entries));
        view.vadjustment().inspect(|scroll| scroll.set_value(0.0));
    }

    pub(super) fn find(&self, id: GameId) -> Option<Entry> {
        let list = &self.imp().entries;
        list.at(list.position(id)?)
    }

    #[template_callback]
    fn watch(&self, position: u32) {
        if let Some(entry) = self.imp().entries.at(position) {
            let _ = self.activate_action("statistics.watch", Some(&entry.id.to_variant()));
        }
    }

    fn act_on_focused(&self, action: &str) -> glib::Propagation {
        let row = GameRow::focused_in(&self.imp().view);
        row.is_some_and(|row| row.activate_action(action, None).is_ok())
            .into()
    }
}
