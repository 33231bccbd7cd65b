//! The page that shows one view at a time: totals and best times, a plot, or losses.

use std::cell::OnceCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::choice::Choice;
use super::loss_row::LossRow;
use super::period_picker::PeriodPicker;
use super::plot_group::PlotGroup;
use super::record_group::RecordGroup;
use crate::app::period::Period;
use crate::app::ranking::Category;
use crate::app::statistics::{Measure, Sheet, Summary, View};
use crate::i18n::tr;
use crate::ui::compat::accessible;
use crate::ui::layout::Rows;
use crate::wording::{history, numbers, overview};

const VIEWS: [View; 7] = [
    View::Summary,
    View::Wins(Measure::Time),
    View::Wins(Measure::Speed),
    View::Wins(Measure::Efficiency),
    View::Progression(Category::ALL[0]),
    View::Bbbv,
    View::Losses,
];

struct Controls {
    view: Choice<View>,
    record: Choice<Category>,
    period: Rc<PeriodPicker>,
}

impl Controls {
    fn view(&self) -> View {
        match self.view.value() {
            View::Progression(_) => View::Progression(self.record.value()),
            view => view,
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/statistics-overview.ui")]
    pub struct Overview {
        pub(super) controls: OnceCell<Controls>,
        #[template_child]
        pub(super) bar: TemplateChild<Rows>,
        #[template_child]
        pub(super) sections: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) summary: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) nothing: TemplateChild<adw::StatusPage>,
        #[template_child]
        pub(super) today_list: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) today: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub(super) abandoned: TemplateChild<gtk::Label>,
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
        pub(super) plot: TemplateChild<PlotGroup>,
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
    pub(super) fn connect_choices(
        &self,
        on_view: impl Fn(View) + Clone + 'static,
        on_period: impl Fn(Period) + 'static,
    ) {
        let imp = self.imp();
        let records = Category::ALL.map(|it| (it, history::category(it)));
        let controls = imp.controls.get_or_init(|| Controls {
            view: Choice::new(&tr!("View"), VIEWS.map(|it| (it, overview::view(it)))),
            record: Choice::new(&tr!("Record"), records),
            period: PeriodPicker::new(),
        });
        controls.period.widget.set_halign(gtk::Align::End);
        controls.view.widget.set_parent(&*imp.bar);
        controls.period.widget.set_parent(&*imp.bar);
        imp.sections.prepend(&controls.record.widget);
        controls.period.connect_chosen(on_period);
        for widget in [&controls.view.widget, &controls.record.widget] {
            let (page, on_view) = (self.downgrade(), on_view.clone());
            widget.set_halign(gtk::Align::Start);
            widget.connect_selected_notify(move |_| {
                page.upgrade().inspect(|it| on_view(it.controls().view()));
            });
        }
    }

    pub(super) fn present(&self, sheet: &Sheet, period: Period) {
        let (imp, controls) = (self.imp(), self.controls());
        let view = controls.view();
        controls.period.present(period);
        (controls.record.widget).set_visible(matches!(view, View::Progression(_)));
        let shown: &gtk::Widget = match sheet {
            Sheet::Summary { all, .. } if period != Period::All && all.is_empty() => {
                self.nothing(&tr!("No Games"), period)
            }
            Sheet::Summary { all, today } => {
                self.present_totals(all);
                self.present_today(today);
                self.present_records(all);
                &imp.summary
            }
            Sheet::Plot(series) if series.wins > 0 => {
                imp.plot.present(series, &overview::view(view));
                imp.plot.upcast_ref()
            }
            Sheet::Plot(_) if matches!(view, View::Wins(_)) => {
                self.nothing(&tr!("No Wins to Plot"), period)
            }
            Sheet::Plot(_) => self.nothing(&tr!("No Records"), period),
            Sheet::Losses(summary) if summary.losses() > 0 => {
                self.present_losses(summary);
                imp.losses.upcast_ref()
            }
            Sheet::Losses(all) if all.imported > 0 => {
                self.nothing(&tr!("No Losses Played Here"), period)
            }
            Sheet::Losses(_) => self.nothing(&tr!("No Losses"), period),
        };
        let (plot, losses) = (imp.plot.upcast_ref(), imp.losses.upcast_ref());
        for part in [&*imp.summary, plot, losses, imp.nothing.upcast_ref()] {
            part.set_visible(part == shown);
        }
    }

    fn controls(&self) -> &Controls {
        (self.imp().controls.get()).expect("the window connects the choices first")
    }

    fn nothing(&self, title: &str, period: Period) -> &gtk::Widget {
        let page = &self.imp().nothing;
        let hint = (period != Period::All).then(|| tr!("Try a longer range of dates"));
        page.set_title(title);
        page.set_description(hint.as_deref());
        page.upcast_ref()
    }

    fn present_today(&self, today: &Summary) {
        let (imp, words) = (self.imp(), overview::day(today));
        imp.today_list.set_visible(today.has_play());
        imp.today.set_subtitle(&words);
        accessible::name_row(&imp.today, &format!("{}, {words}", imp.today.title()));
    }

    fn present_totals(&self, summary: &Summary) {
        let imp = self.imp();
        imp.totals.set_visible(has_own_part(summary));
        let games = summary.games.to_string();
        let win_rate = summary.win_rate().map_or_else(|| "–".into(), numbers::rate);
        let abandoned = overview::abandoned(summary.abandoned);
        imp.abandoned.set_visible(abandoned.is_some());
        imp.abandoned
            .set_label(abandoned.as_deref().unwrap_or_default());
        let rates = Vec::from_iter([win_rate.clone()].into_iter().chain(abandoned));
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
                rate = rates.join(", ")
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
        let note = overview::note(summary);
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
    summary.has_play() || summary.is_empty()
}
