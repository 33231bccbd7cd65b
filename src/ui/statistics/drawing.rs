//! The geometry and the painting of a plot.

use std::f64::consts::{FRAC_PI_2, TAU};

use gtk::prelude::*;
use gtk::{cairo, gdk, graphene, pango};

use super::axis::Axis;
use crate::app::statistics::{Across, Point, Series, spread};
use crate::wording::{history, plots};

const GAP: f32 = 6.0;
/// Keeps the first and the last mark clear of the edges.
const INSET: f32 = 10.0;
const POINTER_REACH: f32 = 12.0;
/// Above this many marks they are drawn smaller and lighter, so that the line stands out.
const CROWD: usize = 60;

pub(super) struct Drawing<'a> {
    widget: &'a gtk::Widget,
    series: &'a Series,
    axis: Axis,
    /// The area inside the axes.
    frame: graphene::Rect,
    accent: gdk::RGBA,
    ink: gdk::RGBA,
}

impl<'a> Drawing<'a> {
    /// The marks take the widget's CSS colour, and the axes that of its parent.
    pub(super) fn new(widget: &'a gtk::Widget, series: &'a Series) -> Self {
        let axis = Axis::covering(series.range());
        let size = |text: &str| extent(&widget.create_pango_layout(Some(text)));
        let widest = axis.ticks().map(|(_, label)| size(&label).0);
        let (left, line) = (widest.fold(0.0, f32::max) + GAP, size("0").1);
        let top = 1.5 * line + GAP;
        let width = widget.width() as f32 - left;
        let height = widget.height() as f32 - top - 2.0 * line - 2.0 * GAP;
        let accent = widget.style_context().color();
        Self {
            widget,
            series,
            axis,
            frame: graphene::Rect::new(left, top.round(), width, height.round()),
            accent,
            ink: (widget.parent()).map_or(accent, |parent| parent.style_context().color()),
        }
    }

    pub(super) fn paint(&self, snapshot: &gtk::Snapshot) {
        self.paint_value_axis(snapshot);
        self.paint_lower_axis(snapshot);
        let context = snapshot.append_cairo(&self.frame.inset_r(-INSET, -INSET));
        if let Err(error) = self.paint_marks(&context) {
            glib::g_warning!("minesweeper", "Cannot draw a plot: {error}");
        }
    }

    pub(super) fn point_near(&self, pointer: graphene::Point) -> Option<Point> {
        let distance = |point: &Point| self.locate(point.place, point.value).distance(&pointer).0;
        (self.series.points.iter().chain(&self.series.best))
            .filter(|point| distance(point) <= POINTER_REACH)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .copied()
    }

    fn x(&self, place: f64) -> f32 {
        self.frame.x() + INSET + place as f32 * (self.frame.width() - 2.0 * INSET)
    }

    fn y(&self, share: f64) -> f32 {
        self.frame.y() + (1.0 - share.min(1.0) as f32) * self.frame.height()
    }

    fn locate(&self, place: f64, value: f64) -> graphene::Point {
        graphene::Point::new(self.x(place), self.y(self.axis.share(value)))
    }

    fn paint_value_axis(&self, snapshot: &gtk::Snapshot) {
        let unit = self.text(&plots::unit(self.series.measure));
        self.write(snapshot, &unit, 0.0, 0.0);
        for (tick, (share, label)) in self.axis.ticks().enumerate() {
            let y = self.y(share).round();
            let rule = graphene::Rect::new(self.frame.x(), y, self.frame.width(), 1.0);
            let strength = if tick == 0 { 0.4 } else { 0.12 };
            snapshot.append_color(&faded(self.ink, strength), &rule);
            let label = self.text(&label);
            let (width, height) = extent(&label);
            let x = self.frame.x() - GAP - width;
            self.write(snapshot, &label, x, y - height / 2.0);
        }
    }

    /// Places and labels for the dates of some of the wins.
    fn dates(&self) -> Vec<(f64, String)> {
        let points = &self.series.points;
        let date_of = |point: &Point| history::date(point.at_ms);
        let is_one_day = points.first().map(date_of) == points.last().map(date_of);
        let label_of = |point: &Point| match is_one_day {
            true => history::time_of_day(point.at_ms),
            false => date_of(point),
        };
        let room = self.room_for(&points.first().map(label_of).unwrap_or_default());
        let dated = spread(points.len(), room).map(|index| &points[index]);
        dated.map(|it| (it.place, label_of(it))).collect()
    }

