//! The preferences. Each change takes effect at once.

use std::rc::Rc;

use adw::prelude::*;

use crate::storage::settings::{RevealOrder, RevealSpeed, Settings};

/// In the order of the template's lists.
const ORDERS: [RevealOrder; 2] = [RevealOrder::BottomUp, RevealOrder::Outward];
const SPEEDS: [RevealSpeed; 4] = [
    RevealSpeed::Slow,
    RevealSpeed::Normal,
    RevealSpeed::Fast,
    RevealSpeed::Instant,
];

type Edit = Rc<dyn Fn(&dyn Fn(&mut Settings))>;

/// `edit` is handed each change, to make to the settings as they are by then.
pub(crate) fn preferences(
    mut settings: Settings,
    edit: impl Fn(&dyn Fn(&mut Settings)) + 'static,
) -> adw::PreferencesWindow {
    let builder = gtk::Builder::from_resource("/io/github/a2644375/Minesweeper/ui/preferences.ui");
    let mut form = Form {
        builder: &builder,
        settings: &mut settings,
        edit: Rc::new(edit),
    };
    form.switch("question_marks", |settings| &mut settings.question_marks);
    form.switch("pause_when_unfocused", |settings| {
        &mut settings.pause_when_unfocused
    });
    form.choice("reveal_order", &ORDERS, |settings| {
        &mut settings.reveal_order
    });
    form.choice("reveal_speed", &SPEEDS, |settings| {
        &mut settings.reveal_speed
    });
    builder.object("window").expect("it is in the template")
}

struct Form<'a> {
    builder: &'a gtk::Builder,
    settings: &'a mut Settings,
    edit: Edit,
}

impl Form<'_> {
    fn switch(&mut self, id: &str, field: fn(&mut Settings) -> &mut bool) {
        let switch: gtk::Switch = self.builder.object(id).expect("it is in the template");
        let edit = self.edit.clone();
        switch.set_active(*field(self.settings));
        switch.connect_active_notify(move |switch| {
            edit(&|settings| *field(settings) = switch.is_active());
        });
    }

    fn choice<T: Copy + PartialEq>(
        &mut self,
        id: &str,
        options: &'static [T],
        field: fn(&mut Settings) -> &mut T,
    ) {
        let row: adw::ComboRow = self.builder.object(id).expect("it is in the template");
        let (edit, chosen) = (self.edit.clone(), *field(self.settings));
        row.set_selected(
            options
                .iter()
                .position(|&option| option == chosen)
                .unwrap_or(0) as u32,
        );
        row.connect_selected_notify(move |row| {
            if let Some(&option) = options.get(row.selected() as usize) {
                edit(&|settings| *field(settings) = option);
            }
        });
    }
}
