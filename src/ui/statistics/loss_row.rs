//! One kind of loss, with its share of all losses.

use std::cell::RefCell;

use adw::subclass::prelude::*;
use gtk::prelude::*;

use crate::wording::numbers;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/statistics-loss-row.ui")]
    #[properties(wrapper_type = super::LossRow)]
    pub struct LossRow {
        #[property(get, set)]
        explanation: RefCell<String>,
        #[template_child]
        pub(super) figure: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) bar: TemplateChild<gtk::ProgressBar>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LossRow {
        const NAME: &str = "MinesweeperLossRow";
        type Type = super::LossRow;
        type ParentType = adw::PreferencesRow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for LossRow {}
    impl WidgetImpl for LossRow {}
    impl ListBoxRowImpl for LossRow {}
    impl PreferencesRowImpl for LossRow {}
}

glib::wrapper! {
    pub struct LossRow(ObjectSubclass<imp::LossRow>)
        @extends adw::PreferencesRow, gtk::ListBoxRow, gtk::Widget,
        @implements gtk::Actionable, gtk::Buildable, gtk::ConstraintTarget;
}

impl LossRow {
    pub(super) fn set_share(&self, count: usize, losses: usize) {
        let share = count as f64 / losses.max(1) as f64;
        let figure = format!("{count} · {}", numbers::percent(share));
        self.imp().figure.set_label(&figure);
        self.imp().bar.set_fraction(share);
    }
}
