//! A plot with its description in words, its legend, and the games that it names.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::game_tiles::GameTiles;
use super::plot::Plot;
use crate::app::statistics::{Across, Point, Series};
use crate::ui::compat::accessible;
use crate::wording::plots;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/statistics-plot-group.ui")]
    pub struct PlotGroup {
        #[template_child]
        pub(super) plot: TemplateChild<Plot>,
        #[template_child]
        pub(super) tiles: TemplateChild<GameTiles>,
        #[template_child]
        pub(super) ranked_key: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) practice_key: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) imported_key: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) trend_key: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) best_key: TemplateChild<gtk::Widget>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlotGroup {
        const NAME: &str = "MinesweeperPlotGroup";
        type Type = super::PlotGroup;
        type ParentType = adw::PreferencesGroup;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PlotGroup {}
    impl WidgetImpl for PlotGroup {}
    impl PreferencesGroupImpl for PlotGroup {}
}

glib::wrapper! {
    pub struct PlotGroup(ObjectSubclass<imp::PlotGroup>)
        @extends adw::PreferencesGroup, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl PlotGroup {
    pub(super) fn present(&self, series: &Series, name: &str) {
        let imp = self.imp();
        let description = plots::description(series);
        self.set_description(Some(&glib::markup_escape_text(&description)));
        accessible::set_label(&*imp.plot, name);
        accessible::set_description(&*imp.plot, &description);
        let has_practice = (series.points.iter()).any(|point| point.is_practice());
        imp.practice_key.set_visible(has_practice);
        imp.imported_key.set_visible(series.imported > 0);
        let is_dot = |point: &Point| !point.is_practice() && !point.is_imported();
        imp.ranked_key.set_visible(series.points.iter().any(is_dot));
        imp.best_key.set_visible(series.best.is_some());
        imp.trend_key
            .set_visible(series.across == Across::Wins && !series.trend.is_empty());
        imp.tiles.present(series);
        imp.plot.set_series(series.clone());
    }
}
