//! An animation as a linked list of `glib::timeout_add_local` callbacks, each firing the next.

use std::cell::RefCell;
use std::collections::LinkedList;
use std::rc::Rc;
use std::time::Duration;

use super::Timer;

struct Frame<K> {
    /// What the frame is about, so that it can be removed or moved.
    key: K,
    /// The wait after the frame before. With none, the two show together.
    delay: Duration,
    callback: Box<dyn FnOnce()>,
}

struct Links<K> {
    frames: RefCell<LinkedList<Frame<K>>>,
    /// The timeout of the frame at the front. The frames behind it have none yet.
    timer: Timer,
}

/// Dropping a chain cancels it. A callback may change the chain that runs it.
pub struct Chain<K>(Rc<Links<K>>);

impl<K> Default for Chain<K> {
    fn default() -> Self {
        Self(Rc::new(Links {
            frames: RefCell::default(),
            timer: Timer::default(),
        }))
    }
}

impl<K: 'static> Chain<K> {
    /// Adds a frame at the end. The chain runs whenever it has frames.
    pub fn push(&self, key: K, delay: Duration, callback: impl FnOnce() + 'static) {
        let was_running = self.is_running();
        self.0.frames.borrow_mut().push_back(Frame {
            key,
            delay,
            callback: Box::new(callback),
        });
        if !was_running {
            self.schedule_front();
        }
    }

    pub fn is_running(&self) -> bool {
        !self.0.frames.borrow().is_empty()
    }

    pub fn remove(&self, unwanted: impl Fn(&K) -> bool) {
        self.0
            .frames
            .borrow_mut()
            .extract_if(|frame| unwanted(&frame.key))
            .for_each(drop);
        self.schedule_front();
    }

    /// Sorts the frames that have not fired. Frames of equal rank keep their order.
    pub fn reorder<R: Ord>(&self, rank: impl Fn(&K) -> R) {
        let mut frames = Vec::from_iter(self.0.frames.take());
        frames.sort_by_key(|frame| rank(&frame.key));
        self.0.frames.replace(LinkedList::from_iter(frames));
        self.schedule_front();
    }

    /// Gives each frame that has not fired the delay for its place in the list.
    pub fn retime(&self, delay: impl Fn(usize) -> Duration) {
        for (place, frame) in self.0.frames.borrow_mut().iter_mut().enumerate() {
            frame.delay = delay(place);
        }
        self.schedule_front();
    }

    /// Fires all remaining frames now, in order.
    pub fn finish(&self) {
        while self.fire_front() {}
        self.0.timer.stop();
    }

    /// Drops all remaining frames unfired.
    pub fn cancel(&self) {
        self.0.frames.take();
        self.0.timer.stop();
    }

    fn schedule_front(&self) {
        let Some(delay) = self.front_delay() else {
            return self.0.timer.stop();
        };
        let links = Rc::downgrade(&self.0);
        self.0.timer.own(glib::timeout_add_local(delay, move || {
            if let Some(chain) = links.upgrade().map(Self) {
                while chain.fire_front() && chain.front_delay() == Some(Duration::ZERO) {}
                chain.schedule_front();
            }
            glib::ControlFlow::Break
        }));
    }

    fn front_delay(&self) -> Option<Duration> {
        self.0.frames.borrow().front().map(|frame| frame.delay)
    }

    fn fire_front(&self) -> bool {
        // The borrow ends with this statement, before the callback can use the chain.
        let frame = self.0.frames.borrow_mut().pop_front();
        frame.map(|frame| (frame.callback)()).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::animation::testing::{on_main_loop, run_until};

    const TICK: Duration = Duration::from_millis(1);

    type Fired = Rc<RefCell<Vec<u32>>>;

    /// A chain of frames 0 to 5 that has just fired frame 1.
    fn under_way() -> (Chain<u32>, Fired) {
        let (chain, fired) = (Chain::default(), Fired::default());
        for key in 0..6 {
            let fired = fired.clone();
            chain.push(key, TICK, move || fired.borrow_mut().push(key));
        }
        assert!(fired.borrow().is_empty());
        run_until(|| fired.borrow().len() == 2);
        (chain, fired)
    }

    fn fired_after(change: impl FnOnce(Chain<u32>) -> Chain<u32>) -> Vec<u32> {
        let mut keys = Vec::new();
        on_main_loop(|| {
            let (chain, fired) = under_way();
            let chain = change(chain);
            // Outlasts any timeout that was wrongly left behind.
            chain.push(99, 20 * TICK, || ());
            run_until(|| !chain.is_running());
            keys = fired.take();
        });
        keys
    }

    fn fired_with(change: impl FnOnce(&Chain<u32>)) -> Vec<u32> {
        fired_after(|chain| {
            change(&chain);
            chain
        })
    }

    #[test]
    fn frames_fire_one_by_one_in_order() {
        assert_eq!(fired_with(|_| ()), [0, 1, 2, 3, 4, 5]);
    }

    #[test]
    fn frames_can_be_removed_while_it_runs() {
        assert_eq!(
            fired_with(|chain| chain.remove(|key| key % 2 == 0)),
            [0, 1, 3, 5]
        );
    }

    #[test]
    fn frames_can_be_reordered_while_it_runs() {
        assert_eq!(
            fired_with(|chain| chain.reorder(|key| 9 - key)),
            [0, 1, 5, 4, 3, 2]
        );
    }

    #[test]
    fn cancelling_or_dropping_fires_nothing_more() {
        assert_eq!(fired_with(Chain::cancel), [0, 1]);
        assert_eq!(fired_after(|_| Chain::default()), [0, 1]);
    }

    #[test]
    fn finishing_fires_the_rest_at_once() {
        on_main_loop(|| {
            let (chain, fired) = under_way();
            chain.finish();
            assert_eq!(fired.take(), [0, 1, 2, 3, 4, 5]);
        });
    }

    #[test]
    fn frames_without_delay_show_together() {
        on_main_loop(|| {
            let (chain, fired) = under_way();
            chain.retime(|place| if place % 3 == 0 { TICK } else { Duration::ZERO });
            run_until(|| fired.borrow().len() > 2);
            assert_eq!(fired.take(), [0, 1, 2, 3, 4]);
        });
    }

    #[test]
    fn a_callback_can_cancel_its_own_chain() {
        let fired = fired_with(|chain| {
            let own = Chain(chain.0.clone());
            chain.push(6, TICK, move || own.cancel());
            chain.reorder(|&key| key != 6);
        });
        assert_eq!(fired, [0, 1]);
    }
}
