//! The page of totals, best times, plots and losses.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::loss_row::LossRow;
use super::plot_group::PlotGroup;
use super::series::Series;
use crate::i18n::{tr, trn};
use crate::storage::history::{Entry, Summary};
use crate::ui::compat::accessible;
use crate::wording::{figures, history};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/statistics-overview.ui")]
    pub(crate) struct Overview {
        #[template_child]
        pub(super) totals: TemplateChild<gtk::FlowBox>,
        #[template_child]
        pub(super) games: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) win_rate: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) streak: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) longest_streak: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) note: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) best_times: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) no_best_times: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) times: TemplateChild<PlotGroup>,
        #[template_child]
        pub(super) speeds: TemplateChild<PlotGroup>,
        #[template_child]
        pub(super) losses: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) forced_guesses: TemplateChild<LossRow>,
        #[template_child]
        pub(super) needless_guesses: TemplateChild<LossRow>,
        #[template_child]
        pub(super) blunders: TemplateChild<LossRow>,
        #[template_child]
        pub(super) unjudged: TemplateChild<LossRow>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Overview {
        const NAME: &str = "MinesweeperStatisticsOverview";
        type Type = super::Overview;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Overview {}
    impl WidgetImpl for Overview {}
    impl BinImpl for Overview {}
}

glib::wrapper! {
    pub(crate) struct Overview(ObjectSubclass<imp::Overview>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Overview {
    pub(super) fn present(&self, summary: &Summary, times: Series, speeds: Series) {
        self.present_totals(summary);
        self.present_best_times(&summary.best);
        self.imp().times.set_series(times);
        self.imp().speeds.set_series(speeds);
        self.present_losses(summary);
    }

    fn present_totals(&self, summary: &Summary) {
        let imp = self.imp();
        let games = summary.games.to_string();
        let win_rate = figures::chance(summary.wins as f64 / summary.games.max(1) as f64);
        let streak = summary.streak.to_string();
        let longest = summary.longest_streak.to_string();
        imp.games.set_label(&games);
        imp.win_rate.set_label(&win_rate);
        imp.streak.set_label(&streak);
        imp.longest_streak.set_label(&longest);
        let spoken = [
            tr!(
                "Games: {games}, win rate: {rate}",
                games = games,
                rate = win_rate
            ),
            tr!(
                "Current streak: {current}, longest streak: {longest}",
                current = streak,
                longest = longest
            ),
        ];
        for (index, words) in (0..).zip(spoken) {
            if let Some(pair) = imp.totals.child_at_index(index) {
                accessible::set_label(&pair, &words);
            }
        }
        imp.note.set_visible(summary.practice_games > 0);
        imp.note.set_label(&trn!(
            "Includes {count} practice game, which sets no best time.",
            "Includes {count} practice games, which set no best time.",
            summary.practice_games,
            count = summary.practice_games,
        ));
    }

    fn present_best_times(&self, best: &[Entry]) {
        let list = &self.imp().best_times;
        list.set_visible(!best.is_empty());
        self.imp().no_best_times.set_visible(best.is_empty());
        while let Some(row) = list.row_at_index(0) {
            list.remove(&row);
        }
        for (place, entry) in (1..).zip(best) {
            list.append(&best_time_row(place, entry));
        }
    }

    fn present_losses(&self, summary: &Summary) {
        let (imp, losses) = (self.imp(), summary.losses());
        imp.losses.set_visible(losses > 0);
        imp.unjudged.set_visible(summary.unjudged_losses > 0);
        for (row, count) in [
            (&imp.forced_guesses, summary.forced_guesses),
            (&imp.needless_guesses, summary.needless_guesses),
            (&imp.blunders, summary.blunders),
            (&imp.unjudged, summary.unjudged_losses),
        ] {
            row.set_share(count, losses);
        }
    }
}

fn best_time_row(place: usize, entry: &Entry) -> adw::ActionRow {
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .title(figures::exact_time(entry.score.elapsed_ms))
        .subtitle(history::details(entry))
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
