//! The button that picks a range of dates.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;

use crate::app::period::Period;
use crate::game::Day;
use crate::i18n::tr;
use crate::ui::compat::accessible;
use crate::wording::overview;

const PRESETS: [Period; 5] = [
    Period::All,
    Period::TODAY,
    Period::Latest(7),
    Period::Latest(30),
    Period::Latest(365),
];

pub(super) struct PeriodPicker {
    pub(super) widget: gtk::MenuButton,
    label: gtk::Label,
    period: Cell<Period>,
    on_choice: OnceCell<Box<dyn Fn(Period)>>,
}

impl PeriodPicker {
    pub(super) fn new() -> Rc<Self> {
        let label = gtk::Label::builder()
            .ellipsize(gtk::pango::EllipsizeMode::End)
            .build();
        let widget = gtk::MenuButton::builder()
            .child(&label)
            .always_show_arrow(true)
            .css_classes(["period"])
            .build();
        let picker = Rc::new(Self {
            widget,
            label,
            period: Cell::default(),
            on_choice: OnceCell::new(),
        });
        let weak = Rc::downgrade(&picker);
        picker.widget.set_create_popup_func(move |button| {
            if let Some(picker) = weak.upgrade().filter(|_| button.popover().is_none()) {
                button.set_popover(Some(&picker.popover()));
            }
        });
        picker.present(Period::All);
        picker
    }

    pub(super) fn connect_chosen(&self, on_choice: impl Fn(Period) + 'static) {
        self.on_choice.get_or_init(|| Box::new(on_choice));
    }

    pub(super) fn value(&self) -> Period {
        self.period.get()
    }

    pub(super) fn present(&self, period: Period) {
        let words = overview::period(period);
        self.period.set(period);
        self.label.set_label(&words);
        accessible::name_button(&self.widget, &tr!("Dates: {range}", range = words));
    }

    pub(super) fn choose(&self, period: Period) {
        self.widget.popdown();
        self.present(period);
        self.on_choice.get().inspect(|tell| tell(period));
    }

    fn popover(self: &Rc<Self>) -> gtk::Popover {
        let list = gtk::Box::new(gtk::Orientation::Vertical, 0);
        for period in PRESETS {
            let label = gtk::Label::new(Some(&overview::period(period)));
            label.set_xalign(0.0);
            let button = gtk::Button::builder()
                .child(&label)
                .has_frame(false)
                .build();
            accessible::set_label(&button, &label.label());
            button.connect_clicked(clone!(
                #[weak(rename_to = picker)]
                self,
                move |_| picker.choose(period)
            ));
            list.append(&button);
        }
        list.append(&gtk::Separator::new(gtk::Orientation::Horizontal));
        list.append(&self.form());
        gtk::Popover::builder()
            .child(&list)
            .has_arrow(false)
            .halign(gtk::Align::End)
            .build()
    }

    fn form(self: &Rc<Self>) -> gtk::Grid {
        let grid = gtk::Grid::builder()
            .row_spacing(6)
            .column_spacing(6)
            .build();
        let fields = [
            (0, tr!("date" => "From"), tr!("First date")),
            (1, tr!("date" => "To"), tr!("Last date")),
        ];
        let [first, last] = fields.map(|(column, placeholder, name)| {
            let entry = gtk::Entry::builder()
                .placeholder_text(placeholder)
                .width_chars(10)
                .max_width_chars(10)
                .hexpand(true)
                .build();
            accessible::set_label(&entry, &name);
            accessible::set_description(&entry, &help());
            grid.attach(&entry, column, 0, 1, 1);
            entry
        });
        let status = gtk::Label::builder()
            .label(help())
            .wrap(true)
            .max_width_chars(1)
            .xalign(0.0)
            .css_classes(["fine-print", "dim-label"])
            .build();
        let button = gtk::Button::with_label(&tr!("Show These Dates"));
        grid.attach(&status, 0, 1, 2, 1);
        grid.attach(&button, 0, 2, 2, 1);
        let apply = clone!(
            #[weak(rename_to = picker)]
            self,
            #[weak]
            first,
            #[weak]
            last,
            move |source: &gtk::Widget| {
                let typed = typed(&first.text(), &last.text());
                let class = if typed.is_ok() { "dim-label" } else { "error" };
                status.set_css_classes(&["fine-print", class]);
                status.set_label(&typed.clone().err().unwrap_or_else(help));
                match typed {
                    Ok(period) => picker.choose(period),
                    Err(cause) => accessible::Announcer::default().say(source, &cause, || ()),
                }
            }
        );
        for entry in [first, last] {
            let apply = apply.clone();
            entry.connect_activate(move |entry| apply(entry.upcast_ref()));
        }
        button.connect_clicked(move |button| apply(button.upcast_ref()));
        grid
    }
}

fn help() -> String {
    // Translators: Keep the examples as they are.
    tr!("Type dates as 2024, 2024-03 or 2024-03-31")
}

/// An empty field leaves its end open.
fn typed(first: &str, last: &str) -> Result<Period, String> {
    let days = |text: &str| -> Result<Option<(Day, Day)>, String> {
        match Period::days_of(text) {
            None if !text.trim().is_empty() => Err(tr!("That is no date. {help}", help = help())),
            days => Ok(days),
        }
    };
    match (days(first)?.map(|it| it.0), days(last)?.map(|it| it.1)) {
        (None, None) => Ok(Period::All),
        (Some(first), Some(last)) if first > last => Err(tr!("The first date is after the last")),
        (first, last) => Ok(Period::Between(first, last)),
    }
}
