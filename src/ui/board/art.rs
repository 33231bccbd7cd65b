//! The vector shapes on the cells, each drawn in a square from 0 to 1.
//!
//! Cairo keeps an error on its context and ignores what follows, so a failed call
//! leaves a shape out and does no other harm.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

use gtk::cairo::{Context, LineCap, LineJoin};

use super::palette::Colour;
use crate::review::Waste;

pub(super) fn fill(cr: &Context, colour: Colour) {
    let [red, green, blue] = colour.channels();
    cr.set_source_rgb(red, green, blue);
    let _ = cr.fill();
}

pub(super) fn stroke(cr: &Context, colour: Colour, width: f64) {
    let [red, green, blue] = colour.channels();
    cr.set_source_rgb(red, green, blue);
    cr.set_line_width(width);
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    let _ = cr.stroke();
}

/// The outline of a rounded square that starts `inset` from each side, and `lift` more from the bottom.
pub(super) fn rounded(cr: &Context, inset: f64, lift: f64, radius: f64) {
    let (near, right) = (inset + radius, 1.0 - inset - radius);
    let bottom = right - lift;
    cr.new_sub_path();
    cr.arc(right, near, radius, -FRAC_PI_2, 0.0);
    cr.arc(right, bottom, radius, 0.0, FRAC_PI_2);
    cr.arc(near, bottom, radius, FRAC_PI_2, PI);
    cr.arc(near, near, radius, PI, PI + FRAC_PI_2);
    cr.close_path();
}

/// Draws `shape` at `scale` times its size, with its centre at `x`, `y`.
pub(super) fn placed(cr: &Context, (x, y): (f64, f64), scale: f64, shape: impl FnOnce()) {
    let matrix = cr.matrix();
    cr.translate(x - scale / 2.0, y - scale / 2.0);
    cr.scale(scale, scale);
    shape();
    cr.set_matrix(matrix);
}

pub(super) fn mine(cr: &Context, body: Colour, glint: Colour) {
    for spike in 0..4 {
        let (y, x) = (f64::from(spike) * FRAC_PI_4).sin_cos();
        let reach = if spike % 2 == 0 { 0.325 } else { 0.285 };
        line(
            cr,
            &[
                (0.5 - x * reach, 0.5 - y * reach),
                (0.5 + x * reach, 0.5 + y * reach),
            ],
        );
    }
    stroke(cr, body, 0.058);
    cr.arc(0.5, 0.5, 0.215, 0.0, TAU);
    fill(cr, body);
    cr.arc(0.43, 0.43, 0.052, 0.0, TAU);
    fill(cr, glint);
}

pub(super) fn flag(cr: &Context, cloth: Colour, pole: Colour) {
    cr.move_to(0.36, 0.21);
    cr.curve_to(0.50, 0.15, 0.58, 0.28, 0.77, 0.23);
    cr.line_to(0.69, 0.38);
    cr.line_to(0.77, 0.52);
    cr.curve_to(0.58, 0.58, 0.50, 0.45, 0.36, 0.52);
    fill(cr, cloth);
    line(cr, &[(0.345, 0.2), (0.345, 0.75)]);
    line(cr, &[(0.25, 0.755), (0.44, 0.755)]);
    stroke(cr, pole, 0.068);
}

pub(super) fn cross(cr: &Context, colour: Colour, width: f64) {
    line(cr, &[(0.24, 0.24), (0.76, 0.76)]);
    line(cr, &[(0.76, 0.24), (0.24, 0.76)]);
    stroke(cr, colour, width);
}

pub(super) fn tick(cr: &Context, colour: Colour) {
    line(cr, &[(0.3, 0.5), (0.44, 0.64), (0.7, 0.34)]);
    stroke(cr, colour, 0.095);
}

