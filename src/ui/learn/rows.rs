//! The rows of the overview.

use adw::prelude::*;

use crate::app::Course;
use crate::coach::{Lesson, Mastery, Pattern};
use crate::i18n::tr;
use crate::ui::actions::WindowAction;
use crate::ui::board::Illustration;
use crate::ui::compat::accessible;
use crate::wording::{for_speech, lessons, progress};

const CELL_SIDE: i32 = 15;

/// One step of the path. It opens its lesson, and its button begins its drills.
pub(super) struct PathRow {
    pub(super) lesson: Lesson,
    pub(super) row: adw::PreferencesRow,
    status: gtk::Label,
    bar: gtk::LevelBar,
}

impl PathRow {
    pub(super) fn new(lesson: Lesson) -> Self {
        let (title, status) = (lessons::title(lesson), label("", &["caption", "status"]));
        let bar = gtk::LevelBar::builder()
            .accessible_role(gtk::AccessibleRole::Presentation)
            .visible(matches!(lesson, Lesson::Pattern(_)))
            .build();
        bar.remove_offset_value(Some("low"));
        let words = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .valign(gtk::Align::Center)
            .hexpand(true)
            .spacing(3)
            .build();
        words.append(&label(&title, &[]));
        words.append(&label(&lessons::summary(lesson), &["subtitle"]));
        words.append(&bar);
        words.append(&status);
        let content = gtk::Box::new(gtk::Orientation::Horizontal, 12);
        content.append(&Illustration::with_side(&picture(lesson), CELL_SIDE));
        content.append(&words);
        let drills = match lesson {
            Lesson::Pattern(pattern) => Some(Course::Drills(pattern)),
            Lesson::SavingClicks => Some(Course::Clicks),
            _ => None,
        };
        if let Some(course) = drills {
            let drill = gtk::Button::with_label(&tr!("Drill"));
            drill.set_valign(gtk::Align::Center);
            accessible::name_button(&drill, &tr!("Drill: {pattern}", pattern = title));
            aim(&drill, course);
            content.append(&drill);
        }
        let row = adw::PreferencesRow::builder().child(&content).build();
        row.add_css_class("learn-step");
        aim(&row, Course::Lesson(lesson));
        Self {
            lesson,
            row,
            status,
            bar,
        }
    }

    pub(super) fn show(&self, mastery: Mastery) {
        let status = progress::mastery(mastery);
        self.bar.set_value(mastery.share());
        self.status.set_label(&status);
        self.status.set_visible(!status.is_empty());
        let parts = [
            lessons::title(self.lesson),
            status,
            lessons::summary(self.lesson),
        ];
        let name = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(". ");
        accessible::name_button(&self.row, &name);
    }
}

fn label(text: &str, classes: &[&str]) -> gtk::Label {
    let label = gtk::Label::builder()
        .label(text)
        .css_classes(classes)
        .xalign(0.0);
    label
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .build()
}

/// GTK warns whenever an action and its target do not match, so the action is taken off first.
pub(super) fn aim(widget: &impl IsA<gtk::Actionable>, course: Course) {
    let (action, id) = match course {
        Course::Lesson(lesson) => ("win.lesson", Some(lesson.id())),
        Course::Drills(pattern) => ("win.drill", Some(pattern.id())),
        Course::Clicks => ("win.drill", Some(Lesson::SavingClicks.id())),
        Course::Puzzles => (WindowAction::Puzzles.name(), None),
    };
    if widget.action_name().is_some_and(|old| old != action) {
        widget.set_action_name(None);
    }
    widget.set_action_target_value(id.map(glib::Variant::from).as_ref());
    widget.set_action_name(Some(action));
}

/// Returns the words as a screen reader gets them.
pub(super) fn fill(row: &adw::ActionRow, title: &str, text: &str) -> String {
    row.set_title(title);
    row.set_subtitle(text);
    let words = for_speech(&format!("{title}\n{text}")).replace('\n', " ");
    accessible::name_row(row, &words);
    words
}

fn picture(lesson: Lesson) -> [&'static str; 3] {
    match lesson {
        Lesson::Rules => ["1110", "1*10", "1110"],
        Lesson::FlagsAndChords => ["0000", "0111", "01F."],
        Lesson::Pattern(Pattern::AllMines) => ["....", "FF..", "2211"],
        Lesson::Pattern(Pattern::AllSafe) => ["....", "sFs.", "1111"],
        Lesson::Pattern(Pattern::OneOne) => ["....", "..s.", "1100"],
        Lesson::Pattern(Pattern::OneTwo) => ["....", "s..F", "0120"],
        Lesson::Pattern(Pattern::OneTwoOne) => ["....", "FsF.", "1210"],
        Lesson::Pattern(Pattern::OneTwoTwoOne) => ["....", "sFFs", "1221"],
        Lesson::Pattern(Pattern::Reduction) => ["FsF.", "2320", "0F00"],
        Lesson::Pattern(Pattern::Hole) => ["sss.", ".1..", "0100"],
        Lesson::Pattern(Pattern::Triangle) => ["sss.", ".1..", ".100"],
        Lesson::Pattern(Pattern::Corner) => ["s..F", "013.", "001."],
        Lesson::Pattern(Pattern::Chain) => ["..s.", "1.2.", "02.1"],
        Lesson::Pattern(Pattern::MineCount) => ["ss.1", "ss.2", "FFF2"],
        Lesson::Guessing => ["F??F", "F33F", "1111"],
        Lesson::SavingClicks => ["1111", "1F1s", "1sss"],
    }
}
