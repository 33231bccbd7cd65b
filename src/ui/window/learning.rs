//! What the window shows and says in Learn.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{Window, files, voice};
use crate::app::{Command, Course, ExerciseState, Learn, LearnNews, Situation};
use crate::i18n::tr;
use crate::ui::compat::accessible;
use crate::ui::learn::{self, LearnOverview};
use crate::ui::sidebar::notes;
use crate::wording::{history, lessons};

impl Window {
    pub(in crate::ui) fn begin(&self, course: Course) {
        files::stop_loading(self);
        self.model().send(Command::Learn(Learn::Begin(course)));
    }

    pub(super) fn follow_learning(&self) {
        let model = self.model();
        model.bind(&["overview"], self, |window, _| window.show_overview());
        model.bind(&["learning", "watching"], self, |window, _| {
            window.show_controls()
        });
        model.bind(&["situation"], self, |window, model| {
            if let Situation::Exercise(prompt) = model.situation().0 {
                let heading = learn::notes::heading(&prompt);
                window.imp().exercise_title.set_label(&heading);
            }
        });
    }

    pub(super) fn report_learning(&self, news: LearnNews) {
        let (imp, model) = (self.imp(), self.model());
        let note = notes::of(model).spoken();
        if matches!(news, LearnNews::Asked(_) | LearnNews::Ruled) {
            self.messages().overtake_notice();
        }
        match (news, model.situation().0) {
            (LearnNews::Asked(cell), _) => {
                let heading = imp.exercise_title.label();
                self.voice()
                    .say_at(Some(cell), &format!("{heading}\n{note}"));
            }
            // The key that answered also goes on.
            (LearnNews::Ruled, Situation::Exercise(prompt))
                if matches!(prompt.state, ExerciseState::Solved(_)) =>
            {
                let onward = imp.panel.last_offer();
                onward.inspect(|onward| self.voice().say_on(onward, &note));
            }
            (LearnNews::Ruled | LearnNews::Explained, _) => self.voice().say(&note),
            (LearnNews::Reminded(goal), _) => voice::notify(self, &lessons::reminder(goal)),
            (LearnNews::NotKept(error), _) => voice::insist(self, &history::error(&error)),
        }
    }

    fn show_overview(&self) {
        let (imp, state) = (self.imp(), self.model().overview().0);
        if state.is_none() && imp.learn_overview.get().is_none() {
            return;
        }
        let overview = imp.learn_overview.get_or_init(|| {
            let overview = LearnOverview::new();
            overview.set_visible(false);
            imp.pages.append(&overview);
            overview
        });
        let is_shown = state.inspect(|state| overview.follow(state)).is_some();
        if overview.get_visible() == is_shown {
            return;
        }
        if !is_shown {
            overview.remember_focus();
        }
        self.messages().overtake_notice();
        imp.panel
            .lend_messages(is_shown.then_some(&imp.message_bar));
        overview.set_visible(is_shown);
        imp.header.set_visible(!is_shown);
        imp.arrangement.set_visible(!is_shown);
        // Keys and closing dialogs would give the hidden board the focus.
        imp.arrangement.set_can_focus(!is_shown);
        match is_shown {
            true => overview.take_focus(),
            false => _ = self.grid().grab_focus(),
        }
    }

    /// A replay and an exercise get a way back, and lose the controls that only a game has.
    fn show_controls(&self) {
        let (imp, model) = (self.imp(), self.model());
        let (is_learning, is_away) = (model.learning(), model.learning() || model.watching());
        let (title, way_back) = match is_learning {
            true => (
                imp.exercise_heading.upcast_ref::<gtk::Widget>(),
                tr!("Back"),
            ),
            false => (imp.board_button.upcast_ref(), tr!("Back to the Game")),
        };
        if imp.header.title_widget().as_ref() != Some(title) {
            imp.header.set_title_widget(Some(title));
        }
        imp.back_button.set_tooltip_text(Some(&way_back));
        accessible::name_button(&*imp.back_button, &way_back);
        imp.back_button.set_visible(is_away);
        imp.pause_button.set_visible(!is_away);
        imp.new_game.set_visible(!is_learning);
        imp.file_buttons.set_visible(!is_learning);
    }
}
