//! Where the board and the controls go in a window of some size. Plain arithmetic, in pixels.
//!
//! The cells' size depends on the window alone, so nothing moves during play. Only a long note
//! under the board, such as a result or a hint, makes the board give way.

use crate::ui::board::LARGEST_SIDE;
use crate::ui::layout::WIDEST_ROW;

const GAP: i32 = 12;
/// The gap and the margin where room is short.
const TIGHT_GAP: i32 = 6;
const SMALLEST_BOARD: i32 = 90;
const SCROLLBAR: i32 = 24;
/// A board narrower than this is better off above the controls, however short that makes it.
const NARROWEST_BESIDE: i32 = 200;
/// The panel stands beside the buttons only if it is at least this wide there.
const NARROWEST_IN_BAND: i32 = 310;
/// The panel's height under the board, in rows of buttons: the least, in which a message can be
/// read, that which the cells leave for a result, and the most in a band and in a stack.
const LEAST_ROWS: i32 = 4;
const RESULT_ROWS: i32 = 5;
const BAND_ROWS: i32 = 6;
const STACK_ROWS: i32 = 7;
/// A board that gives way keeps this height, and its cells shrink to this side before it scrolls.
const YIELDING_HEIGHT: i32 = 16 * YIELDING_SIDE;
pub(super) const YIELDING_SIDE: i32 = 11;
/// The controls under a board line up with its edges, unless it is narrower than this.
const STACK_WIDTH: i32 = 480;
/// The column beside the board is this high, even where the board is lower.
pub(super) const COLUMN_HEIGHT: i32 = 510;
/// It lines up with a board that is at most this much lower.
const COLUMN_GIVE: i32 = 32;
/// How far the controls grow with a board that is higher than the column.
const LARGEST_SCALE: f64 = 1.6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Area {
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) width: i32,
    pub(super) height: i32,
}

