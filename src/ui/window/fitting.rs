//! The window's size: the one that the player gave it, or else one that fits the board.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk;

use super::Window;
use super::plan::{COLUMN_HEIGHT, YIELDING_SIDE};
use crate::game::Size;
use crate::ui::compat;

/// Cells are this large where the screen has room, in pixels. Small boards get the larger ones.
const SIDES: std::ops::RangeInclusive<i32> = 32..=56;
/// Smaller cells are hard to hit, so the board scrolls instead.
const COMFORTABLE_SIDE: i32 = 20;
/// Room for a result beside the board.
const LEAST_HEIGHT: i32 = 575;
/// No small exercise has more cells a side.
const EXERCISE_SIDE: usize = 8;
/// With its shadow.
const NARROW: i32 = 520;
/// The share of the screen that is left after the desktop's panels.
const USABLE_SCREEN: f64 = 0.93;

/// Without a compositor, this much of a window's width and height is GTK's border.
const SOLID_BORDER: i32 = 10;

fn fixed_side(window: &Window) -> Option<i32> {
    Some(i32::from(window.model().settings().0.cell_size)).filter(|&side| side > 0)
}

/// A board that shows whole shrinks for a long note under it. One that scrolls keeps its cells.
pub(super) fn limit_cells(window: &Window) {
    let (imp, fixed_side) = (window.imp(), fixed_side(window));
    let least_side = fixed_side.unwrap_or(match window.model().watching() {
        // Nobody clicks the cells of a replay.
        true => YIELDING_SIDE,
        false => COMFORTABLE_SIDE,
    });
    imp.arrangement.set_least_side(least_side);
    let gives_way = fixed_side.is_none()
        && imp.panel.asks_for_room()
        && imp.arrangement.shows_whole_board(least_side);
    imp.grid
        .set_least_side(if gives_way { YIELDING_SIDE } else { least_side });
}

/// At launch the window is as the player left it. Later, their size stands while the board fits.
pub(super) fn follow_board(window: &Window) {
    let (imp, size) = (window.imp(), window.model().rules().0.board.size);
    let (settings, fixed_side) = (window.model().settings().0, fixed_side(window));
    limit_cells(window);
    if window.model().learning() {
        // Neither the window nor the panel moves from one exercise to the next.
        let room = |side: usize| side.max(EXERCISE_SIDE);
        let room = Size::new(room(size.width()), room(size.height()));
        imp.arrangement.set_board_size(room.unwrap_or(size));
        return;
    }
    imp.arrangement.set_board_size(size);
    // Coming back from Learn is no change of board.
    if imp.fitted_board.replace(Some(size)) == Some(size) {
        return;
    }
    let is_launch = !window.is_realized();
    if is_launch && settings.maximized {
        compat::start_maximized(window.upcast_ref());
    }
    let (screen_width, screen_height) = screen_size(window);
    if is_launch && settings.window_width > 0 && settings.window_height > 0 {
        let width = i32::from(settings.window_width).min(screen_width);
        return window
            .set_default_size(width, i32::from(settings.window_height).min(screen_height));
    }
    let (width, height) = imp.arrangement.surroundings();
    let header = imp.header.measure(gtk::Orientation::Vertical, -1).1;
    let is_stretched = window.is_maximized() || window.is_fullscreen();
    let has_room = (imp.arrangement).shows_whole_board(fixed_side.unwrap_or(COMFORTABLE_SIDE));
    let keeps_size = is_stretched || has_room && players_size(window).is_some();
    if is_launch || !keeps_size {
        let border = SOLID_BORDER * i32::from(window.has_css_class("solid-csd"));
        let fitted = window_size(
            size,
            fixed_side,
            (width + border, height + header + border),
            (screen_width, screen_height),
        );
        imp.fitted_size.set(fitted);
        window.set_default_size(fitted.0, fitted.1);
    }
}

