//! GTK 4.8 to 4.22 keep only the last motion of each frame. A path would lose its curves, and all of
//! a detour during a slow frame, so the motions are also read from the display server.

use std::cell::RefCell;
use std::rc::Rc;

use gdk4_wayland::WaylandDevice;
use gdk4_wayland::wayland_client::protocol::wl_pointer::{self, WlPointer};
use gdk4_wayland::wayland_client::{Connection, Dispatch, EventQueue, Proxy, QueueHandle};
use gtk::gdk;
use gtk::prelude::*;
use x11::xinput2::XI_Motion;

use super::events;

/// A time, and a point of a surface.
type Motion = (u32, (f64, f64));

/// Those that GTK has yet to reach, oldest first.
#[derive(Default)]
struct Motions(Vec<Motion>);

/// Tells `listen` of every motion in the window of `widget`, in order with GTK's own events.
pub fn follow_each<W: IsA<gtk::Widget>>(
    widget: &W,
    listen: impl Fn(&W, u32, (f64, f64)) + 'static,
) {
    let Some(surface) = widget.native().and_then(|native| native.surface()) else {
        return;
    };
    let (display, motions) = (surface.display(), Rc::<RefCell<Motions>>::default());
    let (heard, scaled) = (motions.clone(), surface.clone());
    events::from_x11(&display, XI_Motion, move |motion| {
        let scale = f64::from(scaled.scale_factor());
        let point = (motion.event_x / scale, motion.event_y / scale);
        heard.borrow_mut().0.push((motion.time as u32, point));
    });
    let (twin, widget) = (twin_of_pointer(&display), widget.downgrade());
    events::before_each(move |event| {
        if let Some(twin) = twin.borrow_mut().as_mut() {
            // GTK reads the socket, and deals with a broken one.
            let _ = twin.queue.dispatch_pending(&mut motions.borrow_mut());
        }
        let is_motion = event.event_type() == gdk::EventType::MotionNotify;
        let point = event.position().filter(|_| is_motion);
        let merged = motions.borrow_mut().take_until(event.time(), point);
        if let Some(widget) =
            (widget.upgrade()).filter(|_| event.surface().as_ref() == Some(&surface))
        {
            merged
                .into_iter()
                .for_each(|(time, point)| listen(&widget, time, point));
        }
    });
}

impl Motions {
    /// Those that GTK merged into its event, if that is a motion to `point`. Any other that is
    /// older became no motion in GTK, as a touchpad's scrolling does not under X11.
    fn take_until(&mut self, time: u32, point: Option<(f64, f64)>) -> Vec<Motion> {
        let last = point.and_then(|point| self.0.iter().position(|&it| it == (time, point)));
        let merged = last.map_or(Vec::new(), |last| self.0.drain(..=last).collect());
        self.0.retain(|&(later, _)| later >= time);
        merged
    }
}

/// A second Wayland pointer, which is sent all that GTK's is. It has a price: Weston drops a stalled
/// program after 300 to 400 unread motions, and without it after 400 to 500.
struct Twin {
    pointer: WlPointer,
    queue: EventQueue<Motions>,
}

/// A pointer dies with the last mouse, so there is a new one whenever a device comes.
fn twin_of_pointer(display: &gdk::Display) -> Rc<RefCell<Option<Twin>>> {
    let seat = display.default_seat();
    let twin = Rc::new(RefCell::new(seat.as_ref().and_then(Twin::new)));
    let renewed = twin.clone();
    seat.inspect(|seat| {
        seat.connect_device_added(move |seat, _| _ = renewed.replace(Twin::new(seat)));
    });
    twin
}

impl Twin {
    fn new(seat: &gdk::Seat) -> Option<Self> {
        let device = seat.pointer().and_downcast::<WaylandDevice>()?;
        // To ask a seat with no mouse for its pointer would end the program.
        let seat = device.wl_pointer_raw().and(device.wl_seat())?;
        let queue = Connection::from_backend(seat.backend().upgrade()?).new_event_queue();
        let pointer = seat.get_pointer(&queue.handle(), ());
        Some(Self { pointer, queue })
    }
}

impl Drop for Twin {
    fn drop(&mut self) {
        self.pointer.release();
    }
}

impl Dispatch<WlPointer, ()> for Motions {
    fn event(
        motions: &mut Self,
        _: &WlPointer,
        event: wl_pointer::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let wl_pointer::Event::Motion {
            time,
            surface_x,
            surface_y,
        } = event
        {
            motions.0.push((time, (surface_x, surface_y)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_motion_brings_those_before_it_and_leaves_those_after_a_click_in_its_millisecond() {
        let all = [(5, (1.0, 0.0)), (7, (2.0, 0.0)), (7, (3.0, 0.0))];
        let mut motions = Motions(all.to_vec());
        assert_eq!(motions.take_until(7, Some((2.0, 0.0))), all[..2]);
        assert_eq!(motions.take_until(7, None), []);
        assert_eq!(motions.take_until(7, Some((3.0, 0.0))), all[2..]);
    }

    #[test]
    fn what_became_no_motion_is_forgotten() {
        let all = [(5, (1.0, 0.0)), (9, (2.0, 0.0))];
        let mut motions = Motions(all.to_vec());
        assert_eq!(motions.take_until(8, None), []);
        assert_eq!(motions.take_until(9, Some((2.0, 0.0))), all[1..]);
    }
}
