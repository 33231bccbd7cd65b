//! The window's size for a board.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk;

use super::Window;
use crate::game::Size;

/// Cells are this large where the screen has room, in pixels. Small boards get the larger ones.
const SIDES: std::ops::RangeInclusive<i32> = 32..=56;
const BOARD_HEIGHT: i32 = 510;
/// Below this a board scrolls, and the window takes all the room that it may.
const LEAST_SIDE: i32 = 20;
/// Room for a result beside the board.
const LEAST_HEIGHT: i32 = 575;
/// The share of the screen that is left after the desktop's panels.
const USABLE_SCREEN: f64 = 0.93;

/// Fits the window to a board of another size. The player's size stands otherwise.
pub(super) fn fit_new_board(window: &Window) {
    let (imp, size) = (window.imp(), window.model().rules().0.board.size);
    if !imp.arrangement.set_board_size(size) || window.is_maximized() || window.is_fullscreen() {
        return;
    }
    let (width, height) = imp.arrangement.surroundings();
    let header = imp.header.measure(gtk::Orientation::Vertical, -1).1;
    let (width, height) = window_size(size, (width, height + header), screen_size(window));
    window.set_default_size(width, height);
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

fn window_size(size: Size, surroundings: (i32, i32), screen: (i32, i32)) -> (i32, i32) {
    let (columns, rows) = (size.width() as i32, size.height() as i32);
    let usable = |length: i32| (f64::from(length) * USABLE_SCREEN) as i32;
    let (most_width, most_height) = (usable(screen.0), usable(screen.1));
    let side = (BOARD_HEIGHT / rows)
        .clamp(*SIDES.start(), *SIDES.end())
        .min((most_width - surroundings.0) / columns)
        .min((most_height - surroundings.1) / rows)
        .max(LEAST_SIDE);
    let width = (columns * side).max(BOARD_HEIGHT) + surroundings.0;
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
    fn every_level_fits_a_small_screen_without_scrolling() {
        for size in Level::ALL.map(|level| level.board().size) {
            let (width, height) = window_size(size, (290, 71), (1024, 600));
            assert!(width <= 1024 && height <= 600);
            assert!(width - 290 >= size.width() as i32 * LEAST_SIDE);
            assert!(height - 71 >= size.height() as i32 * LEAST_SIDE);
        }
    }
}