/// In a narrow window, only Close stays of the frame's buttons, so that the title can be read.
pub(super) fn spare_title(window: &Window) {
    let (header, settings) = (window.imp().header.get(), window.settings());
    let follow = move |surface: &gdk::Surface| {
        let usual = settings.gtk_decoration_layout().unwrap_or_default();
        let sides = usual.split(':');
        let short = sides.map(|side| if side.contains("close") { "close" } else { "" });
        let short = (surface.width() < NARROW).then(|| Vec::from_iter(short).join(":"));
        if header.decoration_layout().as_deref() != short.as_deref() {
            header.set_decoration_layout(short.as_deref());
        }
    };
    (window.surface()).inspect(|surface| _ = surface.connect_width_notify(follow));
}

pub(super) fn remember(window: &Window) {
    let (width, height) = players_size(window).unwrap_or_default();
    let is_shown = window.is_visible();
    let cursor = (window.grid().shown_cursor()).filter(|_| window.model().can_pause());
    window.model().edit_settings(|settings| {
        if is_shown {
            settings.cursor = cursor
                .and_then(|cell| (cell + 1).try_into().ok())
                .unwrap_or(0);
            settings.window_width = width.try_into().unwrap_or(0);
            settings.window_height = height.try_into().unwrap_or(0);
            settings.maximized = window.is_maximized();
        }
    });
}

fn players_size(window: &Window) -> Option<(i32, i32)> {
    Some(window.default_size()).filter(|&size| size != window.imp().fitted_size.get())
}

fn screen_size(window: &Window) -> (i32, i32) {
    let display = WidgetExt::display(window);
    let own = window
        .surface()
        .and_then(|surface| display.monitor_at_surface(&surface));
    let monitor = own.or_else(|| display.monitors().item(0).and_downcast::<gdk::Monitor>());
    monitor.map_or((1024, 600), |monitor| {
        (monitor.geometry().width(), monitor.geometry().height())
    })
}

fn window_size(
    size: Size,
    fixed_side: Option<i32>,
    surroundings: (i32, i32),
    screen: (i32, i32),
) -> (i32, i32) {
    let (columns, rows) = (size.width() as i32, size.height() as i32);
    let usable = |length: i32| (f64::from(length) * USABLE_SCREEN) as i32;
    let (most_width, most_height) = (usable(screen.0), usable(screen.1));
    let side = (COLUMN_HEIGHT / rows)
        .clamp(*SIDES.start(), *SIDES.end())
        .min((most_width - surroundings.0) / columns)
        .min((most_height - surroundings.1) / rows)
        .max(COMFORTABLE_SIDE);
    let side = fixed_side.unwrap_or(side);
    let width = (columns * side).max(COLUMN_HEIGHT) + surroundings.0;
    // Few desktops have a panel at the side, so the last columns may have that room.
    let whole = columns * side + surroundings.0;
    let most_width = most_width.max(if whole <= screen.0 { whole } else { 0 });
    (
        width.min(most_width),
        (rows * side + surroundings.1)
            .max(LEAST_HEIGHT)
            .min(most_height),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Level;

    #[test]
    fn the_window_takes_the_screens_edge_before_it_cuts_off_a_column() {
        let width = |columns| {
            let size = Size::new(columns, 20).unwrap();
            window_size(size, None, (302, 81), (1366, 768)).0
        };
        assert_eq!([49, 53, 54].map(width), [1282, 1362, 1270]);
    }

    #[test]
    fn every_level_fits_a_small_screen_without_scrolling() {
        for size in Level::ALL.map(|level| level.board().size) {
            let (width, height) = window_size(size, None, (290, 71), (1024, 600));
            assert!(width <= 1024 && height <= 600);
            assert!(width - 290 >= size.width() as i32 * COMFORTABLE_SIDE);
            assert!(height - 71 >= size.height() as i32 * COMFORTABLE_SIDE);
        }
    }
}
