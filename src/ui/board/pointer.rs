//! Mouse and touch on the board.
//!
//! GTK's click gesture gives up when a second button goes down, so one raw controller feeds
//! the widget-free [`Buttons`] machine instead.

use std::cell::Cell as Slot;
use std::rc::Rc;

use glib::{Propagation, clone};
use gtk::gdk::{self, EventType, ModifierType};
use gtk::prelude::*;

use super::grid::BoardGrid;
use crate::app::Command;
use crate::game::{Button, ButtonEvent, Buttons, Gesture};
use crate::ui::compat;

const BUTTONS: [(Button, u32); 3] = [
    (Button::Left, gdk::BUTTON_PRIMARY),
    (Button::Middle, gdk::BUTTON_MIDDLE),
    (Button::Right, gdk::BUTTON_SECONDARY),
];

/// How far fingers move on a touchpad for one step of zoom, in pixels.
const TOUCHPAD_STEP: f64 = 30.0;

pub(super) fn attach(grid: &BoardGrid) {
    attach_mouse(grid);
    attach_hover(grid);
    attach_wheel(grid);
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
    grid.hover(event.position());
    let (model, mut buttons) = (grid.model(), machine.get());
    let place = event.position().and_then(|point| grid.place_under(point));
    let cell = place.and_then(|place| model.size().cell_under(place));
    grid.send(Command::Point(place));
    let was_released_unseen = |&(button, _): &(Button, u32)| {
        buttons.is_down(button) && !compat::is_held(button, event.modifier_state())
    };
    if BUTTONS.iter().any(was_released_unseen) {
        buttons = Buttons::default();
    }
    if event.event_type() == EventType::ButtonPress {
        if model.hidden() {
            grid.send(Command::Resume);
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
        grid.send(Command::Gesture(Gesture::Click(click)));
    }
    let pressed = cell.map(|cell| model.pressed_cells(cell, buttons.pressure()));
    grid.show_pressed(&pressed.unwrap_or_default());
    if button_event.is_some() {
        Propagation::Stop
    } else {
        Propagation::Proceed
    }
}

fn button_event(event: &gdk::Event) -> Option<ButtonEvent> {
    let number = event.downcast_ref::<gdk::ButtonEvent>()?.button();
    let (button, ..) = BUTTONS.into_iter().find(|&(_, known)| known == number)?;
    let shifted = event.modifier_state().contains(ModifierType::SHIFT_MASK);
    Some(match event.event_type() {
        EventType::ButtonPress if shifted && button == Button::Left => ButtonEvent::ShiftPress,
        EventType::ButtonPress => ButtonEvent::Press(button),
        _ => ButtonEvent::Release(button),
    })
}

/// A raw controller hears of motion, but not of the pointer coming and going.
fn attach_hover(grid: &BoardGrid) {
    let motion = gtk::EventControllerMotion::new();
    motion.connect_enter(clone!(
        #[weak]
        grid,
        move |_, x, y| {
            grid.hover(to_surface(&grid, x, y));
            grid.send(Command::Point(grid.place_at(x, y)));
        }
    ));
    motion.connect_leave(clone!(
        #[weak]
        grid,
        move |_| {
            grid.hover(None);
            grid.send(Command::Point(None));
        }
    ));
    grid.add_controller(motion);
}

fn to_surface(grid: &BoardGrid, x: f64, y: f64) -> Option<(f64, f64)> {
    let native = grid.native()?;
    let ((x, y), (shadow_x, shadow_y)) = (
        grid.translate_coordinates(&native, x, y)?,
        native.surface_transform(),
    );
    Some((x + shadow_x, y + shadow_y))
}

fn attach_wheel(grid: &BoardGrid) {
    let wheel = gtk::EventControllerScroll::new(gtk::EventControllerScrollFlags::VERTICAL);
    // Touchpads and fine wheels give parts of a step.
    let turned = Slot::new(0.0);
    wheel.connect_scroll(clone!(
        #[weak]
        grid,
        #[upgrade_or]
        Propagation::Proceed,
        move |wheel, _, down| {
            if !wheel
                .current_event_state()
                .contains(ModifierType::CONTROL_MASK)
            {
                return Propagation::Proceed;
            }
            let step = if wheel.unit() == gdk::ScrollUnit::Wheel {
                1.0
            } else {
                TOUCHPAD_STEP
            };
            let steps: f64 = turned.get() - down / step;
            turned.set(steps.fract());
            if steps.abs() >= 1.0 {
                grid.zoom(steps as i32, grid.hover_point());
            }
            Propagation::Stop
        }
    ));
    grid.add_controller(wheel);
}

fn attach_touch(grid: &BoardGrid) {
    let tap = gtk::GestureClick::builder().touch_only(true).build();
    let long_press = gtk::GestureLongPress::builder().touch_only(true).build();
    // Setting it at the start of a touch is early enough, as the timer is started after this.
    long_press.connect_begin(clone!(
        #[weak]
        grid,
        move |long_press, _| long_press.set_delay_factor(grid.preferences().long_press.factor())
    ));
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
                grid.send(Command::Resume);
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
                grid.send(Command::Gesture(Gesture::LongPress(cell)));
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
