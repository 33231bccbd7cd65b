//! Fingers on the board. Each does one thing: it taps, it holds, or it moves the view.
//!
//! Points are in pixels, and times in milliseconds of a clock that may wrap round.

use super::Cell;

pub type Point = (f64, f64);

/// A finger that drifts no further than this is still on the cell where it landed.
const DRIFT: f64 = 16.0;
/// One that has gone further than this within this time may be starting a slow slide.
const TREMBLE: f64 = 2.0;
const SETTLING_MS: i32 = 150;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Tap(Cell, Point),
    Hold(Cell, Point),
    /// The fingers take hold of the board at this point.
    Grip(Point),
    /// What they gripped is now here, and this many times as large.
    Carry(Point, f64),
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: usize,
    /// `None` beside the board, and once it has held.
    cell: Option<Cell>,
    since_ms: u32,
    hold_ms: u32,
    start: Point,
    at: Point,
    /// Where and when it last came to rest.
    rest: (Point, u32),
}

impl Finger {
    /// It is a hold from 1.
    fn progress(&self, now_ms: u32) -> f64 {
        f64::from(now_ms.wrapping_sub(self.since_ms).cast_signed()) / f64::from(self.hold_ms.max(1))
    }

    fn has_settled(&self, now_ms: u32) -> bool {
        self.progress(now_ms) >= 1.0
            && now_ms.wrapping_sub(self.rest.1).cast_signed() >= SETTLING_MS
    }
}

#[derive(Clone, Debug, Default)]
pub struct Fingers {
    down: Vec<Finger>,
    /// They move the view, and play nothing until all have lifted.
    carry: bool,
}

impl Fingers {
    /// A finger lands on `cell`, or beside the board. After `hold_ms` it is a hold.
    pub fn land(
        &mut self,
        id: usize,
        (cell, at): (Option<Cell>, Point),
        now_ms: u32,
        hold_ms: u32,
    ) -> Vec<Touch> {
        self.cancel(id);
        self.down.push(Finger {
            id,
            cell,
            since_ms: now_ms,
            hold_ms,
            start: at,
            at,
            rest: (at, now_ms),
        });
        self.grip_again()
    }

    pub fn slide(&mut self, id: usize, to: Point, now_ms: u32) -> Vec<Touch> {
        let Some(finger) = self.down.iter_mut().find(|finger| finger.id == id) else {
            return Vec::new();
        };
        finger.at = to;
        if distance(finger.rest.0, to) > TREMBLE {
            finger.rest = (to, now_ms);
        }
        let has_left = distance(finger.start, to) > DRIFT;
        let (start, before) = self.shape(|finger| finger.start);
        let (centre, width) = self.shape(|finger| finger.at);
        let mut touches = Vec::new();
        if !self.carry && has_left {
            self.carry = true;
            touches.push(Touch::Grip(start));
        }
        let scale = if before > 0.0 { width / before } else { 1.0 };
        touches.extend(self.carry.then_some(Touch::Carry(centre, scale)));
        touches
    }

    pub fn lift(&mut self, id: usize, now_ms: u32) -> Vec<Touch> {
        let mut touches = self.wait(now_ms);
        for finger in self.resting().filter(|finger| finger.id == id) {
            let touch = match finger.progress(now_ms) {
                ..1.0 => Touch::Tap,
                _ => Touch::Hold,
            };
            touches.extend(finger.cell.map(|cell| touch(cell, finger.start)));
        }
        touches.extend(self.cancel(id));
        touches
    }

    /// The system has taken the finger for itself.
    pub fn cancel(&mut self, id: usize) -> Vec<Touch> {
        self.down.retain(|finger| finger.id != id);
        self.carry &= !self.down.is_empty();
        self.grip_again()
    }

    /// A hold waits for another finger to lift, since two that stay down are about to pinch.
    pub fn wait(&mut self, now_ms: u32) -> Vec<Touch> {
        if self.carry || !self.down.iter().all(|finger| finger.has_settled(now_ms)) {
            return Vec::new();
        }
        if self.down.iter().filter(|it| it.cell.is_some()).count() > 1 {
            self.carry = true;
            return self.grip_again();
        }
        let hold = |finger: &mut Finger| Some(Touch::Hold(finger.cell.take()?, finger.start));
        Vec::from_iter(self.down.iter_mut().filter_map(hold))
    }

    /// The cells under resting fingers, each with how far its hold has come, from 0 to 1.
    pub fn holds(&self, now_ms: u32) -> Vec<(Cell, f64)> {
        let hold = |it: &Finger| Some((it.cell?, it.progress(now_ms).clamp(0.0, 1.0)));
        self.resting().filter_map(hold).collect()
    }

    fn resting(&self) -> impl Iterator<Item = &Finger> {
        self.down.iter().filter(|_| !self.carry)
    }

    /// So that the board does not jump when a finger comes or goes.
    fn grip_again(&mut self) -> Vec<Touch> {
        if !self.carry {
            return Vec::new();
        }
        self.down.iter_mut().for_each(|it| it.start = it.at);
        vec![Touch::Grip(self.shape(|finger| finger.at).0)]
    }

    /// The fingers' centre, and how far apart they are.
    fn shape(&self, point: fn(&Finger) -> Point) -> (Point, f64) {
        let mean = |of: &dyn Fn(Point) -> f64| {
            self.down.iter().map(point).map(of).sum::<f64>() / self.down.len() as f64
        };
        let centre = (mean(&|(x, _)| x), mean(&|(_, y)| y));
        (centre, 2.0 * mean(&|at| distance(at, centre)))
    }
}