/// What the parts ask for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Needs {
    pub(super) columns: i32,
    pub(super) rows: i32,
    /// Below this side of a cell, the board scrolls.
    pub(super) least_side: i32,
    /// The least width of the gauges, the panel and the buttons.
    pub(super) controls_width: i32,
    pub(super) gauges_height: i32,
    /// Zero in Learn, which has no such buttons.
    pub(super) button_height: i32,
    /// Of the buttons in the panel.
    pub(super) row_height: i32,
    /// The natural widths of New Game, and of Save Game with Load Game.
    pub(super) button_widths: (i32, i32),
    /// Its least width and height, or zeros outside a replay or a race.
    pub(super) transport: (i32, i32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Plan {
    pub(super) gauges: Area,
    pub(super) board: Area,
    pub(super) transport: Area,
    pub(super) panel: Area,
    pub(super) new_game: Area,
    pub(super) files: Area,
    /// The panel is under the board.
    pub(super) is_under: bool,
}

impl Needs {
    /// `panel_height` tells how high the panel wants to be at a width.
    pub(super) fn plan(&self, width: i32, height: i32, panel_height: impl Fn(i32) -> i32) -> Plan {
        let window = Area {
            x: 0,
            y: 0,
            width,
            height,
        };
        let (roomy, tight) = (window.inset(GAP), window.inset(TIGHT_GAP));
        let transport = with_gap(self.transport.1, TIGHT_GAP);
        let side_above = |others| self.fitting_side(tight.width, tight.height - others);
        let stacked = side_above(self.stack_height(tight.width) + RESULT_ROWS * self.row_height);
        let banded = side_above(self.band_height() + transport + TIGHT_GAP);
        let fits_band =
            tight.width - self.controls_width - GAP >= NARROWEST_IN_BAND.max(self.transport.0);
        // A stack is the tidier, so a band has to earn its place with larger cells.
        let is_band = fits_band && (banded > stacked || stacked < self.least_side);
        let above = if is_band { banded } else { stacked };
        let room_beside = roomy.width - self.controls_width - GAP;
        let beside = self.fitting_side(room_beside, roomy.height - transport);
        // Beside is the better place for a result, and is worth slightly smaller cells.
        let is_close = beside >= self.least_side && beside * 10 >= above * 9;
        let fits_beside = room_beside >= NARROWEST_BESIDE.max(self.transport.0);
        if fits_beside && (beside >= above || is_close) {
            self.beside(roomy)
        } else if is_band {
            self.above_band(tight, banded, panel_height)
        } else {
            self.stacked(tight, stacked, panel_height)
        }
    }

    /// The least width and height of a window.
    pub(super) fn least_size(&self) -> (i32, i32) {
        let width = self.controls_width.max(self.transport.0);
        let height = self.stack_height(width) + LEAST_ROWS * self.row_height + SMALLEST_BOARD;
        (width + 2 * TIGHT_GAP, height + 2 * TIGHT_GAP)
    }

    /// The width and height that are not the board's, with the controls beside it.
    pub(super) fn surroundings(&self) -> (i32, i32) {
        (
            self.controls_width + 3 * GAP,
            with_gap(self.transport.1, GAP) + 2 * GAP,
        )
    }

    fn beside(&self, room: Area) -> Plan {
        let transport = with_gap(self.transport.1, GAP);
        let most = (
            room.width - self.controls_width - GAP,
            room.height - transport,
        );
        let (width, height) = self.board_size(self.fitting_side(most.0, most.1), most);
        let width = width.max(self.transport.0);
        let scale = (f64::from(height) / f64::from(COLUMN_HEIGHT)).clamp(1.0, LARGEST_SCALE);
        let scaled = |length: i32| (f64::from(length) * scale) as i32;
        let column_width = scaled(self.controls_width + GAP).min(room.width - width - GAP);
        let all_height = match height + transport {
            all if all >= COLUMN_HEIGHT - COLUMN_GIVE => all,
            _ => COLUMN_HEIGHT,
        };
        let mut main = room.centred(width + GAP + column_width, all_height);
        let mut column = main.take_right(column_width, GAP);
        let gauges_height =
            scaled(self.gauges_height).min(self.gauges_height * column_width / self.controls_width);
        Plan {
            transport: main.take_bottom(self.transport.1, GAP),
            board: main,
            gauges: column.take_top(gauges_height, GAP),
            files: column.take_bottom(self.button_height, TIGHT_GAP),
            new_game: column.take_bottom(self.button_height, GAP),
            panel: column,
            is_under: false,
        }
    }

    /// The board has the whole width. Under it, the panel stands beside the gauges and the buttons.
    fn above_band(&self, room: Area, side: i32, panel_height: impl Fn(i32) -> i32) -> Plan {
        let transport = with_gap(self.transport.1, TIGHT_GAP);
        let least = self
            .band_height()
            .max(transport + LEAST_ROWS * self.row_height);
        let (width, height) = self.board_size(side, (room.width, room.height - least - TIGHT_GAP));
        let width = width
            .max(self.controls_width * 5 / 2)
            .max(self.controls_width + GAP + self.transport.0);
        let tallest = least.max(transport + BAND_ROWS * self.row_height);
        let mut band = room.centred(width, height + GAP + tallest);
        let gap = (band.height - height - least).clamp(TIGHT_GAP, GAP);
        let wanted = transport + panel_height(band.width - self.controls_width - GAP);
        let board = band.take_top(giving_way(height, band.height - gap - wanted), gap);
        let mut column = band.take_right(self.controls_width, GAP);
        Plan {
            board,
            transport: band.take_top(self.transport.1, TIGHT_GAP),
            panel: band,
            files: column.take_bottom(self.button_height, TIGHT_GAP),
            new_game: column.take_bottom(self.button_height, TIGHT_GAP),
            gauges: column,
            is_under: true,
        }
    }

    /// One above the other.
    fn stacked(&self, room: Area, side: i32, panel_height: impl Fn(i32) -> i32) -> Plan {
        let (width, whole) = self.board_size(side, (room.width, i32::MAX));
        let width = width.max(STACK_WIDTH).max(self.least_size().0);
        let room = room.centred(width, room.height);
        let others = self.stack_height(room.width);
        let room = room.centred(room.width, others + whole + STACK_ROWS * self.row_height);
        let free = room.height - others;
        // A race's slim bar takes its room from the panel, so that a board that fitted still does.
        let bar = Some(self.transport.1).filter(|&height| height <= self.row_height);
        let height =
            whole.min(free - LEAST_ROWS * self.row_height + with_gap(bar.unwrap_or(0), TIGHT_GAP));
        // A replay's buttons must not move, so its board gives way from the start.
        let reading = bar.map_or(BAND_ROWS * self.row_height, |_| 0);
        let height = giving_way(height, free - panel_height(room.width).max(reading));
        let mut rest = room;
        let (files, new_game) = if self.buttons_share_a_row(room.width) {
            let row = rest.take_bottom(self.button_height, TIGHT_GAP);
            let (new_game, files) = self.button_widths;
            let mut row = row.centred(WIDEST_ROW.max(new_game + TIGHT_GAP + files), row.height);
            let width = (row.width * 2 / 3).clamp(files, row.width - TIGHT_GAP - new_game);
            (row.take_right(width, TIGHT_GAP), row)
        } else {
            let files = rest.take_bottom(self.button_height, TIGHT_GAP);
            (files, rest.take_bottom(self.button_height, TIGHT_GAP))
        };
        Plan {
            gauges: rest.take_top(self.gauges_height, TIGHT_GAP),
            board: rest.take_top(height, TIGHT_GAP),
            transport: rest.take_top(self.transport.1, TIGHT_GAP),
            panel: rest,
            new_game,
            files,
            is_under: true,
        }
    }

    fn fitting_side(&self, width: i32, height: i32) -> i32 {
        (width / self.columns)
            .min(height / self.rows)
            .min(LARGEST_SIDE)
    }

    /// The board with its scrollbars, within a width and a height.
    fn board_size(&self, side: i32, most: (i32, i32)) -> (i32, i32) {
        let side = side.max(self.least_side);
        let (width, height) = (self.columns * side, self.rows * side);
        let bar = |is_cut: bool| if is_cut { SCROLLBAR } else { 0 };
        (
            (width + bar(height > most.1)).min(most.0),
            (height + bar(width > most.0)).min(most.1),
        )
    }

    fn band_height(&self) -> i32 {
        (RESULT_ROWS * self.row_height)
            .max(self.gauges_height + 2 * (self.button_height + TIGHT_GAP))
    }

    /// All but the board and the panel, one above the other.
    fn stack_height(&self, width: i32) -> i32 {
        let rows = if self.buttons_share_a_row(width) {
            1
        } else {
            2
        };
        let transport = with_gap(self.transport.1, TIGHT_GAP);
        self.gauges_height + 2 * TIGHT_GAP + transport + rows * (self.button_height + TIGHT_GAP)
    }

    fn buttons_share_a_row(&self, width: i32) -> bool {
        self.button_widths.0 + TIGHT_GAP + self.button_widths.1 <= width
    }
}

impl Area {
    fn inset(self, margin: i32) -> Self {
        self.centred(self.width - 2 * margin, self.height - 2 * margin)
    }

    /// As much of this size as there is room for.
    fn centred(self, width: i32, height: i32) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        let (x, y) = (
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
        );
        Self {
            x,
            y,
            width,
            height,
        }
    }

    fn take_top(&mut self, height: i32, gap: i32) -> Self {
        let taken = Self { height, ..*self };
        self.y += with_gap(height, gap);
        self.height -= with_gap(height, gap);
        taken
    }

    fn take_bottom(&mut self, height: i32, gap: i32) -> Self {
        let y = self.y + self.height - height;
        self.height -= with_gap(height, gap);
        Self { y, height, ..*self }
    }

    fn take_right(&mut self, width: i32, gap: i32) -> Self {
        let x = self.x + self.width - width;
        self.width -= width + gap;
        Self { x, width, ..*self }
    }
}

