//! Between GDK's keys and the [`Stroke`]s of the keymap.

use glib::translate::FromGlib;
use gtk::gdk::{self, ModifierType};
use gtk::prelude::*;

use crate::app::keys::{Key, Stroke};
use crate::i18n::tr;
use crate::ui::compat;

/// What a press can stand for, best first. Another script's letter is first its key's Latin one,
/// and a key of the keypad is next its twin.
pub fn pressed(
    controller: &gtk::EventControllerKey,
    key: gdk::Key,
    code: u32,
    state: ModifierType,
) -> Vec<Stroke> {
    if state.intersects(ModifierType::SUPER_MASK | ModifierType::HYPER_MASK) {
        return Vec::new();
    }
    let display = controller.widget().map(|widget| widget.display());
    let latin = display.and_then(|display| compat::keys::latin(&display, key, code));
    let stroke = |key: Key| Stroke {
        key,
        ctrl: state.contains(ModifierType::CONTROL_MASK),
        alt: state.contains(ModifierType::ALT_MASK),
        shift: state.contains(ModifierType::SHIFT_MASK) && key.takes_shift(),
    };
    let keys = [latin.and_then(Key::typed), on_keypad(key), from_gdk(key)];
    keys.into_iter().flatten().map(stroke).collect()
}

/// As GTK spells it, for menus and key caps.
pub fn accelerator(stroke: Stroke) -> String {
    let (key, modifiers) = to_gdk(stroke);
    gtk::accelerator_name(key, modifiers).into()
}

/// In the player's language, such as "Ctrl+Z".
pub fn name(stroke: Stroke) -> String {
    let (key, modifiers) = to_gdk(stroke);
    let name = gtk::accelerator_get_label(key, modifiers);
    match stroke.twin() {
        // GTK's "KP 7" means nothing when it is spoken.
        Some(twin) => tr!("Keypad {key}", key = self::name(twin)),
        None => name.into(),
    }
}

pub fn names(strokes: &[Stroke]) -> String {
    Vec::from_iter(strokes.iter().copied().map(name)).join(", ")
}

fn on_keypad(key: gdk::Key) -> Option<Key> {
    let name = key.name().filter(|name| name.starts_with("KP_"))?;
    Key::named(&name.replace("Separator", "Decimal"))
}

fn from_gdk(key: gdk::Key) -> Option<Key> {
    let name = key.name()?;
    let name = match name.trim_start_matches("KP_") {
        "Enter" | "ISO_Enter" => "Return",
        "Prior" => "Page_Up",
        "Next" => "Page_Down",
        name => name,
    };
    Key::named(name).or_else(|| Key::typed(key.to_unicode()?))
}

fn to_gdk(stroke: Stroke) -> (gdk::Key, ModifierType) {
    let key = match stroke.key {
        Key::Named(name) => gdk::Key::from_name(name).unwrap_or(gdk::Key::VoidSymbol),
        // SAFETY: any number is a key value.
        Key::Typed(character) => unsafe {
            gdk::Key::from_glib(gdk::unicode_to_keyval(character.into()))
        },
    };
    let mut modifiers = ModifierType::empty();
    modifiers.set(ModifierType::CONTROL_MASK, stroke.ctrl);
    modifiers.set(ModifierType::ALT_MASK, stroke.alt);
    modifiers.set(ModifierType::SHIFT_MASK, stroke.shift);
    (key, modifiers)
}
