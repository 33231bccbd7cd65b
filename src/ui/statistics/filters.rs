//! The controls that say which games to list, and in which order.

use std::rc::Rc;

use gtk::prelude::*;

use super::choice::Choice;
use super::period_picker::PeriodPicker;
use crate::app::history::Player;
use crate::app::period::Period;
use crate::app::query::{Bounds, Flags, Order, Origin, Query, Results, Whose};
use crate::game::Figure;
use crate::i18n::tr;
use crate::ui::compat::accessible;
use crate::ui::layout::Shrink;
use crate::wording::{history, import};

/// A longer name would push the open list off a narrow screen.
const LONGEST_NAME: usize = 28;

pub(super) struct Filters {
    pub(super) order: Choice<Order>,
    pub(super) results: Choice<Results>,
    pub(super) period: Rc<PeriodPicker>,
    flags: Choice<Option<Flags>>,
    origin: Choice<Option<Origin>>,
    whose: Choice<Option<Whose>>,
    /// The least and the most, for each of [`Figure::ALL`].
    bounds: [[gtk::Entry; 2]; Figure::ALL.len()],
}

impl Filters {
    /// Fills the two grids. The order has no place in them.
    pub(super) fn new(choices: &gtk::Grid, ranges: &gtk::Grid) -> Self {
        let results = [
            (Results::NotAbandoned, tr!("Not abandoned")),
            (Results::Won, tr!("Won")),
            (Results::Lost, tr!("Lost")),
            (Results::Abandoned, tr!("Abandoned")),
            (Results::All, tr!("All results")),
        ];
        let flags = [
            (None, tr!("With or without")),
            (Some(Flags::Without), tr!("No flags")),
            (Some(Flags::With), tr!("With flags")),
        ];
        let origins = [
            (None, tr!("All kinds")),
            (Some(Origin::Ranked), tr!("Ranked")),
            (Some(Origin::Practice), tr!("Practice")),
            (Some(Origin::Imported), tr!("Imported")),
        ];
        let (period, below) = (PeriodPicker::new(), Figure::ALL.len() as i32);
        ranges.attach(&caption(&tr!("Dates")), 0, below, 1, 1);
        ranges.attach(&period.widget, 1, below, 2, 1);
        Self {
            period,
            order: Choice::new(&tr!("Order"), orders()),
            results: choice_row(choices, 0, &tr!("Result"), results),
            flags: choice_row(choices, 1, &tr!("Flags"), flags),
            origin: choice_row(choices, 2, &tr!("Kind"), origins),
            whose: choice_row(choices, 3, &tr!("Player"), player_options(&[])),
            bounds: std::array::from_fn(|row| range_row(ranges, row as i32, Figure::ALL[row])),
        }
    }

    /// The row stays out of the way until the board has imported games.
    pub(super) fn offer_players(&self, players: &[Player]) {
        let widget = self.whose.widget.upcast_ref::<gtk::Widget>();
        self.whose.offer(player_options(players));
        for part in [widget.prev_sibling().as_ref(), Some(widget)]
            .into_iter()
            .flatten()
        {
            part.set_visible(!players.is_empty());
        }
    }

    pub(super) fn connect_changed(&self, on_change: impl Fn() + Clone + 'static) {
        let on_period = on_change.clone();
        self.period.connect_chosen(move |_| on_period());
        for drop_down in self.choices().into_iter().chain([&self.order.widget]) {
            let on_change = on_change.clone();
            drop_down.connect_selected_notify(move |_| on_change());
        }
        for entry in self.bounds.as_flattened() {
            let on_change = on_change.clone();
            entry.connect_changed(move |_| on_change());
        }
    }

    pub(super) fn query(&self) -> Query {
        Query {
            order: self.order.value(),
            results: self.results.value(),
            flags: self.flags.value(),
            origin: self.origin.value(),
            whose: self.whose.value(),
            period: self.period.value(),
            bounds: self.bounds.each_ref().map(|[least, most]| Bounds {
                least: number(&least.text()),
                most: number(&most.text()),
            }),
        }
    }

    /// Keeps the order.
    pub(super) fn clear(&self) {
        self.choices()
            .iter()
            .for_each(|choice| choice.set_selected(0));
        (self.bounds.as_flattened().iter()).for_each(|entry| entry.set_text(""));
        self.period.choose(Period::All);
    }

    pub(super) fn grab_focus(&self) {
        self.results.widget.grab_focus();
    }

    fn choices(&self) -> [&gtk::DropDown; 4] {
        [
            &self.results.widget,
            &self.flags.widget,
            &self.origin.widget,
            &self.whose.widget,
        ]
    }
}