/// The height of a board for which the panel would like to leave only `left`.
fn giving_way(height: i32, left: i32) -> i32 {
    height.min(left.max(YIELDING_HEIGHT))
}

/// A part that is absent leaves no gap.
fn with_gap(length: i32, gap: i32) -> i32 {
    if length > 0 { length + gap } else { 0 }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const HEADER: i32 = 47;

    fn needs(columns: i32, rows: i32) -> Needs {
        Needs {
            columns,
            rows,
            least_side: 20,
            controls_width: 256,
            gauges_height: 60,
            button_height: 34,
            row_height: 34,
            button_widths: (100, 200),
            transport: (0, 0),
        }
    }

    #[test]
    fn expert_shows_whole_with_room_for_a_result() {
        for (width, height) in [(800, 600), (790, 590), (683, 736), (1024, 600), (1366, 700)] {
            let Plan { board, panel, .. } = needs(30, 16).plan(width, height - HEADER, |_| 34);
            assert!(
                board.width >= 30 * 22 && board.height >= 16 * 22,
                "{width}: {board:?}"
            );
            assert!(panel.height >= RESULT_ROWS * 34, "{width}: {panel:?}");
        }
    }

    #[test]
    fn the_board_gives_way_to_a_long_note_and_no_button_moves() {
        for (columns, width, height) in [(100, 360, 640), (16, 360, 640), (30, 800, 600)] {
            let plan = |wanted| needs(columns, 16).plan(width, height - HEADER, |_| wanted);
            let (usual, long) = (plan(0), plan(260));
            assert_eq!(plan(LEAST_ROWS * 34), usual);
            assert_eq!((long.panel.height, long.new_game), (260, usual.new_game));
            assert_eq!(long.panel.y + 260, usual.panel.y + usual.panel.height);
            assert_eq!(plan(900).board.height, YIELDING_HEIGHT);
        }
    }

    #[test]
    fn the_controls_line_up_with_the_board() {
        let edges = |area: Area| (area.x, area.x + area.width);
        let band = needs(30, 16).plan(800, 600 - HEADER, |_| 34);
        assert_eq!((band.panel.x, edges(band.files).1), edges(band.board));
        let stack = needs(30, 16).plan(683, 736 - HEADER, |_| 34);
        assert_eq!(edges(stack.gauges), edges(stack.board));
        let column = needs(30, 16).plan(1240, 575 - HEADER, |_| 34);
        assert_eq!(
            (column.gauges.y, column.board.height),
            (column.board.y, 16 * 31)
        );
    }

    #[test]
    fn a_replay_leaves_room_to_read_its_review() {
        for (columns, width, height) in [(30, 800, 600), (30, 683, 736), (16, 360, 640)] {
            let needs = Needs {
                least_side: YIELDING_SIDE,
                transport: (320, 98),
                ..needs(columns, 16)
            };
            let Plan { board, panel, .. } = needs.plan(width, height - HEADER, |_| 0);
            assert!(
                board.width >= columns * YIELDING_SIDE && board.height >= YIELDING_HEIGHT,
                "{board:?}"
            );
            assert!(panel.height >= LEAST_ROWS * 34, "{panel:?}");
        }
    }

    #[test]
    fn a_race_leaves_intermediate_whole_on_a_phone() {
        let needs = Needs {
            transport: (200, 30),
            ..needs(16, 16)
        };
        assert_eq!(needs.plan(360, 640 - HEADER, |_| 0).board.height, 16 * 20);
    }

    #[test]
    fn the_gauges_grow_with_the_board() {
        let height = |width, height| needs(16, 16).plan(width, height, |_| 34).gauges.height;
        assert_eq!((height(800, 530), height(1920, 1030)), (60, 96));
    }

    proptest! {
        #![proptest_config(crate::game::testing::seeded(500))]

        #[test]
        fn no_part_overlaps_another_or_leaves_the_window(
            columns in 1..=100, rows in 1..=100, wider in 0..1500, higher in 0..900,
            is_replay: bool, panel_height in 34..400,
        ) {
            let transport = if is_replay { (320, 70) } else { (0, 0) };
            let needs = Needs { transport, ..needs(columns, rows) };
            let (width, height) = needs.least_size();
            let (width, height) = (width + wider, height + higher);
            let plan = needs.plan(width, height, |_| panel_height);
            let parts = [plan.gauges, plan.board, plan.transport, plan.panel, plan.new_game, plan.files];
            prop_assert!(plan.panel.height >= 34 && plan.board.height > 0, "{plan:?}");
            for (index, a) in parts.iter().enumerate().filter(|(_, a)| a.height > 0) {
                prop_assert!(a.x >= 0 && a.x + a.width <= width && a.y >= 0 && a.y + a.height <= height, "{plan:?}");
                for b in &parts[..index] {
                    let is_apart = |a: &Area, b: &Area| a.x + a.width <= b.x || a.y + a.height <= b.y;
                    prop_assert!(is_apart(a, b) || is_apart(b, a), "{plan:?}");
                }
            }
        }
    }
}
