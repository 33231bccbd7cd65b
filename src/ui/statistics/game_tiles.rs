//! The games of a plot as small tiles, each of which opens its replay.

use std::cell::RefCell;

use adw::subclass::prelude::*;
use gtk::prelude::*;

use crate::app::history::Entry;
use crate::app::statistics::{Across, Series};
use crate::game::Figure;
use crate::ui::compat::accessible;
use crate::wording::history;

/// More at once would be a visible wait. It fills rows of two to six.
const TILES_A_STEP: usize = 60;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/statistics-game-tiles.ui")]
    pub struct GameTiles {
        pub(super) series: RefCell<Series>,
        #[template_child]
        pub(super) tiles: TemplateChild<gtk::FlowBox>,
        #[template_child]
        pub(super) more: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameTiles {
        const NAME: &str = "MinesweeperGameTiles";
        type Type = super::GameTiles;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for GameTiles {}
    impl WidgetImpl for GameTiles {}
    impl BoxImpl for GameTiles {}
}

glib::wrapper! {
    pub struct GameTiles(ObjectSubclass<imp::GameTiles>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

#[gtk::template_callbacks]
impl GameTiles {
    pub(super) fn present(&self, series: &Series) {
        let imp = self.imp();
        self.set_visible(!series.games.is_empty());
        imp.series.replace(series.clone());
        while let Some(tile) = imp.tiles.child_at_index(0) {
            imp.tiles.remove(&tile);
        }
        self.add_tiles(0);
    }

    #[template_callback]
    fn show_more(&self) {
        let tiles = &self.imp().tiles;
        let last = tiles.last_child().and_downcast::<gtk::FlowBoxChild>();
        let shown = last.map_or(0, |last| last.index() + 1);
        self.add_tiles(shown as usize);
        (tiles.child_at_index(shown)).inspect(|first| _ = first.grab_focus());
    }

    #[template_callback]
    fn watch(&self, tile: &gtk::FlowBoxChild) {
        let index = tile.index() as usize;
        let id = self.imp().series.borrow().games.get(index).map(|it| it.id);
        id.inspect(|id| _ = self.activate_action("statistics.watch", Some(&id.to_variant())));
    }

    fn add_tiles(&self, shown: usize) {
        let (imp, series) = (self.imp(), self.imp().series.borrow());
        for game in series.games.iter().skip(shown).take(TILES_A_STEP) {
            imp.tiles.append(&tile(game, &series));
        }
        (imp.more).set_visible(series.games.len() > shown + TILES_A_STEP);
    }
}

fn tile(game: &Entry, series: &Series) -> gtk::FlowBoxChild {
    let figure = series.measure.figure().unwrap_or(Figure::Time);
    let value = game.figure(figure).unwrap_or_default();
    let caption = match series.across {
        Across::Bbbv => history::named_value(Figure::Bbbv, game.score.bbbv as f64),
        _ => history::date(game.finished_at_ms),
    };
    let label = |text: &str| gtk::Label::builder().label(text);
    let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
    content.append(
        &label(&caption)
            .css_classes(["fine-print", "dim-label"])
            .build(),
    );
    content.append(
        &label(&history::value(figure, value))
            .css_classes(["figure"])
            .build(),
    );
    let tile = gtk::FlowBoxChild::builder().child(&content).build();
    let name = format!("{caption}, {}", history::named_value(figure, value));
    accessible::set_label(&tile, &name);
    tile
}
