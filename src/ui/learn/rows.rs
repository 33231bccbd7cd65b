//! The rows of the overview. Each has a small picture of what it is about.

use adw::prelude::*;

use crate::coach::{Lesson, Pattern};
use crate::ui::board::Illustration;
use crate::ui::compat::accessible;
use crate::wording::lessons;

const CELL_SIDE: i32 = 15;

/// A row that activates `action` with the id of `lesson`.
pub(super) fn row(lesson: Lesson, action: &str) -> adw::ActionRow {
    let row = adw::ActionRow::builder()
        .title(lessons::title(lesson))
        .use_markup(false)
        .activatable(true)
        .build();
    aim(&row, action, lesson.id());
    let picture = Illustration::with_side(&picture(lesson), CELL_SIDE);
    picture.set_margin_top(8);
    picture.set_margin_bottom(8);
    row.add_prefix(&picture);
    describe(&row, &lessons::summary(lesson), "");
    row
}

/// The target goes first, or GTK would find that the action lacks one.
pub(super) fn aim(widget: &impl IsA<gtk::Actionable>, action: &str, id: &str) {
    widget.set_action_target_value(Some(&id.into()));
    widget.set_action_name(Some(action));
}

/// `status` is in words what an icon in the row shows.
pub(super) fn describe(row: &adw::ActionRow, subtitle: &str, status: &str) {
    row.set_subtitle(subtitle);
    let title = row.title();
    let parts = [&title, status].into_iter().chain(subtitle.lines());
    let name = Vec::from_iter(parts.filter(|part| !part.is_empty())).join(". ");
    accessible::name_row(row, &name);
}

pub(super) fn icon(name: &str) -> gtk::Image {
    let image = gtk::Image::builder().icon_name(name);
    image
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build()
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
    }
}
