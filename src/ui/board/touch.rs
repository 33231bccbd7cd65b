//! A touchscreen on the board.
//!
//! GTK's gestures take a drifting hold for a tap, and give up at a second finger. So one raw
//! controller feeds the widget-free [`Fingers`] machine instead.

use std::cell::{Cell as Slot, RefCell};
use std::rc::Rc;
use std::time::Instant;

use glib::{Propagation, clone};
use gtk::gdk::{self, EventType};
use gtk::prelude::*;

use super::grid::BoardGrid;
use crate::app::Command;
use crate::game::{Fingers, Gesture, Place, Pressure, Touch};

#[derive(Default)]
struct Hand {
    fingers: RefCell<Fingers>,
    /// The place on the board that the fingers carry, and the cells' side when they took hold.
    grip: Slot<Option<(Place, i32)>>,
    /// The last event's time, and when it was handled.
    last_event: Slot<Option<(u32, Instant)>>,
    is_ticking: Slot<bool>,
}

pub(super) fn attach(grid: &BoardGrid) {
    // Its own panning would take a finger away after a drift of 8 pixels.
    if let Some(scroller) = grid.ancestor(gtk::ScrolledWindow::static_type()) {
        scroller.set_property("kinetic-scrolling", false);
    }
    let hand = Rc::new(Hand::default());
    let controller = gtk::EventControllerLegacy::new();
    controller.connect_event(clone!(
        #[weak]
        grid,
        #[strong]
        hand,
        #[upgrade_or]
        Propagation::Proceed,
        move |_, event| hand.take(&grid, event).is_some().into()
    ));
    grid.add_controller(controller);
    grid.connect_window_left(move |_| drop(hand.fingers.take()));
}

impl Hand {
    fn take(self: &Rc<Self>, grid: &BoardGrid, event: &gdk::Event) -> Option<()> {
        event.downcast_ref::<gdk::TouchEvent>()?;
        let (id, time) = (event.event_sequence().as_ptr() as usize, event.time());
        let point = event.position()?;
        self.last_event.set(Some((time, Instant::now())));
        let touches = match event.event_type() {
            EventType::TouchBegin if grid.model().hidden() => {
                grid.send(Command::Resume, time);
                Vec::new()
            }
            EventType::TouchBegin => {
                let delay = f64::from(grid.settings().gtk_long_press_time());
                let hold_ms = (delay * grid.preferences().long_press.factor()) as u32;
                let landing = (grid.cell_under(point), point);
                self.fingers.borrow_mut().land(id, landing, time, hold_ms)
            }
            EventType::TouchUpdate => self.fingers.borrow_mut().slide(id, point, time),
            EventType::TouchEnd => self.fingers.borrow_mut().lift(id, time),
            _ => self.fingers.borrow_mut().cancel(id),
        };
        self.obey(grid, touches, time);
        // A frame comes after the events that wait, so a slow one cannot turn a tap into a hold.
        if !self.is_ticking.replace(true) {
            let hand = self.clone();
            grid.add_tick_callback(move |grid, _| {
                hand.is_ticking.set(hand.follow_holds(grid));
                hand.is_ticking.get().into()
            });
        }
        Some(())
    }

    /// Returns whether any is under way.
    fn follow_holds(&self, grid: &BoardGrid) -> bool {
        let now = |(time, at): (u32, Instant)| time.wrapping_add(at.elapsed().as_millis() as u32);
        let now = self.last_event.get().map_or(0, now);
        let touches = self.fingers.borrow_mut().wait(now);
        self.obey(grid, touches, gdk::CURRENT_TIME);
        let (model, holds) = (grid.model(), self.fingers.borrow().holds(now));
        let pressed = |&(cell, _): &_| model.pressed_cells(cell, Pressure::OneCell);
        grid.show_pressed(&Vec::from_iter(holds.iter().flat_map(pressed)));
        let is_holding = !holds.is_empty();
        grid.show_holds(Vec::from_iter(
            holds.into_iter().filter(|_| model.is_playable()),
        ));
        is_holding
    }

    fn obey(&self, grid: &BoardGrid, touches: Vec<Touch>, time: u32) {
        for touch in touches {
            grid.show_cursor(false);
            let (gesture, point) = match touch {
                Touch::Tap(cell, point) => (Gesture::Activate(cell), point),
                Touch::Hold(cell, point) => (Gesture::LongPress(cell), point),
                Touch::Grip(point) => {
                    self.grip
                        .set(Some((grid.place_in_view(point), grid.side())));
                    continue;
                }
                Touch::Carry(point, scale) => {
                    if let Some((place, side)) = self.grip.get() {
                        grid.carry(place, point, (f64::from(side) * scale).round() as i32);
                    }
                    continue;
                }
            };
            // On cells too small to hit, only the first move of a game is safe to make.
            let model = grid.model();
            let has_enlarged = model.is_playable() && grid.enlarge_for_finger(point);
            if has_enlarged {
                // Any other finger was aimed at those small cells too.
                self.fingers.take();
            }
            if !has_enlarged || model.is_before_deal() {
                gesture.cell().inspect(|&cell| grid.move_cursor(cell));
                grid.send(Command::Gesture(gesture), time);
            }
        }
    }
}