fn distance(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

#[cfg(test)]
mod tests {
    use super::Touch::*;
    use super::*;

    const A: Point = (100.0, 50.0);
    const B: Point = (200.0, 50.0);

    /// Finger 1 lands on cell 10 at `A`, and any other on cell 20 at `B`.
    fn land(fingers: &mut Fingers, id: usize, now_ms: u32) -> Vec<Touch> {
        let (cell, at) = if id == 1 { (10, A) } else { (20, B) };
        fingers.land(id, (Some(cell), at), now_ms, 500)
    }

    fn landed(times: &[u32]) -> Fingers {
        let mut fingers = Fingers::default();
        for (id, &now_ms) in (1..).zip(times) {
            assert_eq!(land(&mut fingers, id, now_ms), []);
        }
        fingers
    }

    #[test]
    fn a_tap_or_a_hold_that_drifts_stays_on_its_cell() {
        let mut fingers = landed(&[0]);
        assert_eq!(fingers.slide(1, (109.0, 59.0), 20), []);
        assert_eq!(fingers.clone().lift(1, 499), [Tap(10, A)]);
        assert_eq!(fingers.wait(250), []);
        assert_eq!(fingers.holds(250), [(10, 0.5)]);
        assert_eq!(fingers.wait(500), [Hold(10, A)]);
        assert_eq!(fingers.clone().lift(1, 900), []);
        assert_eq!(fingers.slide(1, B, 900), [Grip(A), Carry(B, 1.0)]);
    }

    #[test]
    fn a_slow_slide_is_no_hold_unless_it_ends_on_its_cell() {
        let mut fingers = landed(&[0]);
        for now_ms in (0..=600).step_by(20) {
            let to = (A.0 + f64::from(now_ms) * 0.026, A.1);
            assert_eq!(
                (fingers.slide(1, to, now_ms), fingers.wait(now_ms)),
                (vec![], vec![])
            );
        }
        assert_eq!(fingers.clone().lift(1, 610), [Hold(10, A)]);
        assert_eq!(fingers.clone().wait(760), [Hold(10, A)]);
        assert_eq!(fingers.slide(1, B, 620), [Grip(A), Carry(B, 1.0)]);
    }

    #[test]
    fn the_events_times_decide_even_if_no_frame_came_between() {
        assert_eq!(landed(&[0]).lift(1, 700), [Hold(10, A)]);
        assert_eq!(landed(&[u32::MAX - 9]).lift(1, 90), [Tap(10, A)]);
    }

    #[test]
    fn a_slide_pans_and_plays_nothing_even_if_it_comes_back() {
        let mut fingers = landed(&[0]);
        assert_eq!(fingers.slide(1, B, 20), [Grip(A), Carry(B, 1.0)]);
        assert_eq!(fingers.slide(1, A, 20), [Carry(A, 1.0)]);
        assert_eq!((fingers.wait(600), fingers.holds(600)), (vec![], vec![]));
        assert_eq!(fingers.lift(1, 700), []);
        land(&mut fingers, 1, 800);
        assert_eq!(fingers.lift(1, 850), [Tap(10, A)]);
    }

    #[test]
    fn two_thumbs_each_make_their_move() {
        let mut fingers = landed(&[0, 40]);
        assert_eq!(fingers.slide(1, (91.0, 50.0), 50), []);
        assert_eq!(fingers.slide(2, (209.0, 50.0), 50), []);
        assert_eq!(fingers.lift(1, 80), [Tap(10, A)]);
        assert_eq!(fingers.lift(2, 120), [Tap(20, B)]);
        let mut fingers = landed(&[0, 450]);
        assert_eq!(fingers.wait(510), []);
        assert_eq!(fingers.clone().lift(1, 520), [Hold(10, A)]);
        assert_eq!(fingers.lift(2, 530), [Tap(20, B)]);
        assert_eq!(fingers.wait(540), [Hold(10, A)]);
    }

    #[test]
    fn a_pinch_zooms_round_the_fingers_and_the_last_one_pans_on() {
        let mut fingers = landed(&[0, 10]);
        assert_eq!(fingers.slide(1, (90.0, 50.0), 20), []);
        let touches = fingers.slide(2, (220.0, 50.0), 20);
        assert_eq!(touches, [Grip((150.0, 50.0)), Carry((155.0, 50.0), 1.3)]);
        assert_eq!(fingers.lift(1, 100), [Grip((220.0, 50.0))]);
        assert_eq!(fingers.slide(2, B, 20), [Carry(B, 1.0)]);
        assert_eq!(fingers.lift(2, 150), []);
    }

    #[test]
    fn two_fingers_that_rest_before_a_pinch_play_nothing() {
        let mut fingers = landed(&[0, 30]);
        assert_eq!(fingers.wait(510), []);
        assert_eq!(fingers.wait(530), [Grip((150.0, 50.0))]);
        assert_eq!(fingers.lift(1, 600), [Grip(B)]);
        assert_eq!(fingers.lift(2, 610), []);
    }

    #[test]
    fn a_cancelled_finger_and_one_beside_the_board_play_nothing() {
        let mut fingers = landed(&[0]);
        fingers.cancel(1);
        fingers.land(2, (None, B), 10, 500);
        assert_eq!((fingers.lift(1, 50), fingers.lift(2, 60)), (vec![], vec![]));
    }
}
