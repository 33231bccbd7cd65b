//! A short lesson, illustrated with the board's own cells.

use adw::prelude::*;

use crate::app::Settings;
use crate::i18n::tr;
use crate::ui::actions::WindowAction;
use crate::ui::board::Illustration;
use crate::ui::keyboard::key_name;

pub fn how_to_play(settings: &Settings) -> adw::Window {
    let builder = gtk::Builder::from_resource("/io/github/a2644375/Minesweeper/ui/how-to-play.ui");
    let steps: gtk::Box = builder.object("steps").expect("it is in the template");
    let lessons = [
        (
            ["01..", "01..", "011."],
            tr!("Open Every Safe Cell"),
            tr!(
                "Click a cell to open it. The first one is always safe. You win when only the mines are left, and lose if you open one."
            ),
        ),
        (
            ["0111", "01*1", "0111"],
            tr!("Read the Numbers"),
            tr!("A number says how many mines touch that cell, corners included."),
        ),
        (
            ["0000", "0c11", "01F."],
            tr!("Flag the Mines"),
            tr!(
                "The highlighted 1 touches only one covered cell, so that cell is a mine. Right-click it, press {key} or hold a finger on it to place a flag.",
                key = key_name(settings, WindowAction::Flag).unwrap_or_default()
            ),
        ),
        (
            ["0000", "01c1", "01Fs"],
            tr!("Open Several at Once"),
            if settings.left_click_chords {
                tr!(
                    "When a number has all its flags, its other neighbours are safe. Click the number to open them all."
                )
            } else {
                tr!(
                    "When a number has all its flags, its other neighbours are safe. Click the number with both buttons to open them all."
                )
            },
        ),
        (
            ["F??F", "F33F", "1111"],
            tr!("When You Are Stuck"),
            tr!(
                "Press {key} for a hint, and again for each step of its proof. Some boards need a guess. No Guessing, in the board menu, deals only those that do not.",
                key = key_name(settings, WindowAction::Hint)
                    .unwrap_or_else(|| tr!("the Hint button"))
            ),
        ),
    ];
    for (picture, title, text) in lessons {
        steps.append(&step(&picture, &title, &text));
    }
    let learn: gtk::Button = builder.object("learn").expect("it is in the template");
    learn.connect_clicked(go_to_learn);
    builder.object("window").expect("it is in the template")
}

fn go_to_learn(button: &gtk::Button) {
    let dialog = button.root().and_downcast::<gtk::Window>();
    let game = dialog.as_ref().and_then(GtkWindowExt::transient_for);
    dialog.inspect(crate::ui::compat::close_child);
    game.inspect(|game| _ = game.activate_action(WindowAction::Learn.name(), None));
}

fn step(picture: &[&str], title: &str, text: &str) -> gtk::Box {
    let label = |text| {
        let label = gtk::Label::builder().label(text).xalign(0.0).wrap(true);
        label.wrap_mode(gtk::pango::WrapMode::WordChar)
    };
    let words = gtk::Box::new(gtk::Orientation::Vertical, 3);
    words.set_hexpand(true);
    words.set_valign(gtk::Align::Center);
    words.append(&label(title).css_classes(["heading"]).build());
    words.append(&label(text).build());
    // It takes the focus so that a screen reader can Tab through the lesson.
    let step = gtk::Box::builder()
        .spacing(18)
        .focusable(true)
        .css_classes(["lesson"])
        .build();
    crate::ui::compat::accessible::set_label(&step, &format!("{title}\n{text}"));
    step.append(&Illustration::new(picture));
    step.append(&words);
    step
}
