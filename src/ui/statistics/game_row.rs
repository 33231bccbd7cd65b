//! One game in the list, and the factory that recycles such rows.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use adw::subclass::prelude::*;
use gtk::prelude::*;

use crate::app::history::{Entry, GameId, Outcome, PlayerId};
use crate::game::Figure;
use crate::i18n::tr;
use crate::ui::compat::accessible;
use crate::ui::layout;
use crate::wording::history;

pub(super) type Names = RefCell<HashMap<PlayerId, String>>;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/statistics-game-row.ui")]
    pub struct GameRow {
        pub(super) id: Cell<GameId>,
        #[template_child]
        pub(super) icon: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) result: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) tag: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) details: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) menu: TemplateChild<gtk::MenuButton>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameRow {
        const NAME: &str = "MinesweeperGameRow";
        type Type = super::GameRow;
        type ParentType = gtk::Grid;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("game.menu", None, |row, _, _| row.imp().menu.popup());
            for verb in ["watch", "retry", "race", "save", "delete"] {
                class.install_action(&format!("game.{verb}"), None, move |row, _, _| {
                    let id = row.id().to_variant();
                    // A row outside the window has nothing to act on.
                    let _ = row.activate_action(&format!("statistics.{verb}"), Some(&id));
                });
            }
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for GameRow {
        fn constructed(&self) {
            self.parent_constructed();
            // A row takes the focus only if nothing in it does. The list has keys for the buttons.
            if let Some(button) = self.menu.first_child() {
                button.set_focusable(false);
            }
            // A list keeps some 200 rows, and a menu for each would be most of their cost.
            self.menu.set_create_popup_func(|button| {
                if button.menu_model().is_none() {
                    button.set_menu_model(Some(&menu()));
                }
            });
        }
    }

    impl WidgetImpl for GameRow {}
    impl GridImpl for GameRow {}
}

glib::wrapper! {
    pub struct GameRow(ObjectSubclass<imp::GameRow>)
        @extends gtk::Grid, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl GameRow {
    pub(super) fn factory(names: Rc<Names>) -> gtk::SignalListItemFactory {
        let factory = gtk::SignalListItemFactory::new();
        factory.connect_setup(|_, item| {
            if let Some(item) = item.downcast_ref::<gtk::ListItem>() {
                item.set_child(Some(&glib::Object::new::<Self>()));
            }
        });
        factory.connect_bind(move |_, item| {
            if let Some(item) = item.downcast_ref::<gtk::ListItem>()
                && let Some(row) = item.child().and_downcast::<Self>()
                && let Some(entry) = item.item().and_downcast::<glib::BoxedAnyObject>()
            {
                let entry = entry.borrow::<Entry>();
                let name = entry.player.and_then(|id| names.borrow().get(&id).cloned());
                row.present(item, &entry, name);
            }
        });
        factory
    }

    /// The row of `list` that has the focus.
    pub(super) fn focused_in(list: &gtk::ListView) -> Option<Self> {
        list.focus_child()?.first_child().and_downcast()
    }

    /// Moves the focus to a game, if `list` has a row for it.
    pub(super) fn focus_in(list: &gtk::ListView, id: GameId) {
        let mut items = std::iter::successors(list.first_child(), WidgetExt::next_sibling);
        let row_of = |item: &gtk::Widget| item.first_child().and_downcast::<Self>();
        if let Some(item) = items.find(|item| row_of(item).is_some_and(|row| row.id() == id)) {
            item.grab_focus();
        }
    }

    pub(super) fn id(&self) -> GameId {
        self.imp().id.get()
    }

    fn present(&self, item: &gtk::ListItem, entry: &Entry, name: Option<String>) {
        let imp = self.imp();
        let result = history::result(entry);
        let details = history::all_details(entry, Figure::Time);
        let practice = history::practice(entry.practice);
        let imported = entry.is_imported().then(|| match (&name, entry.is_own) {
            (Some(name), true) => tr!("Imported, played by you as {name}", name = name),
            (Some(name), false) => tr!("Imported, played by {name}", name = name),
            (None, true) => tr!("Imported"),
            (None, false) => tr!("Imported, played by someone else"),
        });
        let (icon, class) = match entry.outcome {
            _ if !entry.is_own => ("game-person-symbolic", "lost"),
            Outcome::Won => ("object-select-symbolic", "won"),
            Outcome::Lost(_) => ("window-close-symbolic", "lost"),
            Outcome::Abandoned | Outcome::Unfinished => ("list-remove-symbolic", "lost"),
        };
        imp.id.set(entry.id);
        imp.icon.set_icon_name(Some(icon));
        imp.icon.set_css_classes(&["disc", class]);
        layout::set_prose(&imp.result, &result);
        imp.details.set_label(&details);
        let source = (entry.is_imported()).then(|| name.unwrap_or_else(|| tr!("Imported")));
        let kind = practice
            .as_ref()
            .filter(|_| entry.is_own)
            .map(|_| tr!("Practice"));
        let tag = kind
            .into_iter()
            .chain(source)
            .reduce(|a, b| format!("{a} · {b}"));
        let remarks = Vec::from_iter(imported.into_iter().chain(practice));
        imp.tag.set_visible(tag.is_some());
        imp.tag.set_label(&tag.unwrap_or_default());
        imp.tag.set_tooltip_text(Some(&remarks.join("\n")));
        let parts = Vec::from_iter([result, details].into_iter().chain(remarks));
        accessible::name_item(item, self, &parts.join(", "));
    }
}

fn menu() -> gio::Menu {
    let keeping = gio::Menu::new();
    keeping.append(Some(&tr!("_Watch")), Some("game.watch"));
    keeping.append(Some(&tr!("_Retry")), Some("game.retry"));
    keeping.append(Some(&tr!("R_ace")), Some("game.race"));
    keeping.append(Some(&tr!("_Save…")), Some("game.save"));
    let removing = gio::Menu::new();
    removing.append(Some(&tr!("_Delete")), Some("game.delete"));
    let menu = gio::Menu::new();
    menu.append_section(None, &keeping);
    menu.append_section(None, &removing);
    menu
}
