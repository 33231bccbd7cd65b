//! Puts the controls beside the board or above and below it, whichever leaves the cells larger.
//!
//! The places depend on the window's size alone, so nothing moves during play.

use std::cell::Cell;

use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::game::Size;

const GAP: i32 = 12;
const BUTTON_GAP: i32 = 6;
const SMALLEST_BOARD: i32 = 90;
/// A board this narrow is better off above the controls, however short that makes it.
const NARROWEST_BESIDE: i32 = 200;
/// Above the controls, a board gets the height for cells of this side even if it must scroll across.
const ROOMY_CELL: i32 = 24;
/// The height that the panel asks for under the board, as a share of the window's.
const PANEL_SHARE: f64 = 0.25;

/// The children, in the order that the template gives them.
struct Parts {
    gauges: gtk::Widget,
    board: gtk::Widget,
    transport: gtk::Widget,
    panel: gtk::Widget,
    new_game: gtk::Widget,
    files: gtk::Widget,
}

/// The part of the window that has not been given out yet.
#[derive(Clone, Copy)]
struct Area {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct Arrangement {
        pub(super) board_size: Cell<Option<Size>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Arrangement {
        const NAME: &str = "MinesweeperArrangement";
        type Type = super::Arrangement;
        type ParentType = gtk::Widget;
    }

    impl ObjectImpl for Arrangement {
        fn dispose(&self) {
            while let Some(child) = self.obj().first_child() {
                child.unparent();
            }
        }
    }

    impl WidgetImpl for Arrangement {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let least = self.obj().parts().map_or(0, |parts| match orientation {
                Horizontal => parts.side_width().max(least_width(&parts.transport)),
                _ => parts.least_height(),
            });
            (least + 2 * GAP, least + 2 * GAP, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            let (Some(parts), Some(size)) = (self.obj().parts(), self.board_size.get()) else {
                return;
            };
            let area = Area {
                x: GAP,
                y: GAP,
                width: width - 2 * GAP,
                height: height - 2 * GAP,
            };
            let beside = area.width - parts.side_width() - GAP;
            let fits_beside = beside >= NARROWEST_BESIDE.max(least_width(&parts.transport));
            let side_above = cell_side(size, area.width, parts.board_height_above_panel(area));
            if fits_beside && cell_side(size, beside, area.height) >= side_above {
                parts.place_wide(area, self.obj().direction() == gtk::TextDirection::Rtl);
            } else {
                parts.place_tall(area, size);
            }
        }

        /// Tab follows the template's order in both arrangements.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            use gtk::DirectionType::{TabBackward, TabForward};
            let (this, inside) = (self.obj(), self.obj().focus_child());
            let (first, next): (_, fn(&gtk::Widget) -> _) = match direction {
                TabForward => (this.first_child(), WidgetExt::next_sibling),
                TabBackward => (this.last_child(), WidgetExt::prev_sibling),
                _ => return self.parent_focus(direction),
            };
            std::iter::successors(inside.or(first), next).any(|child| child.child_focus(direction))
        }
    }
}