pub(super) fn target(cr: &Context, colour: Colour) {
    cr.arc(0.5, 0.48, 0.21, 0.0, TAU);
    stroke(cr, colour, 0.065);
    cr.arc(0.5, 0.48, 0.08, 0.0, TAU);
    fill(cr, colour);
}

/// The sign of a wasted click, in the colour that is set.
pub fn draw_waste(cr: &Context, waste: Waste, centre: (f64, f64), side: f64) {
    placed(cr, centre, side, || {
        match waste {
            Waste::NoEffect => {
                line(cr, &[(0.0, 0.18), (0.18, 0.0), (1.0, 0.82), (0.82, 1.0)]);
                line(cr, &[(0.82, 0.0), (1.0, 0.18), (0.18, 1.0), (0.0, 0.82)]);
            }
            Waste::UnusedFlag => line(cr, &[(0.5, 0.02), (1.0, 0.94), (0.0, 0.94)]),
            Waste::PoorChord => cr.rectangle(0.1, 0.1, 0.8, 0.8),
            Waste::EarlyOpen => {
                cr.arc(0.5, 0.5, 0.55, 0.0, TAU);
                cr.arc_negative(0.5, 0.5, 0.3, TAU, 0.0);
            }
        }
        let _ = cr.fill();
    });
}

/// A wasted click’s sign on a disc, in the top right corner.
pub(super) fn waste_badge(cr: &Context, waste: Waste, disc: Colour, sign: Colour) {
    cr.arc(0.79, 0.21, 0.21, 0.0, TAU);
    fill(cr, disc);
    let [red, green, blue] = sign.channels();
    cr.set_source_rgb(red, green, blue);
    draw_waste(cr, waste, (0.79, 0.2), 0.23);
}

/// The slopes along the top and the left, and along the other two sides if they have a colour.
pub(super) fn bevel(cr: &Context, width: f64, near: Colour, far: Option<Colour>) {
    let rest = 1.0 - width;
    // Slopes meet in mitres, and a line runs to the end.
    let end = if far.is_some() { rest } else { 1.0 };
    line(
        cr,
        &[
            (0.0, 1.0),
            (0.0, 0.0),
            (1.0, 0.0),
            (end, width),
            (width, width),
            (width, end),
        ],
    );
    fill(cr, near);
    if let Some(far) = far {
        line(
            cr,
            &[
                (0.0, 1.0),
                (1.0, 1.0),
                (1.0, 0.0),
                (rest, width),
                (rest, rest),
                (width, rest),
            ],
        );
        fill(cr, far);
    }
}

/// Diagonal stripes that go on in the squares beside this one.
pub(super) fn stripes(cr: &Context, ground: Colour, stripe: Colour) {
    cr.rectangle(0.0, 0.0, 1.0, 1.0);
    fill(cr, ground);
    line(cr, &[(0.0, 0.0), (0.5, 0.0), (0.0, 0.5)]);
    line(cr, &[(1.0, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 1.0)]);
    fill(cr, stripe);
}

/// A ring with a faint tint inside.
pub(super) fn halo(cr: &Context, tint: Colour, rim: Colour) {
    let [red, green, blue] = tint.channels();
    cr.arc(0.5, 0.5, 0.46, 0.0, TAU);
    cr.set_source_rgba(red, green, blue, 0.22);
    let _ = cr.fill_preserve();
    stroke(cr, rim, 0.05);
}

/// A ring that fills clockwise from the top, over a track on which it shows on any ground.
pub(super) fn progress(cr: &Context, share: f64, colour: Colour, track: Colour) {
    cr.arc(0.5, 0.5, 0.44, 0.0, TAU);
    stroke(cr, track, 0.1);
    cr.arc(0.5, 0.5, 0.44, -FRAC_PI_2, TAU * share - FRAC_PI_2);
    stroke(cr, colour, 0.065);
}

fn line(cr: &Context, points: &[(f64, f64)]) {
    cr.new_sub_path();
    for &(x, y) in points {
        cr.line_to(x, y);
    }
}
