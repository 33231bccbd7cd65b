//! The two games of a race side by side, and their progress over time.

use gtk::cairo;
use gtk::prelude::*;

use super::{colours, name_label};
use crate::app::Duel;
use crate::i18n::tr;
use crate::ui::compat::accessible;
use crate::wording::{numbers, race};

/// The line under each name, which is also the plot's legend.
const LINES: [&str; 2] = ["own-line", "rival-line"];
const DASHES: [&[f64]; 2] = [&[], &[5.0, 2.5]];

pub fn table(duel: &Duel) -> gtk::Widget {
    let table = gtk::Grid::builder().css_classes(["duel"]).build();
    for (side, name) in race::names(&duel.runs[1]).iter().enumerate() {
        let heading = name_label(1);
        heading.set_label(name);
        heading.set_tooltip_text(Some(name));
        heading.set_xalign(1.0);
        heading.set_hexpand(true);
        heading.set_css_classes(&["heading", LINES[side]]);
        table.attach(&heading, side as i32 + 1, 0, 1, 1);
    }
    let label = |text: &str, class, xalign| {
        let label = gtk::Label::builder().label(text).css_classes([class]);
        label.xalign(xalign).wrap(xalign == 0.0).build()
    };
    for (row, figures) in (1..).zip(race::figures(duel)) {
        let name = label(&figures[0].name, "figure-name", 0.0);
        name.set_tooltip_text(Some(&figures[0].meaning));
        table.attach(&name, 0, row, 1, 1);
        for (column, figure) in (1..).zip(&figures) {
            table.attach(&label(figure.shown(), "numeric", 1.0), column, row, 1, 1);
        }
    }
    table.upcast()
}

pub fn plot(duel: &Duel) -> gtk::Widget {
    let area = gtk::DrawingArea::builder()
        .accessible_role(gtk::AccessibleRole::Img)
        .css_classes(["race-plot"])
        .build();
    accessible::set_label(&area, &tr!("3BV over time"));
    accessible::set_description(&area, &race::course(duel));
    let end_ms = duel.runs[0].elapsed_ms.max(duel.runs[1].elapsed_ms).max(1);
    let duel = duel.clone();
    area.set_draw_func(move |area, context, _, _| {
        if let Err(error) = paint(area.upcast_ref(), context, &duel, end_ms) {
            glib::g_warning!("minesweeper", "Cannot draw a plot: {error}");
        }
    });
    let caption = |text: &str| {
        gtk::Label::builder()
            .label(text)
            .css_classes(["caption", "figure-name"])
            .build()
    };
    let axis = gtk::CenterBox::new();
    axis.set_direction(gtk::TextDirection::Ltr);
    axis.set_start_widget(Some(&caption(&numbers::clock(0))));
    axis.set_center_widget(Some(&caption(&tr!("3BV over time"))));
    axis.set_end_widget(Some(&caption(&numbers::clock(end_ms))));
    let plot = gtk::Box::new(gtk::Orientation::Vertical, 0);
    // Like a figure, it shows whole or not at all where the panel scrolls.
    plot.add_css_class("figure");
    plot.append(&area);
    plot.append(&axis);
    plot.upcast()
}

fn paint(
    area: &gtk::Widget,
    context: &cairo::Context,
    duel: &Duel,
    end_ms: u64,
) -> Result<(), cairo::Error> {
    const DOT: f64 = 3.5;
    let (width, height) = (f64::from(area.width()), f64::from(area.height()));
    let solved = duel.runs.iter().map(|run| run.splits_ms.len());
    let (colours, most) = (colours(area), solved.fold(1, usize::max));
    let x = |time_ms: u64| DOT + (width - 2.0 * DOT) * time_ms as f64 / end_ms as f64;
    let y = |solved: usize| height - DOT - (height - 2.0 * DOT) * solved as f64 / most as f64;
    for (solved, strength) in [(0, 0.35), (most, 0.15)] {
        context.rectangle(0.0, y(solved).floor(), width, 1.0);
        context.set_source_color(&colours[1].with_alpha(strength));
        context.fill()?;
    }
    context.set_line_width(2.0);
    context.set_line_join(cairo::LineJoin::Round);
    for side in [1, 0] {
        let run = &duel.runs[side];
        // One point for every few pixels keeps the dashes apart on a large board.
        let points = (width / 3.0).max(1.0);
        for point in 0..points as usize {
            let time_ms = (run.elapsed_ms as f64 * point as f64 / points) as u64;
            context.line_to(x(time_ms), y(run.solved_at(time_ms)));
        }
        let end = (x(run.elapsed_ms), y(run.splits_ms.len()));
        context.line_to(end.0, end.1);
        context.set_source_color(&colours[side]);
        context.set_dash(DASHES[side], 0.0);
        context.stroke()?;
        context.arc(end.0, end.1, DOT, 0.0, std::f64::consts::TAU);
        context.fill()?;
    }
    Ok(())
}
