//! The widget that puts the board and the controls where the [`Plan`](super::plan::Plan) has them.

use std::cell::Cell;

use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::plan::Needs;
use crate::game::Size;
use crate::ui::layout::{self, least_width};
use crate::ui::sidebar::Panel;

/// The children, in the order that the template gives them.
struct Parts {
    gauges: gtk::Widget,
    board: gtk::Widget,
    transport: gtk::Widget,
    panel: Panel,
    new_game: gtk::Widget,
    files: gtk::Widget,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Arrangement {
        pub(super) board_size: Cell<Option<Size>>,
        pub(super) least_side: Cell<i32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Arrangement {
        const NAME: &str = "MinesweeperArrangement";
        type Type = super::Arrangement;
        type ParentType = gtk::Widget;
    }

    impl ObjectImpl for Arrangement {
        fn dispose(&self) {
            layout::remove_children(&*self.obj());
        }
    }

    impl WidgetImpl for Arrangement {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let (width, height) = self
                .obj()
                .needs()
                .map_or((0, 0), |(_, needs)| needs.least_size());
            let least = if orientation == Horizontal {
                width
            } else {
                height
            };
            (least, least, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            let Some((parts, needs)) = self.obj().needs() else {
                return;
            };
            let plan = needs.plan(width, height, |width| parts.panel.wanted_height(width));
            parts.panel.follow_place(plan.panel.height, plan.is_under);
            for (widget, area) in [
                (parts.gauges, plan.gauges),
                (parts.board, plan.board),
                (parts.transport, plan.transport),
                (parts.panel.upcast(), plan.panel),
                (parts.new_game, plan.new_game),
                (parts.files, plan.files),
            ] {
                let area = gtk::Allocation::new(area.x, area.y, area.width, area.height);
                layout::place(&widget, area, width);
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
    pub struct Arrangement(ObjectSubclass<imp::Arrangement>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Arrangement {
    pub(super) fn set_board_size(&self, size: Size) {
        if self.imp().board_size.replace(Some(size)) != Some(size) {
            self.queue_resize();
        }
    }

    /// The board and the controls as they are now, once there is a board.
    fn needs(&self) -> Option<(Parts, Needs)> {
        let (parts, size) = (self.parts()?, self.imp().board_size.get()?);
        let (columns, rows) = (size.width() as i32, size.height() as i32);
        let column = [
            &parts.gauges,
            parts.panel.upcast_ref(),
            &parts.new_game,
            &parts.files,
        ];
        let natural_width = |widget: &gtk::Widget| widget.measure(Horizontal, -1).1;
        let needs = Needs {
            columns,
            rows,
            least_side: self.imp().least_side.get(),
            controls_width: column.into_iter().map(least_width).max()?,
            gauges_height: least_height(&parts.gauges),
            button_height: least_height(&parts.new_game).max(least_height(&parts.files)),
            row_height: parts.panel.last_offer().map_or(0, |it| least_height(&it)),
            button_widths: (natural_width(&parts.new_game), natural_width(&parts.files)),
            transport: (
                least_width(&parts.transport),
                least_height(&parts.transport),
            ),
        };
        Some((parts, needs))
    }

    /// Whether the board needs no scrolling at the present size, with cells of this side.
    pub(super) fn shows_whole_board(&self, side: i32) -> bool {
        self.needs().is_some_and(|(_, needs)| {
            let board = needs.plan(self.width(), self.height(), |_| 0).board;
            board.width >= needs.columns * side && board.height >= needs.rows * side
        })
    }

    /// The side of a cell below which the board scrolls.
    pub(super) fn set_least_side(&self, side: i32) {
        if self.imp().least_side.replace(side) != side {
            self.queue_allocate();
        }
    }

    /// The width and height that are not the board's, with the controls beside it.
    pub(super) fn surroundings(&self) -> (i32, i32) {
        self.needs()
            .map_or((0, 0), |(_, needs)| needs.surroundings())
    }

    fn parts(&self) -> Option<Parts> {
        let mut children = layout::children(self);
        Some(Parts {
            gauges: children.next()?,
            board: children.next()?,
            transport: children.next()?,
            panel: children.next()?.downcast().ok()?,
            new_game: children.next()?,
            files: children.next()?,
        })
    }
}

fn least_height(widget: &gtk::Widget) -> i32 {
    widget.measure(Vertical, -1).0
}
