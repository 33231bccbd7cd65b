//! Asks for a new key, and about the clash that it may cause.

use adw::prelude::*;
use glib::{Propagation, clone};
use gtk::gdk;

use super::message;
use crate::app::keys::{Change, Freedom, Keymap, Refusal, Stroke};
use crate::i18n::tr;
use crate::model::GameModel;
use crate::ui::compat::accessible::{self, Announcer};
use crate::ui::keyboard::{self, Control, strokes};

const ACCEPT: &str = "accept";

/// Changes the keys of one control.
#[derive(Clone)]
pub(super) struct Rebinder {
    pub(super) window: glib::WeakRef<adw::PreferencesWindow>,
    pub(super) model: GameModel,
    pub(super) control: Control,
}

impl Rebinder {
    pub(super) fn ask(&self) {
        let Some(window) = self.window.upgrade() else {
            return;
        };
        let dialog = message(&window, &tr!("Change Key"), "");
        // It has the focus, or Space and Enter would press a button.
        let prompt = gtk::Label::builder()
            .label(tr!(
                "Press the new key for “{action}”",
                action = self.control.label()
            ))
            .focusable(true);
        let prompt = prompt
            .wrap(true)
            .justify(gtk::Justification::Center)
            .build();
        prompt.set_max_width_chars(30);
        dialog.set_extra_child(Some(&prompt));
        if self.control.freedom() == Freedom::Free && !self.keymap().keys(self.control).is_empty() {
            dialog.add_response(ACCEPT, &tr!("Remove Key"));
            let rebinder = self.clone();
            dialog.connect_response(Some(ACCEPT), move |_, _| rebinder.offer(&[]));
        }
        dialog.add_controller(self.listener(&dialog, &prompt));
        // Or a button has it first, and its name cuts the prompt off.
        GtkWindowExt::set_focus(&dialog, Some(&prompt));
        accessible::greet(&dialog, move |_| prompt.label().into());
        dialog.present();
    }

    pub(super) fn reset(&self) {
        self.offer(self.keymap().defaults(self.control));
    }

    fn listener(
        &self,
        dialog: &adw::MessageDialog,
        prompt: &gtk::Label,
    ) -> gtk::EventControllerKey {
        let (rebinder, announcer) = (self.clone(), Announcer::default());
        let listener = gtk::EventControllerKey::new();
        listener.set_propagation_phase(gtk::PropagationPhase::Capture);
        listener.connect_key_pressed(clone!(
            #[weak]
            dialog,
            #[weak]
            prompt,
            #[upgrade_or]
            Propagation::Proceed,
            move |listener, key, code, state| {
                let stroke = strokes::pressed(listener, key, code, state)
                    .first()
                    .copied();
                let event = listener
                    .current_event()
                    .and_then(|event| event.downcast::<gdk::KeyEvent>().ok());
                if matches!(
                    key,
                    gdk::Key::Escape | gdk::Key::Tab | gdk::Key::ISO_Left_Tab
                ) || event.is_some_and(|event| event.is_modifier())
                    || !prompt.is_focus() && stroke.is_some_and(Stroke::navigates)
                {
                    return Propagation::Proceed;
                }
                let change = stroke.ok_or_else(|| tr!("That key cannot be used."));
                match change.and_then(|stroke| rebinder.change(&[stroke])) {
                    Ok(change) => {
                        dialog.close();
                        rebinder.settle(change);
                    }
                    Err(reason) => {
                        let words = format!("{reason}\n{}", tr!("Press another key"));
                        prompt.set_label(&words);
                        prompt.add_css_class("error");
                        accessible::set_label(&prompt, &words);
                        announcer.say(prompt.upcast_ref(), &words, || _ = prompt.grab_focus());
                    }
                }
                Propagation::Stop
            }
        ));
        listener
    }

    fn keymap(&self) -> Keymap<Control> {
        keyboard::keymap(&self.model.settings().0)
    }

    fn change(&self, keys: &[Stroke]) -> Result<Change<Control>, String> {
        self.keymap()
            .assign(self.control, keys)
            .map_err(|refusal| match refusal {
                Refusal::Fixed(owner) => tr!(
                    "{key} is reserved for “{action}”.",
                    key = strokes::names(keys),
                    action = owner.label()
                ),
                Refusal::Needed(owner) => tr!(
                    "“{action}” needs another key first.",
                    action = owner.label()
                ),
            })
    }

    fn offer(&self, keys: &[Stroke]) {
        match (self.change(keys), self.window.upgrade()) {
            (Ok(change), _) => self.settle(change),
            (Err(reason), Some(window)) => {
                message(&window, &tr!("Key Already in Use"), &reason).present()
            }
            (Err(_), None) => {}
        }
    }

    /// Makes the change, once the player has agreed to what it costs.
    fn settle(
        &self,
        Change {
            rebindings,
            clashes,
        }: Change<Control>,
    ) {
        let model = self.model.clone();
        let keep = move || model.edit_settings(|settings| settings.keys = rebindings.clone());
        let Some(window) = self.window.upgrade().filter(|_| !clashes.is_empty()) else {
            return keep();
        };
        let cost = |(owner, lost, left): &(Control, Stroke, Vec<Stroke>)| {
            let (key, action) = (strokes::name(*lost), owner.label());
            match strokes::names(left) {
                left if left.is_empty() => tr!(
                    "{key} is used for “{action}”, which will have no key.",
                    key = key,
                    action = action
                ),
                left => tr!(
                    "{key} is used for “{action}”, which will have {other} instead.",
                    key = key,
                    action = action,
                    other = left
                ),
            }
        };
        let body = Vec::from_iter(clashes.iter().map(cost)).join("\n");
        confirm(
            &window,
            &tr!("Key Already in Use"),
            &body,
            &tr!("Replace"),
            keep,
        );
    }
}

pub(super) fn confirm(
    parent: &adw::PreferencesWindow,
    heading: &str,
    body: &str,
    verb: &str,
    then: impl Fn() + 'static,
) {
    let dialog = message(parent, heading, body);
    dialog.add_response(ACCEPT, verb);
    dialog.set_response_appearance(ACCEPT, adw::ResponseAppearance::Suggested);
    dialog.set_default_response(Some(ACCEPT));
    dialog.connect_response(Some(ACCEPT), move |_, _| then());
    dialog.present();
}
