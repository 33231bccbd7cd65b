//! The one page of Learn: what to do next, the puzzles, what patterns cost, and the path.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use gtk::subclass::prelude::*;

use super::costs::CostList;
use super::rows::{self, PathRow};
use crate::app::statistics::Series;
use crate::app::{Overview, PuzzleRound};
use crate::coach::{Lesson, Pattern, Progress};
use crate::i18n::tr;
use crate::ui::compat::accessible;
use crate::ui::statistics::Plot;
use crate::wording::progress as words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/learn.ui")]
    pub struct LearnOverview {
        #[template_child]
        pub(super) header: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub(super) trouble: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) page: TemplateChild<adw::PreferencesPage>,
        #[template_child]
        pub(super) lead_group: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) lead: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub(super) start: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) puzzles: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub(super) play: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) plot_card: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) plot: TemplateChild<Plot>,
        #[template_child]
        pub(super) costs: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) basics: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) pairs: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) beyond: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) judging: TemplateChild<gtk::ProgressBar>,

        pub(super) path: OnceCell<Vec<PathRow>>,
        /// The steps of the patterns that the last round missed.
        pub(super) missed: RefCell<Vec<PathRow>>,
        pub(super) cost_list: OnceCell<Rc<CostList>>,
        pub(super) shown: RefCell<Overview>,
        /// What had the focus when the overview made way.
        pub(super) last_focus: RefCell<glib::WeakRef<gtk::Widget>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LearnOverview {
        const NAME: &str = "MinesweeperLearnOverview";
        type Type = super::LearnOverview;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            let parts: [(_, fn(&super::LearnOverview)); 3] = [
                (gtk::gdk::Key::l, super::LearnOverview::focus_path),
                (gtk::gdk::Key::d, |it| _ = it.imp().play.grab_focus()),
                (gtk::gdk::Key::p, |it| it.cost_list().take_focus()),
            ];
            for (key, focus) in parts {
                class.add_binding(key, gtk::gdk::ModifierType::ALT_MASK, move |overview| {
                    focus(overview);
                    glib::Propagation::Stop
                });
            }
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for LearnOverview {}
    impl WidgetImpl for LearnOverview {}
    impl BoxImpl for LearnOverview {}
}

glib::wrapper! {
    pub struct LearnOverview(ObjectSubclass<imp::LearnOverview>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl LearnOverview {
    pub fn new() -> Self {
        let overview: Self = glib::Object::new();
        let imp = overview.imp();
        accessible::name_icon_buttons(&*imp.header);
        let step = |lesson| {
            let step = PathRow::new(lesson);
            overview.group_of(lesson).add(&step.row);
            step
        };
        imp.path.get_or_init(|| Lesson::all().map(step).collect());
        // A list without a heading would be read out by the name of its type.
        (imp.lead.parent()).inspect(|list| accessible::name_button(list, &tr!("Suggestion")));
        accessible::set_label(&*imp.plot, &tr!("Rating"));
        overview
    }

    pub fn follow(&self, overview: &Overview) {
        let imp = self.imp();
        let progress = overview.progress.clone().unwrap_or_default();
        let old = imp.shown.replace(overview.clone());
        if old.last_round != overview.last_round {
            self.list_missed(overview.last_round.as_ref());
        }
        let lead = (overview.last_round.as_ref()).map_or_else(
            || words::next_step(&progress),
            |round| words::result(round, &progress),
        );
        imp.start.set_label(&lead.verb);
        accessible::set_description(&*imp.start, &rows::fill(&imp.lead, &lead.title, &lead.text));
        rows::aim(&*imp.start, lead.course);
        for step in self.path().iter().chain(&*imp.missed.borrow()) {
            step.show(progress.mastery(step.lesson));
        }
        self.show_puzzles(&progress);
        self.cost_list().present(&progress.costs);
        self.show_judging(&progress);
        imp.trouble.set_visible(overview.trouble.is_some());
        if let Some(trouble) = &overview.trouble {
            imp.trouble
                .set_label(&crate::wording::history::error(trouble));
            imp.judging.set_visible(false);
        }
    }

    pub fn remember_focus(&self) {
        let focus = self.root().and_then(|root| root.focus());
        let is_on_page = |focus: &gtk::Widget| focus.is_ancestor(&*self.imp().page);
        self.imp()
            .last_focus
            .borrow()
            .set(focus.filter(is_on_page).as_ref());
    }

    /// Goes to the result of a round, or back to where the player was, or else to the suggestion.
    pub fn take_focus(&self) {
        let imp = self.imp();
        let last = imp.last_focus.borrow().upgrade();
        let last = last.filter(|last| last.is_visible() && imp.shown.borrow().last_round.is_none());
        if !last.is_some_and(|last| last.grab_focus()) {
            imp.start.grab_focus();
            // GTK scrolls only as far as the button, and not at all before the page is laid out.
            let scroller = imp.lead.ancestor(gtk::ScrolledWindow::static_type());
            (scroller.and_downcast::<gtk::ScrolledWindow>())
                .inspect(|it| it.vadjustment().set_value(0.0));
        }
    }

    fn focus_path(&self) {
        let progress = self.imp().shown.borrow().progress.clone();
        let next = progress.and_then(|progress| progress.next_lesson());
        let step = self
            .path()
            .iter()
            .find(|step| next.is_none_or(|it| it == step.lesson));
        step.inspect(|step| _ = step.row.grab_focus());
    }

    fn path(&self) -> &[PathRow] {
        self.imp().path.get().map_or(&[], Vec::as_slice)
    }

    fn cost_list(&self) -> &CostList {
        (self.imp().cost_list).get_or_init(|| CostList::new(&self.imp().costs))
    }

    fn group_of(&self, lesson: Lesson) -> &adw::PreferencesGroup {
        match lesson {
            _ if lesson < Lesson::Pattern(Pattern::OneOne) => &self.imp().basics,
            _ if lesson < Lesson::Pattern(Pattern::Corner) => &self.imp().pairs,
            _ => &self.imp().beyond,
        }
    }

    fn list_missed(&self, round: Option<&PuzzleRound>) {
        let group = &self.imp().lead_group;
        let missed = round.into_iter().flat_map(PuzzleRound::missed);
        let steps = Vec::from_iter(missed.map(|pattern| PathRow::new(Lesson::Pattern(pattern))));
        steps.iter().for_each(|step| group.add(&step.row));
        for old in self.imp().missed.replace(steps) {
            group.remove(&old.row);
        }
    }

    fn show_puzzles(&self, progress: &Progress) {
        let (imp, (title, text)) = (self.imp(), words::puzzles(progress));
        accessible::set_description(&*imp.play, &rows::fill(&imp.puzzles, &title, &text));
        let course = words::ratings(progress);
        imp.plot_card.set_visible(course.is_some());
        accessible::set_description(&*imp.plot, &course.unwrap_or_default());
        imp.plot.set_series(Series::of_ratings(&progress.ratings));
    }

    fn show_judging(&self, progress: &Progress) {
        let (bar, text) = (&self.imp().judging, words::judging(progress));
        bar.set_visible(progress.judged < progress.games);
        bar.set_fraction(progress.judged as f64 / progress.games.max(1) as f64);
        bar.set_text(Some(&text));
        accessible::set_label(&**bar, &text);
    }
}
