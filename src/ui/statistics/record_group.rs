//! The best times, and on request the other records.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::app::history::Entry;
use crate::app::ranking::Category;
use crate::app::ranking::Records;
use crate::game::Figure;
use crate::i18n::tr;
use crate::ui::compat::{self, accessible};
use crate::ui::layout::Shrink;
use crate::wording::history;

const PLAIN: Category = Category::ALL[0];
const TILES_A_ROW: i32 = 3;

/// The button that shows a category's record, and lists its best games.
struct Tile {
    category: Category,
    button: gtk::ToggleButton,
    value: gtk::Label,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/statistics-record-group.ui")]
    #[properties(wrapper_type = super::RecordGroup)]
    pub struct RecordGroup {
        #[property(get, set)]
        imported: Cell<bool>,
        pub(super) records: RefCell<Records>,
        /// Empty until the player asks for more records.
        pub(super) tiles: RefCell<Vec<Tile>>,
        #[template_child]
        pub(super) more: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) categories: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) list: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) placeholder: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RecordGroup {
        const NAME: &str = "MinesweeperRecordGroup";
        type Type = super::RecordGroup;
        type ParentType = adw::PreferencesGroup;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for RecordGroup {
        fn constructed(&self) {
            self.parent_constructed();
            compat::let_title_wrap(self.obj().upcast_ref());
        }
    }
    impl WidgetImpl for RecordGroup {}
    impl PreferencesGroupImpl for RecordGroup {}
}

glib::wrapper! {
    pub struct RecordGroup(ObjectSubclass<imp::RecordGroup>)
        @extends adw::PreferencesGroup, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl RecordGroup {
    pub(super) fn present(&self, records: Records) {
        self.imp().more.set_visible(!records.is_empty());
        self.imp().records.replace(records);
        self.update();
    }

    #[template_callback]
    fn update(&self) {
        let imp = self.imp();
        let shows_more = imp.more.is_active() && imp.more.get_visible();
        if shows_more && imp.tiles.borrow().is_empty() {
            imp.tiles.replace(self.build_tiles());
        }
        imp.categories.set_visible(shows_more);
        let (records, tiles) = (imp.records.borrow(), imp.tiles.borrow());
        tiles.iter().for_each(|tile| tile.present(&records));
        let chosen = tiles
            .iter()
            .find(|tile| shows_more && tile.button.is_active());
        let chosen = chosen.map(|tile| tile.category);
        let title = match (shows_more, self.imported()) {
            (false, false) => tr!("Best Times"),
            (false, true) => tr!("Imported Best Times"),
            (true, false) => tr!("Records"),
            (true, true) => tr!("Imported Records"),
        };
        self.set_title(&glib::markup_escape_text(&title));
        accessible::set_label(&*imp.list, &chosen.map_or(title, history::category));
        self.list(records.best(chosen.unwrap_or(PLAIN)), chosen);
    }

    fn list(&self, best: &[Entry], chosen: Option<Category>) {
        let imp = self.imp();
        imp.list.set_visible(!best.is_empty());
        imp.placeholder.set_visible(best.is_empty());
        imp.placeholder.set_label(&match chosen {
            Some(_) => tr!("No win holds this record yet."),
            None => tr!("Win a new board without hints or undo to set a best time."),
        });
        while let Some(row) = imp.list.row_at_index(0) {
            imp.list.remove(&row);
        }
        for (place, entry) in (1..).zip(best) {
            imp.list.append(&row(place, entry, chosen));
        }
    }

    fn build_tiles(&self) -> Vec<Tile> {
        let tiles = Category::ALL.map(Tile::new);
        tiles[0].button.set_active(true);
        for (index, Tile { button, .. }) in (0..).zip(&tiles) {
            button.set_group((index > 0).then_some(&tiles[0].button));
            let group = self.downgrade();
            button.connect_toggled(move |button| {
                group
                    .upgrade()
                    .filter(|_| button.is_active())
                    .inspect(Self::update);
            });
            let (column, row) = (index % TILES_A_ROW, index / TILES_A_ROW);
            self.imp().categories.attach(button, column, row, 1, 1);
        }
        tiles.into()
    }
}

impl Tile {
    fn new(category: Category) -> Self {
        let value = gtk::Label::builder()
            .css_classes(["title-4", "numeric"])
            .ellipsize(gtk::pango::EllipsizeMode::End)
            .build();
        let name = gtk::Label::builder()
            .label(history::category(category))
            .css_classes(["fine-print", "dim-label"])
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .justify(gtk::Justification::Center)
            .build();
        let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
        content.append(&Shrink::new(&value));
        content.append(&name);
        let button = gtk::ToggleButton::builder().child(&content).build();
        button.add_css_class("card");
        Self {
            category,
            button,
            value,
        }
    }

    fn present(&self, records: &Records) {
        let (figure, name) = (self.category.figure, history::category(self.category));
        let best = records
            .best(self.category)
            .first()
            .and_then(|best| best.figure(figure));
        let value = best.map(|best| history::value(figure, best));
        self.value.set_label(value.as_deref().unwrap_or("–"));
        let spoken = match value {
            Some(value) => tr!("{record}: {value}", record = name, value = value),
            None => tr!("{record}: none yet", record = name),
        };
        accessible::name_button(&self.button, &spoken);
    }
}

/// Until a category is chosen, a row tells only the time and the speed.
fn row(place: usize, entry: &Entry, chosen: Option<Category>) -> adw::ActionRow {
    let figure = chosen.unwrap_or(PLAIN).figure;
    let details = match chosen {
        Some(_) => history::all_details(entry, figure),
        None => history::details(entry, &[Figure::Speed]),
    };
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .title(history::named_value(
            figure,
            entry.figure(figure).unwrap_or_default(),
        ))
        .subtitle(details)
        .activatable(true)
        .action_name("statistics.watch")
        .action_target(&entry.id.to_variant())
        .build();
    let disc = gtk::Label::builder()
        .label(place.to_string())
        .valign(gtk::Align::Center)
        .css_classes(["disc", "numeric"])
        .build();
    if place == 1 {
        disc.add_css_class("first");
    }
    row.add_prefix(&disc);
    let play = gtk::Image::builder()
        .icon_name("media-playback-start-symbolic")
        .tooltip_text(tr!("Watch"))
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    row.add_suffix(&play);
    row
}
