//! From the board's input to the game's commands, and from the game's events to the player.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use crate::game::{Cell, Click, ClickKind};
use crate::i18n::{tr, trn};
use crate::model::{Event, Hold};
use crate::ui::board::{self, Input};
use crate::ui::gauges;

impl Window {
    pub(super) fn connect_play(&self) {
        let on_input = clone!(
            #[weak(rename_to = window)]
            self,
            move |input| window.take_input(input)
        );
        self.imp().grid.connect_input(on_input);
        let on_event = clone!(
            #[weak(rename_to = window)]
            self,
            move |event: &Event| window.report(event)
        );
        self.game().connect_event(on_event);
        self.connect_flag_mode_notify(|window| {
            window.say(&if window.flag_mode() {
                tr!("Flag mode on")
            } else {
                tr!("Flag mode off")
            });
        });
    }

    pub(super) fn flag_at_cursor(&self) {
        let cell = self.show_cursor();
        self.game().click(Click {
            kind: ClickKind::Mark,
            cell: Some(cell),
        });
    }

    pub(super) fn hint(&self) {
        self.game().hint(self.imp().grid.cursor_cell());
    }

    pub(super) fn escape(&self) {
        if self.watching() {
            self.leave_replay();
        } else {
            self.game().escape();
        }
    }

    pub(super) fn jump(&self, forward: bool) {
        let (grid, model) = (&self.imp().grid, self.shown_board());
        let from = grid.cursor_cell();
        let found =
            model.with_position(|position| board::next_unfinished_number(position, from, forward));
        match found.filter(|_| !model.hidden()) {
            Some(cell) => {
                grid.move_cursor(cell);
                self.show_cursor();
            }
            None => self.say(&tr!("No unfinished number")),
        }
    }

    pub(super) fn say_neighbours(&self) {
        self.say(&board::neighbours(
            &self.shown_board(),
            self.imp().grid.cursor_cell(),
        ));
    }

    pub(super) fn say_status(&self) {
        self.say(&gauges::spoken(&self.shown_board()));
    }

    pub(super) fn say_note(&self) {
        self.say(&self.imp().panel.spoken());
    }

    fn take_input(&self, input: Input) {
        let (game, model) = (self.game(), self.shown_board());
        if let Some(replay) = self.replay() {
            if let Input::Click(Click {
                kind: ClickKind::Open,
                cell: Some(_),
            }) = input
            {
                replay.set_playing(!replay.is_playing());
            }
            return;
        }
        if input == Input::Wake || game.is_paused_by_player() {
            return game.resume();
        }
        // Nothing can be flagged on a covered board, so there even flag mode opens.
        let flags = |cell: Cell| {
            model.with_position(|position| {
                position.tile(cell).is_closed() && !position.tiles().iter().all(|t| t.is_closed())
            })
        };
        let (kind, cell) = match input {
            Input::Click(Click {
                kind: ClickKind::Open,
                cell: Some(cell),
            }) if self.flag_mode() && flags(cell) => (ClickKind::Mark, Some(cell)),
            Input::Click(Click { kind, cell }) => (kind, cell),
            Input::LongPress(cell) if !self.flag_mode() && flags(cell) => {
                (ClickKind::Mark, Some(cell))
            }
            Input::LongPress(cell) => (ClickKind::Open, Some(cell)),
            Input::Wake => return,
        };
        game.click(Click { kind, cell });
    }

    fn report(&self, event: &Event) {
        let imp = self.imp();
        match event {
            Event::Opened(0) => self.say(&tr!("Nothing opened")),
            Event::Opened(count) => {
                imp.toasts.withdraw_offer();
                self.say(&trn!("Opened {n} cell", "Opened {n} cells", *count));
            }
            Event::Marked => self.say(&gauges::counter_name(&self.shown_board())),
            Event::NoFlagsLeft => self.notify_player(&tr!("No flags left. Remove one first.")),
            Event::NothingToOpen => {
                self.notify_player(&tr!(
                    "A position does not say where the mines are, so no cell can be opened."
                ));
            }
            Event::Undone(cell) => self.say_at(*cell, &tr!("Move undone")),
            Event::Redone(cell) => self.say_at(*cell, &tr!("Move redone")),
            Event::Hinted(cell) => match cell {
                Some(cell) => self.say_at(*cell, &imp.panel.spoken()),
                None => self.say_note(),
            },
            Event::Finished => {
                if !self.settings().is_gtk_enable_animations() {
                    self.game().finish_reveal();
                }
            }
            Event::Concluded => self.say_note(),
            Event::Completed(record) => self.add_to_history((**record).clone()),
            Event::Displaced(record) => self.set_aside((**record).clone()),
        }
    }

    /// Speaks, and brings a cell into view and under the cursor.
    pub(super) fn say_at(&self, cell: Cell, text: &str) {
        let grid = &self.imp().grid;
        self.say_through(grid.button(cell).and_upcast(), text);
        grid.move_cursor(cell);
        grid.scroll_to(cell);
        self.focus_board();
    }

    fn show_cursor(&self) -> Cell {
        let grid = &self.imp().grid;
        self.focus_board();
        grid.show_cursor(true);
        grid.scroll_to(grid.cursor_cell());
        grid.cursor_cell()
    }

    /// Holds the clock until the board that was just loaded is on the screen.
    pub(super) fn hold_until_drawn(&self) {
        self.game().hold(Hold::Drawing);
        // A tick comes before its frame is painted, so the second one comes after the first frame.
        let has_ticked = std::cell::Cell::new(false);
        self.add_tick_callback(move |window, _| {
            if !has_ticked.replace(true) {
                return glib::ControlFlow::Continue;
            }
            window.game().release(Hold::Drawing);
            glib::ControlFlow::Break
        });
    }
}
