//! The lessons, the drills with the player's mistakes, and the progress.

use std::cell::{OnceCell, RefCell};

use adw::prelude::*;
use glib::clone;
use gtk::subclass::prelude::*;

use super::rows;
use crate::app::Overview;
use crate::coach::{Lesson, Pattern, Progress};
use crate::i18n::tr;
use crate::ui::compat::accessible;
use crate::wording::{lessons, progress as words, proofs};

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
        pub(super) pages: TemplateChild<adw::ViewStack>,
        #[template_child]
        pub(super) next_lesson: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub(super) start: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) basics: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) pairs: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) beyond: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) drills_page: TemplateChild<adw::ViewStackPage>,
        #[template_child]
        pub(super) mistakes: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub(super) solve: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) drills: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) weakest: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub(super) practise: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) skills: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) judging: TemplateChild<gtk::ProgressBar>,

        /// Each with the mark that says it is finished.
        pub(super) lesson_rows: OnceCell<Vec<(Lesson, adw::ActionRow, gtk::Image)>>,
        pub(super) skill_rows: OnceCell<[(Pattern, adw::ActionRow); 12]>,
        pub(super) progress: RefCell<Progress>,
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
        let lesson_row = |lesson| {
            let (row, mark) = (
                rows::row(lesson, "win.lesson"),
                rows::icon("game-done-symbolic"),
            );
            mark.add_css_class("success");
            row.add_suffix(&mark);
            overview.group_of(lesson).add(&row);
            (lesson, row, mark)
        };
        imp.lesson_rows
            .get_or_init(|| Lesson::all().map(lesson_row).collect());
        accessible::name_pages(&imp.pages);
        imp.skills.set_description(Some(&words::scope()));
        // A list without a heading would be read out by the name of its type.
        for lead in [&imp.next_lesson, &imp.mistakes, &imp.weakest] {
            let list = lead.parent();
            list.inspect(|list| accessible::name_button(list, &tr!("Suggestion")));
        }
        imp.pages.connect_visible_child_notify(clone!(
            #[weak]
            overview,
            move |_| {
                overview.fill_other_pages();
                overview.focus_lead();
            }
        ));
        overview.show_progress(&Progress::default());
        overview
    }

    pub fn follow(&self, overview: &Overview) {
        let imp = self.imp();
        if let Some(progress) = &overview.progress {
            self.show_progress(progress);
        }
        imp.trouble.set_visible(overview.trouble.is_some());
        if let Some(trouble) = &overview.trouble {
            imp.trouble
                .set_label(&crate::wording::history::error(trouble));
            imp.judging.set_visible(false);
        }
    }

    pub fn remember_focus(&self) {
        let focus = self.root().and_then(|root| root.focus());
        let is_on_page = |focus: &gtk::Widget| focus.is_ancestor(&*self.imp().pages);
        self.imp()
            .last_focus
            .borrow()
            .set(focus.filter(is_on_page).as_ref());
    }

    /// Goes back to where the player was, or else to the first thing on the page.
    pub fn take_focus(&self) {
        let last = self.imp().last_focus.borrow().upgrade();
        if !last.is_some_and(|last| last.is_visible() && last.grab_focus()) {
            self.focus_lead();
        }
    }

    /// The suggestion at the top of the page.
    fn focus_lead(&self) {
        let imp = self.imp();
        let leads = [
            (&imp.next_lesson, &imp.start),
            (&imp.mistakes, &imp.solve),
            (&imp.weakest, &imp.practise),
        ];
        let page = imp.pages.visible_child();
        for (row, button) in leads {
            if page.as_ref().is_some_and(|page| row.is_ancestor(page)) {
                focus_offer(row, button);
            }
        }
    }

    /// Not before one of them is asked for, so that Learn opens sooner.
    fn fill_other_pages(&self) {
        let imp = self.imp();
        let add_row = |pattern, group: &adw::PreferencesGroup| {
            let row = rows::row(Lesson::Pattern(pattern), "win.drill");
            group.add(&row);
            (pattern, row)
        };
        imp.skill_rows.get_or_init(|| {
            for pattern in Pattern::ALL {
                add_row(pattern, &imp.drills);
            }
            Pattern::ALL.map(|pattern| add_row(pattern, &imp.skills))
        });
        self.show_skills(&imp.progress.borrow());
    }

    fn group_of(&self, lesson: Lesson) -> &adw::PreferencesGroup {
        match lesson {
            _ if lesson < Lesson::Pattern(Pattern::OneOne) => &self.imp().basics,
            _ if lesson < Lesson::Pattern(Pattern::Corner) => &self.imp().pairs,
            _ => &self.imp().beyond,
        }
    }

    fn show_progress(&self, progress: &Progress) {
        let imp = self.imp();
        imp.progress.replace(progress.clone());
        self.show_lessons(progress);
        self.show_skills(progress);
        imp.mistakes.set_subtitle(&words::mistakes(progress));
        offer(&imp.mistakes, &imp.solve, progress.mistakes_due > 0);
        imp.drills_page
            .set_needs_attention(progress.mistakes_due > 0);
        let is_judging = progress.judged < progress.games;
        imp.judging.set_visible(is_judging);
        if is_judging {
            let text = words::judging(progress);
            imp.judging
                .set_fraction(progress.judged as f64 / progress.games as f64);
            imp.judging.set_text(Some(&text));
            accessible::set_label(&*imp.judging, &text);
        }
    }

    fn show_lessons(&self, progress: &Progress) {
        let imp = self.imp();
        for (lesson, row, mark) in imp.lesson_rows.get().into_iter().flatten() {
            let is_finished = progress.finished.contains(lesson);
            let status = if is_finished {
                tr!("Finished")
            } else {
                String::new()
            };
            mark.set_visible(is_finished);
            rows::describe(row, &lessons::summary(*lesson), &status);
        }
        let (title, subtitle, verb) = words::next_lesson(progress);
        imp.next_lesson.set_title(&title);
        imp.next_lesson.set_subtitle(&subtitle);
        imp.start.set_label(&verb);
        let next = progress.next_lesson();
        if let Some(next) = next {
            rows::aim(&*imp.start, "win.lesson", next.id());
        }
        offer(&imp.next_lesson, &imp.start, next.is_some());
    }

    fn show_skills(&self, progress: &Progress) {
        let imp = self.imp();
        for (pattern, row) in imp.skill_rows.get().into_iter().flatten() {
            rows::describe(row, &words::skill(progress.skill(*pattern)), "");
        }
        let weakest = progress.weakest();
        let (title, subtitle) = match weakest {
            Some(pattern) => {
                rows::aim(&*imp.practise, "win.drill", pattern.id());
                let name = proofs::pattern_name(pattern);
                (
                    tr!("Your Weakest: {pattern}", pattern = name),
                    words::skill(progress.skill(pattern)),
                )
            }
            None => (
                tr!("No Weak Spot Yet"),
                tr!("Play a few games or drills to find one"),
            ),
        };
        imp.weakest.set_title(&title);
        imp.weakest.set_subtitle(&subtitle);
        offer(&imp.weakest, &imp.practise, weakest.is_some());
    }
}

/// One of the two is a Tab stop, and gives a screen reader the words of the row.
fn offer(row: &adw::ActionRow, button: &gtk::Button, is_offered: bool) {
    let subtitle = row.subtitle().unwrap_or_default().replace('\n', ". ");
    let words = format!("{}. {subtitle}", row.title());
    accessible::name_row(row, &words);
    accessible::set_description(button, &words);
    // The history answers a moment after the page has taken the focus.
    let hands_over = button.get_visible() != is_offered && (row.is_focus() || button.is_focus());
    button.set_visible(is_offered);
    row.set_focusable(!is_offered);
    if hands_over {
        focus_offer(row, button);
    }
}

fn focus_offer(row: &adw::ActionRow, button: &gtk::Button) {
    match button.get_visible() {
        true => button.grab_focus(),
        false => row.grab_focus(),
    };
}
