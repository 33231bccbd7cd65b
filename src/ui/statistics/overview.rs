//! The page of totals, best times, plots and losses.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::loss_row::LossRow;
use super::plot_group::PlotGroup;
use super::record_group::RecordGroup;
use crate::app::statistics::Series;
use crate::app::statistics::Summary;
use crate::i18n::{tr, trn};
use crate::ui::compat::accessible;
use crate::wording::{numbers, sentences};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/statistics-overview.ui")]
    pub struct Overview {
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
        pub(super) records: TemplateChild<RecordGroup>,
        #[template_child]
        pub(super) imported_records: TemplateChild<RecordGroup>,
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
    pub struct Overview(ObjectSubclass<imp::Overview>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Overview {
    pub(super) fn present(&self, summary: &Summary, times: Series, speeds: Series) {
        self.present_totals(summary);
        self.present_records(summary);
        self.imp().times.set_series(times);
        self.imp().speeds.set_series(speeds);
        self.present_losses(summary);
    }

    fn present_totals(&self, summary: &Summary) {
        let imp = self.imp();
        imp.totals.set_visible(has_own_part(summary));
        let games = summary.games.to_string();
        let win_rate = numbers::rate(summary.wins as f64 / summary.games.max(1) as f64);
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
        let note = note(summary);
        imp.note.set_visible(note.is_some());
        imp.note.set_label(&note.unwrap_or_default());
    }

    fn present_records(&self, summary: &Summary) {
        let imp = self.imp();
        imp.records.set_visible(has_own_part(summary));
        imp.records.present(summary.records.clone());
        imp.imported_records
            .set_visible(!summary.imported_records.is_empty());
        imp.imported_records
            .present(summary.imported_records.clone());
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

/// A board with only imported games would start with a screenful of zeros.
fn has_own_part(summary: &Summary) -> bool {
    summary.games > 0 || summary.imported == 0
}

/// What the totals hold, or leave out, that their names do not tell.
fn note(summary: &Summary) -> Option<String> {
    let &Summary {
        practice_games,
        first_click_wins,
        abandoned,
        imported,
        ..
    } = summary;
    let remarks = [
        (
            practice_games,
            trn!(
                "Includes {count} practice game, which sets no best time.",
                "Includes {count} practice games, which set no best time.",
                practice_games,
                count = practice_games,
            ),
        ),
        (
            first_click_wins,
            trn!(
                "{n} game was won by the first click, and has no time.",
                "{n} games were won by the first click, and have no time.",
                first_click_wins,
            ),
        ),
        (
            abandoned,
            trn!(
                "{n} game was abandoned, which ends a streak.",
                "{n} games were abandoned, which ends a streak.",
                abandoned,
            ),
        ),
        (
            imported,
            trn!(
                "{n} imported game counts in no total.",
                "{n} imported games count in no total.",
                imported,
            ),
        ),
    ];
    let told = remarks.into_iter().filter(|&(count, _)| count > 0);
    told.map(|(_, remark)| remark).reduce(sentences)
}
