//! The counter of flags, and the clock.

use glib::clone;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::i18n::{tr, trn};
use crate::model::BoardModel;
use crate::ui::compat::accessible;
use crate::wording::figures;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/gauges.ui")]
    pub(crate) struct Gauges {
        // Inscriptions, because a label's new text would lay the window out again every second.
        #[template_child]
        pub(super) counter: TemplateChild<gtk::Inscription>,
        #[template_child]
        pub(super) clock: TemplateChild<gtk::Inscription>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Gauges {
        const NAME: &str = "MinesweeperGauges";
        type Type = super::Gauges;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Gauges {}
    impl WidgetImpl for Gauges {}
    impl BoxImpl for Gauges {}
}

glib::wrapper! {
    pub(crate) struct Gauges(ObjectSubclass<imp::Gauges>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Gauges {
    pub(crate) fn bind(&self, model: &BoardModel) {
        let follow = clone!(
            #[weak(rename_to = gauges)]
            self,
            move |model: &BoardModel, _: &_| gauges.show(model)
        );
        model.connect_notify_local(None, follow);
        self.show(model);
    }

    fn show(&self, model: &BoardModel) {
        let imp = self.imp();
        set(&imp.counter, &model.flags_left().to_string(), || {
            counter_name(model)
        });
        set(&imp.clock, &clock_text(model), || clock_name(model));
    }
}

/// The counter and the clock, as a screen reader says them.
pub(crate) fn spoken(model: &BoardModel) -> String {
    format!("{}. {}", counter_name(model), clock_name(model))
}

fn set(gauge: &gtk::Inscription, text: &str, name: impl FnOnce() -> String) {
    if gauge.text().as_deref() != Some(text) {
        gauge.set_text(Some(text));
        accessible::set_label(gauge, &name());
    }
}

pub(crate) fn counter_name(model: &BoardModel) -> String {
    trn!("{n} flag left", "{n} flags left", model.flags_left())
}

fn clock_text(model: &BoardModel) -> String {
    figures::clock(model.seconds().saturating_mul(1000))
}

fn clock_name(model: &BoardModel) -> String {
    tr!("Time {time}", time = clock_text(model))
}