    /// Places and labels for round values of 3BV.
    fn bbbvs(&self) -> Vec<(f64, String)> {
        let games = &self.series.games;
        let [least, most] =
            [games.first(), games.last()].map(|it| it.map_or(0, |it| it.score.bbbv));
        if least == most {
            return vec![(0.5, least.to_string())];
        }
        let room = self.room_for(&most.to_string());
        let mut steps = (0..5).flat_map(|power| [1, 2, 5].map(|it| it * 10_usize.pow(power)));
        let step = steps.find(|step| (most - least) / step < room);
        let step = step.unwrap_or(most);
        let tick = |bbbv: usize| {
            (
                (bbbv - least) as f64 / (most - least) as f64,
                bbbv.to_string(),
            )
        };
        Vec::from_iter(
            (least.next_multiple_of(step)..=most)
                .step_by(step)
                .map(tick),
        )
    }

    /// How many labels like this one fit under the plot.
    fn room_for(&self, label: &str) -> usize {
        (self.frame.width() / (1.5 * extent(&self.text(label)).0 + 3.0 * GAP)) as usize + 1
    }

    /// As many labels as have room, and each once.
    fn paint_lower_axis(&self, snapshot: &gtk::Snapshot) {
        let (bottom, right) = (self.y(0.0), self.widget.width() as f32);
        let ticks = match self.series.across {
            Across::Bbbv => self.bbbvs(),
            Across::Wins | Across::Records | Across::Rounds => self.dates(),
        };
        let (mut free_from, mut previous) = (0.0, String::new());
        for (place, words) in ticks {
            let x = self.x(place).round();
            let label = self.text(&words);
            let width = extent(&label).0;
            let start = (x - width / 2.0).min(right - width).max(0.0);
            if start >= free_from && words != previous {
                let tick = graphene::Rect::new(x, bottom + 1.0, 1.0, GAP - 2.0);
                snapshot.append_color(&faded(self.ink, 0.4), &tick);
                self.write(snapshot, &label, start, bottom + GAP);
                (free_from, previous) = (start + width + GAP, words);
            }
        }
        let title = self.text(&plots::order(self.series.across));
        let (width, line) = extent(&title);
        let start = (self.x(0.5) - width / 2.0).max(0.0);
        self.write(snapshot, &title, start, bottom + line + 2.0 * GAP);
    }

    fn paint_marks(&self, context: &cairo::Context) -> Result<(), cairo::Error> {
        let is_crowded = self.series.points.len() > CROWD;
        let (radius, strength) = if is_crowded { (2.5, 0.45) } else { (3.5, 0.75) };
        context.set_line_join(cairo::LineJoin::Round);
        context.set_line_cap(cairo::LineCap::Round);
        context.set_line_width(1.25);
        for point in &self.series.points {
            let centre = self.locate(point.place, point.value);
            if self.axis.share(point.value) > 1.0 + 1e-9 {
                polygon(context, centre, &[radius + 1.5; 3]);
            } else if point.is_imported() {
                let (x, y) = (f64::from(centre.x()), f64::from(centre.y()));
                let half = radius - 0.5;
                context.rectangle(x - half, y - half, 2.0 * half, 2.0 * half);
            } else {
                context.arc(centre.x().into(), centre.y().into(), radius, 0.0, TAU);
            }
            let colour = match point.is_imported() {
                true => faded(self.ink, 0.7 * strength),
                false => faded(self.accent, strength),
            };
            context.set_source_color(&colour);
            match point.is_practice() {
                true => context.stroke()?,
                false => context.fill()?,
            }
        }
        for &(place, value) in &self.series.trend {
            let corner = self.locate(place, value);
            context.line_to(corner.x().into(), corner.y().into());
        }
        context.set_line_width(2.5);
        context.set_source_color(&self.accent);
        context.stroke()?;
        if let Some(best) = self.series.best {
            let star = [8.0, 3.6].repeat(5);
            polygon(context, self.locate(best.place, best.value), &star);
            context.set_source_color(&self.ink.with_alpha(1.0));
            context.fill()?;
        }
        Ok(())
    }

    fn text(&self, text: &str) -> pango::Layout {
        self.widget.create_pango_layout(Some(text))
    }

    fn write(&self, snapshot: &gtk::Snapshot, text: &pango::Layout, x: f32, y: f32) {
        snapshot.save();
        snapshot.translate(&graphene::Point::new(x.round(), y.round()));
        snapshot.append_layout(text, &faded(self.ink, 0.8));
        snapshot.restore();
    }
}

/// A closed path with one corner for each radius, starting straight above the centre.
fn polygon(context: &cairo::Context, centre: graphene::Point, radii: &[f64]) {
    for (corner, radius) in radii.iter().enumerate() {
        let (sine, cosine) = (corner as f64 / radii.len() as f64 * TAU - FRAC_PI_2).sin_cos();
        let (x, y) = (f64::from(centre.x()), f64::from(centre.y()));
        context.line_to(x + radius * cosine, y + radius * sine);
    }
    context.close_path();
}

fn extent(text: &pango::Layout) -> (f32, f32) {
    let (width, height) = text.pixel_size();
    (width as f32, height as f32)
}

fn faded(colour: gdk::RGBA, strength: f32) -> gdk::RGBA {
    colour.with_alpha(colour.alpha() * strength)
}
