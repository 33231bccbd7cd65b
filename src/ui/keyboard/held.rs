//! Tells a key's repeats from its presses, which GTK does not.

use std::cell::Cell;
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;

/// No desktop waits longer before it repeats a key. A menu can take a key's release, and the key
/// must not stay held for ever then.
const LONGEST_DELAY_MS: u32 = 2000;

/// The code of the last key, unless it was released, and when it last came.
#[derive(Default)]
pub(super) struct HeldKey(Cell<Option<(u32, u32)>>);

impl HeldKey {
    pub(super) fn follow(window: &gtk::Window, keys: &gtk::EventControllerKey) -> Rc<Self> {
        let held = Rc::new(Self::default());
        keys.connect_key_released(clone!(
            #[strong]
            held,
            move |_, _, code, _| held.0.update(|key| key.filter(|&(held, _)| held != code))
        ));
        window.connect_is_active_notify(clone!(
            #[strong]
            held,
            move |_| held.0.set(None)
        ));
        held
    }

    /// Returns whether this is a repeat.
    pub(super) fn press(&self, code: u32, time_ms: u32) -> bool {
        let last = self.0.replace(Some((code, time_ms)));
        last.is_some_and(|(held, at)| held == code && time_ms.wrapping_sub(at) <= LONGEST_DELAY_MS)
    }
}