glib::wrapper! {
    pub(crate) struct Arrangement(ObjectSubclass<imp::Arrangement>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Arrangement {
    /// Returns whether that is news.
    pub(super) fn set_board_size(&self, size: Size) -> bool {
        let is_new = self.imp().board_size.replace(Some(size)) != Some(size);
        if is_new {
            self.queue_allocate();
        }
        is_new
    }

    /// The width and height that are not the board's, with the controls beside it.
    pub(super) fn surroundings(&self) -> (i32, i32) {
        self.parts().map_or((0, 0), |parts| {
            (
                parts.side_width() + 3 * GAP,
                band(&parts.transport) + 2 * GAP,
            )
        })
    }

    fn parts(&self) -> Option<Parts> {
        let mut children = std::iter::successors(self.first_child(), WidgetExt::next_sibling);
        Some(Parts {
            gauges: children.next()?,
            board: children.next()?,
            transport: children.next()?,
            panel: children.next()?,
            new_game: children.next()?,
            files: children.next()?,
        })
    }
}

impl Parts {
    fn side_width(&self) -> i32 {
        let column = [&self.gauges, &self.panel, &self.new_game, &self.files];
        column.into_iter().map(least_width).max().unwrap_or(0)
    }

    fn least_height(&self) -> i32 {
        let bands = [
            &self.gauges,
            &self.transport,
            &self.panel,
            &self.new_game,
            &self.files,
        ];
        SMALLEST_BOARD + bands.into_iter().map(band).sum::<i32>()
    }

    fn buttons_fit_one_row(&self, width: i32) -> bool {
        let natural = |widget: &gtk::Widget| widget.measure(Horizontal, -1).1;
        natural(&self.new_game) + BUTTON_GAP + natural(&self.files) <= width
    }

    fn board_height_above_panel(&self, area: Area) -> i32 {
        let second_row = if self.buttons_fit_one_row(area.width) {
            0
        } else {
            band(&self.new_game)
        };
        let panel = band(&self.panel).max((f64::from(area.height) * PANEL_SHARE) as i32);
        let fixed = band(&self.gauges) + band(&self.transport) + band(&self.files) + second_row;
        (area.height - fixed - panel).max(SMALLEST_BOARD)
    }

    fn place_wide(&self, area: Area, side_first: bool) {
        let mut side = Area {
            width: self.side_width(),
            ..area
        };
        let mut main = Area {
            width: area.width - side.width - GAP,
            ..area
        };
        if side_first {
            main.x += side.width + GAP;
        } else {
            side.x += main.width + GAP;
        }
        main.place_at_bottom(&self.transport, GAP);
        main.fill_with(&self.board);
        side.place_at_top(&self.gauges, least_height(&self.gauges));
        side.place_at_bottom(&self.files, BUTTON_GAP);
        side.place_at_bottom(&self.new_game, GAP);
        side.fill_with(&self.panel);
    }

    fn place_tall(&self, mut area: Area, size: Size) {
        let room = self.board_height_above_panel(area);
        let needed = (area.width / size.width() as i32).max(ROOMY_CELL) * size.height() as i32;
        area.place_at_top(&self.gauges, least_height(&self.gauges));
        area.place_at_top(&self.board, needed.clamp(SMALLEST_BOARD, room));
        area.place_at_top(&self.transport, least_height(&self.transport));
        if self.buttons_fit_one_row(area.width) {
            let third = (area.width - 2 * BUTTON_GAP) / 3;
            let most = area.width - BUTTON_GAP - self.files.measure(Horizontal, -1).1;
            let width = third.min(most).max(self.new_game.measure(Horizontal, -1).1);
            Area { width, ..area }.place_at_bottom(&self.new_game, GAP);
            let taken = width + BUTTON_GAP;
            let mut rest = Area {
                x: area.x + taken,
                width: area.width - taken,
                ..area
            };
            rest.place_at_bottom(&self.files, GAP);
            area.height = rest.height;
        } else {
            area.place_at_bottom(&self.files, BUTTON_GAP);
            area.place_at_bottom(&self.new_game, GAP);
        }
        area.fill_with(&self.panel);
    }
}

impl Area {
    fn place_at_top(&mut self, widget: &gtk::Widget, height: i32) {
        if widget.should_layout() {
            Self { height, ..*self }.fill_with(widget);
            self.y += height + GAP;
            self.height -= height + GAP;
        }
    }

    fn place_at_bottom(&mut self, widget: &gtk::Widget, gap: i32) {
        if widget.should_layout() {
            let height = least_height(widget);
            Self {
                y: self.y + self.height - height,
                height,
                ..*self
            }
            .fill_with(widget);
            self.height -= height + gap;
        }
    }

    fn fill_with(self, widget: &gtk::Widget) {
        let (width, height) = (
            self.width.max(least_width(widget)),
            self.height.max(least_height(widget)),
        );
        widget.size_allocate(&gtk::Allocation::new(self.x, self.y, width, height), -1);
    }
}

fn cell_side(size: Size, width: i32, height: i32) -> i32 {
    (width / size.width() as i32).min(height / size.height() as i32)
}

fn least_width(widget: &gtk::Widget) -> i32 {
    widget.measure(Horizontal, -1).0
}

fn least_height(widget: &gtk::Widget) -> i32 {
    widget.measure(Vertical, -1).0
}

/// The height that a widget takes from a column, with its gap.
fn band(widget: &gtk::Widget) -> i32 {
    if widget.should_layout() {
        least_height(widget) + GAP
    } else {
        0
    }
}