pub(super) fn orders() -> [(Order, String); 10] {
    [
        (Order::Newest, tr!("Newest First")),
        (Order::Oldest, tr!("Oldest First")),
        (Order::Lowest(Figure::Time), tr!("Shortest Time")),
        (Order::Highest(Figure::Time), tr!("Longest Time")),
        (Order::Highest(Figure::Speed), tr!("Highest 3BV/s")),
        (Order::Lowest(Figure::Speed), tr!("Lowest 3BV/s")),
        (
            Order::Highest(Figure::Efficiency),
            tr!("Highest Efficiency"),
        ),
        (Order::Lowest(Figure::Efficiency), tr!("Lowest Efficiency")),
        (Order::Highest(Figure::Bbbv), tr!("Highest 3BV")),
        (Order::Lowest(Figure::Bbbv), tr!("Lowest 3BV")),
    ]
}

fn player_options(players: &[Player]) -> Vec<(Option<Whose>, String)> {
    let mut options = vec![(None, tr!("All players"))];
    if !players.is_empty() {
        options.push((Some(Whose::Own), tr!("You")));
        options.push((Some(Whose::Others), tr!("Other players")));
    }
    options.extend(players.iter().map(|player| {
        let mut name = import::player(&player.name);
        if let Some((end, _)) = name.char_indices().nth(LONGEST_NAME) {
            name.replace_range(end.., "…");
        }
        (Some(Whose::Named(player.id)), name)
    }));
    options
}

fn choice_row<T: Copy + PartialEq>(
    grid: &gtk::Grid,
    row: i32,
    title: &str,
    options: impl IntoIterator<Item = (T, String)>,
) -> Choice<T> {
    let choice = Choice::new(title, options);
    choice.widget.set_hexpand(true);
    grid.attach(&caption(title), 0, row, 1, 1);
    grid.attach(&choice.widget, 1, row, 1, 1);
    choice
}

fn range_row(grid: &gtk::Grid, row: i32, figure: Figure) -> [gtk::Entry; 2] {
    let title = match figure {
        Figure::Time => tr!("Time (s)"),
        Figure::Efficiency => tr!("Efficiency (%)"),
        Figure::Speed | Figure::Bbbv => history::figure(figure),
    };
    grid.attach(&caption(&title), 0, row, 1, 1);
    [
        // Translators: Shown in an empty field for the least value of a filter.
        (1, tr!("From"), tr!("{figure}, at least", figure = title)),
        // Translators: Shown in an empty field for the greatest value of a filter.
        (2, tr!("To"), tr!("{figure}, at most", figure = title)),
    ]
    .map(|(column, placeholder, name)| {
        let entry = gtk::Entry::builder()
            .placeholder_text(placeholder)
            .input_purpose(gtk::InputPurpose::Number)
            .width_chars(4)
            .max_width_chars(6)
            .hexpand(true)
            .build();
        accessible::set_label(&entry, &name);
        entry.connect_changed(mark_nonsense);
        grid.attach(&entry, column, row, 1, 1);
        entry
    })
}

fn caption(title: &str) -> Shrink {
    let label = gtk::Label::builder()
        .label(title)
        .xalign(0.0)
        .margin_end(6)
        .ellipsize(gtk::pango::EllipsizeMode::End);
    Shrink::new(&label.build())
}

fn mark_nonsense(entry: &gtk::Entry) {
    let text = entry.text();
    if text.trim().is_empty() || number(&text).is_some() {
        entry.remove_css_class("error");
        accessible::set_description(entry, "");
    } else {
        entry.add_css_class("error");
        accessible::set_description(entry, &tr!("This is not a number, and is ignored"));
    }
}

/// Takes either decimal sign, a percentage, and minutes and seconds as the list shows them.
fn number(text: &str) -> Option<f64> {
    let text = text.trim().trim_end_matches('%').replace(',', ".");
    let plain = |text: &str| text.trim().parse::<f64>().ok();
    let value = match text.split_once(':') {
        Some((minutes, seconds)) => plain(minutes)? * 60.0 + plain(seconds)?,
        None => plain(&text)?,
    };
    value.is_finite().then_some(value)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_bound_is_read_as_people_write_it() {
        assert_eq!(
            ["2.5", " 2,5 ", "85 %", "1:02.5"].map(super::number),
            [2.5, 2.5, 85.0, 62.5].map(Some)
        );
        assert_eq!(
            ["", "fast", "nan", "inf", "1:"].map(super::number),
            [None; 5]
        );
    }
}
