//! A short lesson, illustrated with the board's own cells.

use adw::prelude::*;

use crate::app::Settings;
use crate::i18n::tr;
use crate::ui::actions::WindowAction;
use crate::ui::board::Illustration;
use crate::ui::compat::{self, accessible};
use crate::ui::keyboard::key_name;
use crate::ui::listening::KeyNames;
use crate::wording::sentences;

pub fn how_to_play(settings: &Settings) -> adw::Window {
    let builder = gtk::Builder::from_resource("/io/github/a2644375/Minesweeper/ui/how-to-play.ui");
    let steps: gtk::ListBox = builder.object("steps").expect("it is in the template");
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
    let (keys, mut opening) = (KeyNames::of(settings), None);
    for ((picture, title, text), by_ear) in lessons.into_iter().zip(spoken_steps(&keys)) {
        let spoken = format!("{title}. {}", by_ear.as_ref().unwrap_or(&text));
        opening.get_or_insert(spoken.clone());
        let labels = [label(&title, &["heading"]), label(&text, &[])];
        steps.append(&line(Some(Illustration::new(&picture)), &labels, &spoken));
    }
    let mut heading = Some(tr!("Playing by Ear"));
    for text in keys.summary() {
        let title = heading.take();
        let labels = title.iter().map(|title| label(title, &["heading"]));
        let labels = Vec::from_iter(labels.chain([label(&text, &[])]));
        let spoken = Vec::from_iter(title.into_iter().chain([text])).join(". ");
        steps.append(&line(None, &labels, &spoken));
    }
    let by_ear: gtk::Button = builder.object("by_ear").expect("it is in the template");
    by_ear.set_label(&WindowAction::EarLesson.label());
    (by_ear.child().and_downcast::<gtk::Label>()).inspect(|label| label.set_wrap(true));
    by_ear.connect_clicked(|button| leave_for(button, WindowAction::EarLesson));
    let learn: gtk::Button = builder.object("learn").expect("it is in the template");
    learn.connect_clicked(|button| leave_for(button, WindowAction::Learn));
    let window: adw::Window = builder.object("window").expect("it is in the template");
    GtkWindowExt::set_focus(&window, steps.first_child().as_ref());
    if let Some(first) = steps.first_child() {
        let way_on = tr!("Tab or Down reads on, and Escape closes.");
        accessible::set_description(&first, &way_on);
        let greeting = sentences(opening.unwrap_or_default(), way_on);
        accessible::greet(&window, |_| greeting);
    }
    window
}

/// For the steps whose text speaks of the mouse or of the picture.
fn spoken_steps(keys: &KeyNames) -> [Option<String>; 5] {
    [
        Some(tr!(
            "The arrows move, and {open} opens a cell. The first one is always safe. You win when only the mines are left, and lose if you open one.",
            open = keys.open()
        )),
        None,
        Some(tr!(
            "If a 1 touches only one covered cell, that cell is a mine. Press {flag} on it, or on the number, to place a flag.",
            flag = keys.action(WindowAction::Flag)
        )),
        Some(tr!(
            "When a number has all its flags, its other neighbours are safe. Press {open} on the number to open them all.",
            open = keys.open()
        )),
        None,
    ]
}

fn leave_for(button: &gtk::Button, action: WindowAction) {
    let dialog = button.root().and_downcast::<gtk::Window>();
    let game = dialog.as_ref().and_then(GtkWindowExt::transient_for);
    dialog.inspect(compat::close_child);
    game.inspect(|game| _ = game.activate_action(action.name(), None));
}

fn label(text: &str, classes: &[&str]) -> gtk::Label {
    let label = gtk::Label::builder().label(text).xalign(0.0).wrap(true);
    let label = label.wrap_mode(gtk::pango::WrapMode::WordChar);
    // Its line says it.
    let label = label.accessible_role(gtk::AccessibleRole::Presentation);
    label.css_classes(classes).build()
}

/// It takes the focus, so that a screen reader goes through the window line by line.
fn line(picture: Option<Illustration>, labels: &[gtk::Label], spoken: &str) -> gtk::ListBoxRow {
    let words = gtk::Box::new(gtk::Orientation::Vertical, 3);
    words.set_hexpand(true);
    words.set_valign(gtk::Align::Center);
    labels.iter().for_each(|label| words.append(label));
    let content = gtk::Box::new(gtk::Orientation::Horizontal, 18);
    picture.inspect(|picture| content.append(picture));
    content.append(&words);
    let line = gtk::ListBoxRow::builder()
        .child(&content)
        .activatable(false);
    let line = line.css_classes(["lesson"]).build();
    accessible::set_label(&line, spoken);
    line
}
