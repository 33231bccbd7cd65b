//! The preferences. Each change takes effect at once.

use adw::prelude::*;

use super::keys_page;
use crate::app::{
    BoardStyle, ColorScheme, LongPress, RevealOrder, RevealSpeed, Settings, SoundMode,
};
use crate::i18n::tr;
use crate::model::GameModel;
use crate::ui::{compat, layout};

/// In the order of the template's lists.
const ORDERS: [RevealOrder; 2] = [RevealOrder::BottomUp, RevealOrder::Outward];
const SPEEDS: [RevealSpeed; 4] = [
    RevealSpeed::Slow,
    RevealSpeed::Normal,
    RevealSpeed::Fast,
    RevealSpeed::Instant,
];
const SCHEMES: [ColorScheme; 3] = [ColorScheme::System, ColorScheme::Light, ColorScheme::Dark];
const STYLES: [BoardStyle; 2] = [BoardStyle::Modern, BoardStyle::Classic];
const SOUNDS: [SoundMode; 3] = [SoundMode::Off, SoundMode::Effects, SoundMode::Cues];
const DELAYS: [LongPress; 5] = [
    LongPress::Shortest,
    LongPress::Short,
    LongPress::Normal,
    LongPress::Long,
    LongPress::Longest,
];

/// `side` is the size that the cells have now, which fixing it starts from.
pub fn preferences(model: &GameModel, side: i32) -> adw::PreferencesWindow {
    let builder = gtk::Builder::from_resource("/io/github/a2644375/Minesweeper/ui/preferences.ui");
    let form = Form { builder, model };
    form.switch("question_marks", |s| &mut s.question_marks);
    form.switch("pause_when_unfocused", |s| &mut s.pause_when_unfocused);
    form.switch("live_figures", |s| &mut s.live_figures);
    form.switch("left_click_chords", |s| &mut s.left_click_chords);
    form.switch("chord_flags", |s| &mut s.chord_flags);
    form.switch("keys_follow_pointer", |s| &mut s.keys_follow_pointer);
    form.switch("dim_finished", |s| &mut s.dim_finished);
    form.choice("long_press", &DELAYS, |s| &mut s.long_press);
    form.choice("color_scheme", &SCHEMES, |s| &mut s.color_scheme);
    form.choice("board_style", &STYLES, |s| &mut s.board_style);
    form.choice("reveal_order", &ORDERS, |s| &mut s.reveal_order);
    form.choice("reveal_speed", &SPEEDS, |s| &mut s.reveal_speed);
    form.choice("sound", &SOUNDS, |s| &mut s.sound);
    form.switch("mono", |s| &mut s.mono);
    form.name();
    form.volume();
    form.cell_size(side);
    let window = form.object("window");
    keys_page::fill(&window, &form.object("keys"), model);
    compat::accessible::greet(&window, |_| {
        let pages = tr!("Shift+Tab goes to the pages, and Space opens one.");
        format!("{}\n{pages}", tr!("Question Marks"))
    });
    compat::free_groups_with(&window);
    compat::keep_choices_on_screen(&window);
    compat::size_tabs_by_name(&window);
    window
}

struct Form<'a> {
    builder: gtk::Builder,
    model: &'a GameModel,
}

impl Form<'_> {
    fn object<T: IsA<glib::Object>>(&self, id: &str) -> T {
        self.builder.object(id).expect("it is in the template")
    }

    fn cell_size(&self, side: i32) {
        let is_fixed: gtk::Switch = self.object("fixed_size");
        let size: gtk::SpinButton = self.object("cell_size");
        let (least, most) = Settings::CELL_SIZES.into_inner();
        size.set_range(least.into(), most.into());
        size.set_value(side.into());
        is_fixed.set_active(self.model.settings().0.cell_size > 0);
        let keep = glib::clone!(
            #[weak(rename_to = model)]
            self.model,
            #[weak]
            is_fixed,
            #[weak]
            size,
            move || {
                let side = if is_fixed.is_active() {
                    size.value() as u16
                } else {
                    0
                };
                model.edit_settings(|settings| settings.cell_size = side);
            }
        );
        let keep_too = keep.clone();
        is_fixed.connect_active_notify(move |_| keep());
        size.connect_value_changed(move |_| keep_too());
    }

    fn name(&self) {
        let (entry, model) = (self.object::<gtk::Entry>("name"), self.model.clone());
        entry.set_text(&model.settings().0.player().unwrap_or_default());
        entry.connect_changed(move |entry| {
            model.edit_settings(|settings| settings.name = entry.text().trim().into());
        });
    }

    fn volume(&self) {
        let (volume, model) = (self.object::<gtk::Adjustment>("volume"), self.model.clone());
        volume.set_value(model.settings().0.volume.into());
        volume.connect_value_changed(move |volume| {
            // In whole steps, as each change is played and written.
            let step = volume.step_increment();
            let stepped = (volume.value() / step).round() * step;
            model.edit_settings(|settings| settings.volume = stepped as u8);
        });
    }

    fn switch(&self, id: &str, field: fn(&mut Settings) -> &mut bool) {
        let switch: gtk::Switch = self.object(id);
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
        let row: adw::ComboRow = self.object(id);
        let (model, chosen) = (self.model.clone(), *field(&mut self.model.settings().0));
        row.set_selected(
            options
                .iter()
                .position(|&option| option == chosen)
                .unwrap_or(0) as u32,
        );
        row.set_list_factory(row.factory().as_ref());
        row.set_factory(Some(&layout::chosen_words(gtk::pango::EllipsizeMode::None)));
        tell_choice(&row);
        row.connect_selected_notify(move |row| {
            tell_choice(row);
            if let Some(&option) = options.get(row.selected() as usize) {
                model.edit_settings(|settings| *field(settings) = option);
            }
        });
    }
}

fn tell_choice(row: &adw::ComboRow) {
    let chosen = row.selected_item().and_downcast::<gtk::StringObject>();
    let parts = chosen
        .map(|it| it.string())
        .into_iter()
        .chain(row.subtitle());
    let parts = Vec::from_iter(parts.filter(|part| !part.is_empty()).map(String::from));
    compat::accessible::tell_value(row, &parts.join(". "));
}
