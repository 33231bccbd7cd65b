//! Mouse and touch on the board.
//!
//! GTK's click gesture gives up when a second button goes down, so one raw controller feeds
//! the widget-free [`Buttons`] machine instead.

use std::cell::Cell as Slot;
use std::rc::Rc;

use glib::{Propagation, clone};
use gtk::gdk::{self, EventType, ModifierType};
use gtk::prelude::*;

use super::grid::{BoardGrid, Input};
use crate::game::{Button, ButtonEvent, Buttons, Cell, Position, Pressure};

const BUTTONS: [(Button, u32, ModifierType); 3] = [
    (
        Button::Left,
        gdk::BUTTON_PRIMARY,
        ModifierType::BUTTON1_MASK,
    ),
    (
        Button::Middle,
        gdk::BUTTON_MIDDLE,
        ModifierType::BUTTON2_MASK,
    ),
    (
        Button::Right,
        gdk::BUTTON_SECONDARY,
        ModifierType::BUTTON3_MASK,
    ),
];

pub(super) fn attach(grid: &BoardGrid) {
    attach_mouse(grid);
    attach_touch(grid);
}

fn attach_mouse(grid: &BoardGrid) {
    let buttons = Rc::new(Slot::new(Buttons::default()));
    let controller = gtk::EventControllerLegacy::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_event(clone!(
        #[weak]
        grid,
        #[strong]
        buttons,
        #[upgrade_or]
        Propagation::Proceed,
        move |_, event| handle(&grid, &buttons, event)
    ));
    grid.add_controller(controller);

    // The release of a press may go to whatever took the focus, so the press ends here.
    grid.connect_realize(move |grid| {
        let Some(window) = grid.root().and_downcast::<gtk::Window>() else {
            return;
        };
        window.connect_is_active_notify(clone!(
            #[weak]
            grid,
            #[strong]
            buttons,
            move |window| {
                if !window.is_active() {
                    buttons.take();
                    grid.show_pressed(&[]);
                }
            }
        ));
    });
}

fn handle(grid: &BoardGrid, machine: &Slot<Buttons>, event: &gdk::Event) -> Propagation {
    let button_event = button_event(event);
    if button_event.is_none() && event.event_type() != EventType::MotionNotify {
        return Propagation::Proceed;
    }
    let (model, cell, mut buttons) = (grid.model(), cell_under(grid, event), machine.get());
    let was_released_unseen = |&(button, _, mask): &(Button, u32, ModifierType)| {
        buttons.is_down(button) && !event.modifier_state().contains(mask)
    };
    if BUTTONS.iter().any(was_released_unseen) {
        buttons = Buttons::default();
    }
    if event.event_type() == EventType::ButtonPress {
        if model.hidden() {
            grid.send(Input::Wake);
            return Propagation::Stop;
        }
        grid.show_cursor(false);
    }
    let click = button_event
        .and_then(|event| model.with_position(|position| buttons.feed(event, cell, position)));
    machine.set(buttons);
    if let Some(click) = click {
        click.cell.inspect(|&cell| grid.move_cursor(cell));
        grid.grab_focus();
        grid.send(Input::Click(click));
    }
    let pressed = cell.filter(|_| model.playable()).map(|cell| {
        model.with_position(|position| pressed_cells(position, cell, buttons.pressure()))
    });
    grid.show_pressed(&pressed.unwrap_or_default());
    if button_event.is_some() {
        Propagation::Stop
    } else {
        Propagation::Proceed
    }
}

fn button_event(event: &gdk::Event) -> Option<ButtonEvent> {
    let number = event.downcast_ref::<gdk::ButtonEvent>()?.button();
    let (button, ..) = BUTTONS.into_iter().find(|&(_, known, _)| known == number)?;
    let shifted = event.modifier_state().contains(ModifierType::SHIFT_MASK);
    Some(match event.event_type() {
        EventType::ButtonPress if shifted && button == Button::Left => ButtonEvent::ShiftPress,
        EventType::ButtonPress => ButtonEvent::Press(button),
        _ => ButtonEvent::Release(button),
    })
}

fn cell_under(grid: &BoardGrid, event: &gdk::Event) -> Option<Cell> {
    let (native, (x, y)) = (grid.native()?, event.position()?);
    let (shadow_x, shadow_y) = native.surface_transform();
    let (x, y) = native.translate_coordinates(grid, x - shadow_x, y - shadow_y)?;
    grid.cell_at(x, y)
}

/// The cells that look pushed in. The left button on an open cell will chord, so it presses round it.
fn pressed_cells(position: &Position, cell: Cell, pressure: Pressure) -> Vec<Cell> {
    let mut cells = match pressure {
        Pressure::None => return Vec::new(),
        Pressure::OneCell if position.tile(cell).is_closed() => Vec::new(),
        _ => position.size().neighbours(cell).collect(),
    };
    cells.push(cell);
    cells.retain(|&cell| position.tile(cell).can_open());
    cells
}

fn attach_touch(grid: &BoardGrid) {
    let tap = gtk::GestureClick::builder().touch_only(true).build();
    let long_press = gtk::GestureLongPress::builder().touch_only(true).build();
    // The touch has done its work, or began on a hidden board, so lifting the finger opens nothing.
    let is_spent = Rc::new(Slot::new(false));
    tap.connect_pressed(clone!(
        #[weak]
        grid,
        #[strong]
        is_spent,
        move |_, _, _, _| {
            is_spent.set(grid.model().hidden());
            if is_spent.get() {
                grid.send(Input::Wake);
            }
        }
    ));
    long_press.connect_pressed(clone!(
        #[weak]
        grid,
        #[strong]
        is_spent,
        move |_, x, y| {
            if let (false, Some(cell)) = (is_spent.replace(true), grid.cell_at(x, y)) {
                grid.send(Input::LongPress(cell));
            }
        }
    ));
    tap.connect_released(clone!(
        #[weak]
        grid,
        move |_, _, x, y| {
            grid.show_cursor(false);
            if let (false, Some(cell)) = (is_spent.get(), grid.cell_at(x, y)) {
                grid.activate_cell(cell);
            }
        }
    ));
    grid.add_controller(tap);
    grid.add_controller(long_press);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::position;

    #[test]
    fn a_chord_presses_the_neighbours_that_it_could_open() {
        let position = position(1, &["F..", "11."]);
        assert_eq!(pressed_cells(&position, 4, Pressure::OneCell), [1, 2, 5]);
        assert_eq!(pressed_cells(&position, 2, Pressure::OneCell), [2]);
        assert_eq!(pressed_cells(&position, 2, Pressure::Neighbours), [1, 5, 2]);
        assert_eq!(pressed_cells(&position, 0, Pressure::OneCell), [0; 0]);
    }
}
