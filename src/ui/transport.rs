//! A replay's controls: play, pause, speed, step and scrub.

use glib::{Propagation, clone};
use gtk::gdk::Key;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::accessible;
use super::timeline::Timeline;
use crate::i18n::tr;
use crate::model::ReplayModel;
use crate::wording::figures;

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: u32 = 2;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/transport.ui")]
    pub(crate) struct Transport {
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
    impl ObjectSubclass for Transport {
        const NAME: &str = "MinesweeperTransport";
        type Type = super::Transport;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            Timeline::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Transport {}
    impl WidgetImpl for Transport {}
    impl BoxImpl for Transport {}
}

glib::wrapper! {
    pub(crate) struct Transport(ObjectSubclass<imp::Transport>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Transport {
    pub(super) fn new(replay: &ReplayModel) -> Self {
        let transport: Self = glib::Object::new();
        let imp = transport.imp();
        // Time runs left to right in every language.
        imp.slider.set_direction(gtk::TextDirection::Ltr);
        imp.buttons.set_direction(gtk::TextDirection::Ltr);
        imp.slider
            .set_range(0.0, replay.duration_ms().max(1) as f64);
        imp.slider.set_increments(1000.0, 10_000.0);
        accessible::name_icon_buttons(&transport);
        transport.connect_slider(replay);
        transport.connect_speed(replay);
        imp.timeline.connect_picked(clone!(
            #[weak]
            replay,
            move |index| replay.stop_before(index)
        ));
        replay.connect_changed(clone!(
            #[weak]
            transport,
            #[weak]
            replay,
            move || transport.show(&replay)
        ));
        transport.show(replay);
        transport
    }

    pub(super) fn focus_slider(&self) {
        self.imp().slider.grab_focus();
    }

    /// Goes this many speeds up, or down.
    pub(super) fn change_speed(&self, by: i32) {
        let speed = &self.imp().speed;
        speed.set_selected(
            speed
                .selected()
                .saturating_add_signed(by)
                .min(SPEEDS.len() as u32 - 1),
        );
    }

    fn connect_slider(&self, replay: &ReplayModel) {
        let slider = &self.imp().slider;
        slider.connect_value_changed(clone!(
            #[weak]
            replay,
            move |slider| {
                if slider.value() != replay.time_ms() as f64 {
                    replay.seek(slider.value() as u64);
                }
            }
        ));
        let keys = gtk::EventControllerKey::new();
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        keys.connect_key_pressed(clone!(
            #[weak]
            replay,
            #[upgrade_or]
            Propagation::Proceed,
            move |_, key, _, _| {
                match key {
                    Key::Left | Key::KP_Left => replay.step(-1),
                    Key::Right | Key::KP_Right => replay.step(1),
                    Key::Home | Key::KP_Home => replay.step(isize::MIN),
                    Key::End | Key::KP_End => replay.step(isize::MAX),
                    Key::Page_Up | Key::KP_Page_Up => replay.step_to_mark(false),
                    Key::Page_Down | Key::KP_Page_Down => replay.step_to_mark(true),
                    Key::space | Key::Return => replay.set_playing(!replay.is_playing()),
                    _ => return Propagation::Proceed,
                }
                Propagation::Stop
            }
        ));
        slider.add_controller(keys);
    }

    fn connect_speed(&self, replay: &ReplayModel) {
        let name = |speed: f64| {
            let places = speed
                .to_string()
                .split_once('.')
                .map_or(0, |(_, digits)| digits.len());
            format!("{}×", figures::decimal(speed, places))
        };
        let menu = &self.imp().speed;
        menu.set_model(Some(
            &SPEEDS.into_iter().map(name).collect::<gtk::StringList>(),
        ));
        menu.set_selected(NORMAL_SPEED);
        accessible::name_button(&**menu, &tr!("Speed"));
        menu.connect_selected_notify(clone!(
            #[weak]
            replay,
            move |menu| {
                replay.set_speed(SPEEDS.get(menu.selected() as usize).copied().unwrap_or(1.0));
            }
        ));
    }

    fn show(&self, replay: &ReplayModel) {
        let imp = self.imp();
        imp.slider.set_value(replay.time_ms() as f64);
        if let Some(marks) = replay
            .marks()
            .filter(|marks| marks.len() != imp.timeline.mark_count())
        {
            imp.timeline.set_marks(&marks, replay.duration_ms());
        }
        let (icon, label) = match replay.is_playing() {
            true => ("game-pause-symbolic", tr!("Pause")),
            false => ("game-play-symbolic", tr!("Play")),
        };
        if imp.play.icon_name().as_deref() != Some(icon) {
            imp.play.set_icon_name(icon);
            imp.play.set_tooltip_text(Some(&label));
            accessible::name_button(&*imp.play, &label);
        }
    }
}
