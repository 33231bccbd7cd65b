//! From the model's news to the loudspeaker.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::{Window, voice};
use crate::app::{News, Settings, Situation, SoundMode};
use crate::i18n::tr;
use crate::model::Message;
use crate::sound::{Kind, Sound, SoundError, Speaker, Stage};

impl Window {
    pub(super) fn sound_news(&self) {
        self.model().connect_message(clone!(
            #[weak(rename_to = window)]
            self,
            move |message| {
                if let Message::News(news) = message
                    && window.model().has_sound()
                {
                    window.play(window.sound_of(news));
                }
            }
        ));
    }

    /// A change of the sound's settings is heard at once.
    pub(super) fn follow_sound_settings(&self) {
        (self.model()).bind(&["is-ticking"], self, |window, _| window.ready_speaker());
        let audible = |settings: &Settings| (settings.sound, settings.volume, settings.mono);
        let followed = std::cell::Cell::new(audible(&self.model().settings().0));
        self.model().connect_settings_notify(clone!(
            #[weak(rename_to = window)]
            self,
            move |model| {
                let settings = model.settings().0;
                if settings.sound == SoundMode::Off {
                    window.imp().speaker.take();
                }
                if followed.replace(audible(&settings)) != audible(&settings) {
                    window.play(Sound::plain(Kind::Flag, &settings));
                }
            }
        ));
    }

    pub(in crate::ui) fn toggle_sound(&self) {
        self.model().edit_settings(Settings::toggle_sound);
        let settings = self.model().settings().0;
        let text = match settings.sound {
            SoundMode::Off => tr!("Sound off"),
            _ if settings.volume == 0 => tr!("Sound on, but its volume in Preferences is 0"),
            _ => tr!("Sound on"),
        };
        voice::notify(self, &text);
    }

    fn sound_of(&self, news: &News) -> Option<Sound> {
        let (model, board) = (self.model(), self.model().board_model());
        let stage = Stage {
            size: board.size(),
            face: &|cell| board.look(cell).face,
            exercise: match model.situation().0 {
                Situation::Exercise(prompt) => Some(prompt.state),
                _ => None,
            },
        };
        Sound::of(news, &stage, &model.settings().0)
    }

    fn play(&self, sound: Option<Sound>) {
        if let Some(sound) = sound {
            let speaker = &self.imp().speaker;
            (speaker.borrow_mut().get_or_insert_with(Self::start_speaker)).play(sound);
            self.ready_speaker();
        }
    }

    /// An open stream costs wake-ups, which a running clock has anyway.
    fn ready_speaker(&self) {
        if let Some(speaker) = &*self.imp().speaker.borrow() {
            speaker.stay_ready(self.model().is_ticking());
        }
    }

    fn start_speaker() -> Speaker {
        Speaker::start(|error| {
            // No widget may cross to the speaker's thread, so the window is looked up afterwards.
            glib::idle_add_once(move || {
                let windows = gtk::Window::list_toplevels().into_iter();
                let ours = windows.filter_map(|window| window.downcast::<Self>().ok());
                for window in ours.filter(|window| window.model().has_sound()) {
                    voice::insist(&window, &why_silent(error));
                }
            });
        })
    }
}

fn why_silent(error: SoundError) -> String {
    match error {
        SoundError::NoLibrary => tr!("No sound: the library libpulse is not installed."),
        SoundError::NoServer => tr!("No sound: neither PipeWire nor PulseAudio answered."),
    }
}
