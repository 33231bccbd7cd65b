//! The preferences. Each change takes effect at once.

use adw::prelude::*;

use crate::app::{RevealOrder, RevealSpeed, Settings};
use crate::model::GameModel;

/// In the order of the template's lists.
const ORDERS: [RevealOrder; 2] = [RevealOrder::BottomUp, RevealOrder::Outward];
const SPEEDS: [RevealSpeed; 4] = [
    RevealSpeed::Slow,
    RevealSpeed::Normal,
    RevealSpeed::Fast,
    RevealSpeed::Instant,
];

pub(crate) fn preferences(model: &GameModel) -> adw::PreferencesWindow {
    let builder = gtk::Builder::from_resource("/io/github/a2644375/Minesweeper/ui/preferences.ui");
    let form = Form {
        builder: &builder,
        model,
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
    model: &'a GameModel,
}

impl Form<'_> {
    fn switch(&self, id: &str, field: fn(&mut Settings) -> &mut bool) {
        let switch: gtk::Switch = self.builder.object(id).expect("it is in the template");
        let model = self.model.clone();
        switch.set_active(*field(&mut self.model.settings().0));
        switch.connect_active_notify(move |switch| {
            model.edit_settings(|settings| *field(settings) = switch.is_active());
        });
    }

    fn choice<T: Copy + PartialEq>(
        &self,
        id: &str,
        options: &'static [T],
        field: fn(&mut Settings) -> &mut T,
    ) {
        let row: adw::ComboRow = self.builder.object(id).expect("it is in the template");
        let (model, chosen) = (self.model.clone(), *field(&mut self.model.settings().0));
        row.set_selected(
            options
                .iter()
                .position(|&option| option == chosen)
                .unwrap_or(0) as u32,
        );
        row.connect_selected_notify(move |row| {
            if let Some(&option) = options.get(row.selected() as usize) {
                model.edit_settings(|settings| *field(settings) = option);
            }
        });
    }
}
