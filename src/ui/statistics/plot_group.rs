//! A plot with its title, its description in words, and its legend.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::plot::Plot;
use crate::app::statistics::Series;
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
    pub(super) fn set_series(&self, series: Series) {
        let imp = self.imp();
        let description = plots::description(&series);
        self.set_visible(series.wins > 0);
        self.set_description(Some(&glib::markup_escape_text(&description)));
        accessible::set_label(&*imp.plot, &self.title());
        accessible::set_description(&*imp.plot, &description);
        let has_practice = (series.points.iter()).any(|point| point.is_practice());
        imp.practice_key.set_visible(has_practice);
        imp.imported_key.set_visible(series.imported > 0);
        imp.ranked_key.set_visible(series.best.is_some());
        imp.best_key.set_visible(series.best.is_some());
        imp.trend_key.set_visible(!series.trend.is_empty());
        imp.plot.set_series(series);
    }
}
