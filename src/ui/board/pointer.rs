//! The mouse on the board.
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
use crate::game::{Button, ButtonEvent, Buttons, Cell, ClickKind, Gesture};
use crate::ui::compat::{self, motion, restyling};

const BUTTONS: [(Button, u32); 3] = [
    (Button::Left, gdk::BUTTON_PRIMARY),
    (Button::Middle, gdk::BUTTON_MIDDLE),
    (Button::Right, gdk::BUTTON_SECONDARY),
];

pub const BACK_BUTTON: u32 = 8;

/// How far fingers move on a touchpad for one step of zoom, in pixels.
const TOUCHPAD_STEP: f64 = 30.0;

#[derive(Clone, Copy, Default)]
struct Mouse {
    buttons: Buttons,
    /// The time of the event at which the first of those that are held went down.
    since: u32,
    /// Where the cursor was before a press that has yet to act.
    way_back: Option<Cell>,
}

pub(super) fn attach(grid: &BoardGrid) {
    attach_mouse(grid);
    attach_hover(grid);
    attach_wheel(grid);
    motion::follow_each(grid, |grid, time, point| {
        grid.send(Command::Point(grid.place_under(point)), time);
    });
}

fn attach_mouse(grid: &BoardGrid) {
    let mouse = Rc::new(Slot::new(Mouse::default()));
    let controller = gtk::EventControllerLegacy::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_event(clone!(
        #[weak]
        grid,
        #[strong]
        mouse,
        #[upgrade_or]
        Propagation::Proceed,
        move |_, event| handle(&grid, &mouse, event)
    ));
    grid.add_controller(controller);
    let same = mouse.clone();
    restyling::once_a_press(grid, move |grid, press| aim(grid, &same, press));
    let same = mouse.clone();
    // A press that began on one board must not act on another.
    (grid.model()).connect_resized(move || _ = same.take());
    grid.connect_window_left(move |grid| {
        (mouse.take().way_back).inspect(|&cell| grid.move_cursor(cell));
        grid.show_pressed(&[]);
    });
}

/// Moving the focus is slow, so it is done before the release that the player waits on.
fn aim(grid: &BoardGrid, mouse: &Slot<Mouse>, press: &gdk::Event) {
    let cell = press.position().and_then(|point| grid.cell_under(point));
    if let Some(cell) = cell.filter(|_| button_event(press).is_some() && !grid.model().hidden()) {
        let way_back = mouse.get().way_back.or(Some(grid.cursor_cell()));
        mouse.set(Mouse {
            way_back,
            ..mouse.get()
        });
        grid.move_cursor(cell);
    }
}

fn handle(grid: &BoardGrid, mouse: &Slot<Mouse>, event: &gdk::Event) -> Propagation {
    let (time, is_press) = (event.time(), event.event_type() == EventType::ButtonPress);
    // The window has acted on it, and a click that was under way must not land on the new board.
    if is_press && button_number(event) == Some(BACK_BUTTON) {
        mouse.take();
        grid.show_pressed(&[]);
        return Propagation::Stop;
    }
    let button_event = button_event(event);
    if button_event.is_none() && event.event_type() != EventType::MotionNotify {
        return Propagation::Proceed;
    }
    grid.hover(event.position());
    let model = grid.model();
    let Mouse {
        mut buttons,
        mut since,
        mut way_back,
    } = mouse.get();
    let place = event.position().and_then(|point| grid.place_under(point));
    let cell = place.and_then(|place| model.size().cell_under(place));
    grid.send(Command::Point(place), time);
    let was_released_unseen = |&(button, _): &(Button, u32)| {
        buttons.is_down(button) && !compat::is_held(button, event.modifier_state())
    };
    if BUTTONS.iter().any(was_released_unseen) {
        buttons = Buttons::default();
    }
    if is_press {
        if !is_any_down(&buttons) {
            since = time;
        }
        if model.hidden() {
            grid.send(Command::Resume, time);
            return Propagation::Stop;
        }
        grid.show_cursor(false);
    }
    let click = button_event
        .and_then(|event| model.with_position(|position| buttons.feed(event, cell, position)));
    if click.is_some_and(|click| click.cell.is_some()) {
        way_back = None;
    } else if button_event.is_some() && !is_any_down(&buttons) {
        // Or Space would open the cell that the player has just backed away from.
        way_back.take().inspect(|&cell| grid.move_cursor(cell));
    }
    mouse.set(Mouse {
        buttons,
        since,
        way_back,
    });
    if let Some(click) = click {
        click.cell.inspect(|&cell| grid.move_cursor(cell));
        grid.grab_focus();
        let asks_again = click.kind == ClickKind::Chord && !model.is_playable();
        grid.send(Command::Gesture(Gesture::Click(click)), time);
        if asks_again {
            let held_ms = time.wrapping_sub(since).into();
            grid.send(Command::PlayAgain { held_ms }, time);
        }
    }
    let pressed = cell.map(|cell| model.pressed_cells(cell, buttons.pressure()));
    grid.show_pressed(&pressed.unwrap_or_default());
    if button_event.is_some() {
        Propagation::Stop
    } else {
        Propagation::Proceed
    }
}

fn is_any_down(buttons: &Buttons) -> bool {
    BUTTONS.iter().any(|&(button, _)| buttons.is_down(button))
}

fn button_number(event: &gdk::Event) -> Option<u32> {
    Some(event.downcast_ref::<gdk::ButtonEvent>()?.button())
}

fn button_event(event: &gdk::Event) -> Option<ButtonEvent> {
    let number = button_number(event)?;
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
        move |_, x, y| grid.hover(grid.to_surface(x, y))
    ));
    motion.connect_leave(clone!(
        #[weak]
        grid,
        move |motion| {
            grid.hover(None);
            grid.send(Command::Point(None), motion.current_event_time());
        }
    ));
    grid.add_controller(motion);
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
                grid.show_cursor(false);
                grid.zoom(steps as i32, grid.hover_point());
            }
            Propagation::Stop
        }
    ));
    grid.add_controller(wheel);
}
