//! The keys of the main window. One controller looks each press up in the player's keymap.

mod control;
mod held;
pub(super) mod strokes;

use std::cell::RefCell;
use std::rc::Rc;

use adw::prelude::*;
use glib::{Propagation, clone};

use super::actions::WindowAction;
use super::board::BoardKey;
use super::listening::{self, EarKey};
use super::window::Window;
use crate::app::Settings;
use crate::app::keys::{Key, Keymap, Stroke};
use crate::model::Message;
use crate::storage::settings::Ignored;
use crate::wording::own_files;
pub(super) use control::Control;
use held::HeldKey;

pub(super) fn keymap(settings: &Settings) -> Keymap<Control> {
    let bindings = Vec::from_iter(Control::all().map(Control::binding));
    Keymap::new(&bindings, &settings.keys)
}

/// For a text that names an action's key. The player may have left it without one.
pub(super) fn key_name(settings: &Settings, action: WindowAction) -> Option<String> {
    first_key(&keymap(settings), Control::Window(action))
}

pub(super) fn first_key(keymap: &Keymap<Control>, control: Control) -> Option<String> {
    keymap.keys(control).first().copied().map(strokes::name)
}

pub(super) fn attach(window: &Window, application: &adw::Application) {
    let (model, settings) = (window.model(), window.model().settings().0);
    let current = Rc::new(RefCell::new(keymap(&settings)));
    show_in_menus(application, &current.borrow());
    let ignored = current.borrow().ignored().to_vec();
    if !ignored.is_empty() {
        let words = ignored
            .into_iter()
            .map(|key| own_files::ignored(&Ignored::Value { key }));
        model.emit(Message::Notice(Vec::from_iter(words).join("\n")));
    }
    let followed = RefCell::new(settings.keys);
    model.connect_settings_notify(clone!(
        #[weak]
        application,
        #[strong]
        current,
        move |model| {
            let settings = model.settings().0;
            if followed.replace(settings.keys.clone()) != settings.keys {
                current.replace(keymap(&settings));
                show_in_menus(&application, &current.borrow());
            }
        }
    ));

    let controller = gtk::EventControllerKey::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    let held = HeldKey::follow(window.upcast_ref(), &controller);
    controller.connect_key_pressed(clone!(
        #[weak]
        window,
        #[upgrade_or]
        Propagation::Proceed,
        move |controller, key, code, state| {
            let pressed = strokes::pressed(controller, key, code, state);
            let is_repeat = held.press(code, controller.current_event_time());
            let take = |&stroke: &Stroke| {
                let control = meaning(&current.borrow(), stroke);
                is_repeat && control.is_some_and(|control| !control.repeats())
                    || obey(&window, stroke, control)
            };
            let time = controller.current_event_time();
            (window.model()).at_event(time, || pressed.iter().any(take).into())
        }
    ));
    window.add_controller(controller);
}

fn meaning(keymap: &Keymap<Control>, stroke: Stroke) -> Option<Control> {
    // The board's named keys work with Ctrl or Shift held too.
    let on_board = || match keymap.find(Stroke::plain(stroke.key))? {
        control @ Control::Board(_) if !stroke.alt && matches!(stroke.key, Key::Named(_)) => {
            Some(control)
        }
        // Ctrl opens the neighbour, and Alt flags it.
        control @ Control::Ear(EarKey::Neighbour(_))
            if stroke.ctrl != stroke.alt
                && !stroke.twin().is_some_and(|it| keymap.is_chosen(it)) =>
        {
            Some(control)
        }
        _ => None,
    };
    keymap.find(stroke).or_else(on_board)
}

/// Returns whether the key is used up.
fn obey(window: &Window, stroke: Stroke, control: Option<Control>) -> bool {
    let is_on_board = window.grid().focus_child().is_some();
    match control {
        // Whatever these are bound to, they still work the buttons and sliders.
        _ if stroke.navigates() && !is_on_board => false,
        Some(Control::Board(_)) if Stroke::plain(stroke.key).navigates() && !is_on_board => false,
        Some(Control::Board(key)) => {
            let from = window.grid().cursor_cell();
            key.press(window.grid(), stroke.ctrl);
            if matches!(
                key,
                BoardKey::RowStart | BoardKey::RowEnd | BoardKey::Top | BoardKey::Bottom
            ) {
                listening::note_jump(window, from);
            }
            true
        }
        Some(Control::Ear(EarKey::Skip(_))) if !is_on_board => false,
        Some(Control::Ear(key)) => listening::press(window, key, stroke),
        Some(Control::Window(action)) if window.trigger(action) => true,
        // A cell is a button, which Space would press even after the player has taken that key away.
        _ => is_on_board && Stroke::plain(stroke.key).navigates() && !stroke.alt,
    }
}

/// GTK would obey these wherever the focus is, so the keys that widgets need are left out.
fn show_in_menus(application: &adw::Application, keymap: &Keymap<Control>) {
    for &action in WindowAction::ALL {
        let keys = keymap.keys(Control::Window(action)).iter().copied();
        let keys = Vec::from_iter(
            keys.filter(|key| !key.navigates())
                .map(strokes::accelerator),
        );
        application.set_accels_for_action(
            action.name(),
            &Vec::from_iter(keys.iter().map(String::as_str)),
        );
    }
}
