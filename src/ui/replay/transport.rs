//! A replay's controls: play, pause, speed, step and scrub.

use glib::{Propagation, clone};
use gtk::gdk::Key;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::timeline::Timeline;
use crate::app::{Command, SPEEDS, Situation, Transport};
use crate::i18n::tr;
use crate::model::GameModel;
use crate::ui::compat::accessible;
use crate::wording::numbers;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/transport.ui")]
    pub struct TransportBar {
        #[template_child]
        pub(super) timeline: TemplateChild<Timeline>,
        #[template_child]
        pub(super) slider: TemplateChild<gtk::Scale>,
        #[template_child]
        pub(super) buttons: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) play: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) speed: TemplateChild<gtk::DropDown>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TransportBar {
        const NAME: &str = "MinesweeperTransport";
        type Type = super::TransportBar;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            Timeline::ensure_type();
            class.bind_template();
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for TransportBar {}
    impl WidgetImpl for TransportBar {}
    impl BoxImpl for TransportBar {}
}

glib::wrapper! {
    pub struct TransportBar(ObjectSubclass<imp::TransportBar>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl TransportBar {
    pub fn new(model: &GameModel) -> Self {
        let bar: Self = glib::Object::new();
        let imp = bar.imp();
        // Time runs left to right in every language.
        imp.slider.set_direction(gtk::TextDirection::Ltr);
        imp.buttons.set_direction(gtk::TextDirection::Ltr);
        imp.speed.set_model(Some(
            &SPEEDS
                .into_iter()
                .map(speed_name)
                .collect::<gtk::StringList>(),
        ));
        accessible::name_icon_buttons(&bar);
        // The bar takes the slider's focus, with which a screen reader would say every new value.
        imp.slider.set_focusable(false);
        bar.set_focusable(true);
        accessible::set_label(&bar, &tr!("Replay"));
        accessible::set_description(&bar, &tr!("Space plays and pauses. Left and Right step."));

        model.bind(
            &["replay-duration-ms", "replay-time-ms"],
            &*imp.slider,
            |slider, model| {
                let (time_ms, duration_ms) =
                    (model.replay_time_ms(), model.replay_duration_ms().max(1.0));
                slider
                    .adjustment()
                    .configure(time_ms, 0.0, duration_ms, 1000.0, 10_000.0, 0.0);
            },
        );
        model.bind(&["replay-marks"], &*imp.timeline, |timeline, model| {
            timeline.set_marks(&model.replay_marks().0, model.replay_duration_ms() as u64);
        });
        model.bind(&["situation"], &*imp.timeline, |timeline, model| {
            timeline.set_current(match model.situation().0 {
                Situation::Replay(moment) => moment.marked_move().map(|(index, _)| index),
                _ => None,
            });
        });
        model.bind(&["replay-speed"], &*imp.speed, |menu, model| {
            menu.set_selected(model.replay_speed());
            accessible::name_button(menu, &tr!("Speed"));
            accessible::tell_value(menu, &speed_name(SPEEDS[model.replay_speed() as usize]));
        });
        model.bind(&["replay-playing"], &*imp.play, |button, model| {
            let (icon, label) = match model.replay_playing() {
                true => ("game-pause-symbolic", tr!("Pause")),
                false => ("game-play-symbolic", tr!("Play")),
            };
            button.set_icon_name(icon);
            button.set_tooltip_text(Some(&label));
            accessible::name_button(button, &label);
        });
        bar.send_to(model);
        bar
    }

    fn send_to(&self, model: &GameModel) {
        let imp = self.imp();
        let steer = clone!(
            #[weak]
            model,
            move |transport| model.send(Command::Transport(transport))
        );
        imp.timeline.connect_picked(clone!(
            #[strong]
            steer,
            move |index| steer(Transport::StopBefore(index))
        ));
        imp.speed.connect_selected_notify(clone!(
            #[strong]
            steer,
            move |menu| {
                steer(Transport::Speed(menu.selected() as usize));
            }
        ));
        imp.slider.connect_value_changed(clone!(
            #[weak]
            model,
            #[strong]
            steer,
            move |slider| {
                if slider.value() != model.replay_time_ms() {
                    steer(Transport::Seek {
                        time_ms: slider.value() as u64,
                    });
                }
            }
        ));
        let keys = gtk::EventControllerKey::new();
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        keys.connect_key_pressed(move |keys, key, _, _| {
            if !keys.widget().is_some_and(|bar| bar.is_focus()) {
                return Propagation::Proceed;
            }
            steer(match key {
                Key::Left | Key::KP_Left => Transport::Step(-1),
                Key::Right | Key::KP_Right => Transport::Step(1),
                Key::Home | Key::KP_Home => Transport::Step(isize::MIN),
                Key::End | Key::KP_End => Transport::Step(isize::MAX),
                Key::Page_Up | Key::KP_Page_Up => Transport::Mark { forward: false },
                Key::Page_Down | Key::KP_Page_Down => Transport::Mark { forward: true },
                Key::space | Key::Return => Transport::TogglePlaying,
                _ => return Propagation::Proceed,
            });
            Propagation::Stop
        });
        self.add_controller(keys);
    }
}

fn speed_name(speed: f64) -> String {
    let places = speed
        .to_string()
        .split_once('.')
        .map_or(0, |(_, digits)| digits.len());
    format!("{}×", numbers::decimal(speed, places))
}
