//! Where the pointer went while the clock ran.

use std::borrow::Cow;
use std::num::NonZeroU8;

use super::{Cell, Size};

/// An x and a y in cells, from the top left corner of the board.
pub type Place = (f64, f64);

/// The classic game's cells have this many pixels a side, and a path is measured in them.
const CLASSIC_SIDE: NonZeroU8 = NonZeroU8::new(16).unwrap();
/// In cells. Shorter steps would be rounded to a staircase, up to 41% longer than the true way.
const LEAST_STEP: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub time_ms: u32,
    /// An x and a y in pixels, or none off the board.
    pub at: Option<[u16; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail {
    side: NonZeroU8,
    /// In the order of their times, each at another place than the one before.
    samples: Vec<Sample>,
}

impl Default for Trail {
    fn default() -> Self {
        Self::new(CLASSIC_SIDE, 0)
    }
}

impl Trail {
    /// Over ten minutes of the fastest play, and 300 kB in a save.
    pub const MOST_SAMPLES: usize = 100_000;

    /// Over cells of `side` pixels, with room for some samples.
    pub fn new(side: NonZeroU8, room: usize) -> Self {
        let samples = Vec::with_capacity(room);
        Self { side, samples }
    }

    pub fn side(&self) -> NonZeroU8 {
        self.side
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    pub fn is_empty(&self) -> bool {
        self.samples.is_empty()
    }

    /// Adds a sample, unless the pointer is there already.
    pub fn push(&mut self, mut sample: Sample) {
        let last = self.samples.last();
        if last.and_then(|last| last.at) != sample.at {
            sample.time_ms = sample.time_ms.max(last.map_or(0, |last| last.time_ms));
            self.samples.push(sample);
        }
    }

    /// Records a game under way, within [`Trail::MOST_SAMPLES`].
    pub fn follow(&mut self, time_ms: u64, place: Option<Place>, size: Size) {
        if self.samples.len() >= Self::MOST_SAMPLES {
            *self = self.thinned(Self::MOST_SAMPLES * 3 / 4);
        }
        let pixel = |cells: f64| (cells * f64::from(self.side.get())) as u16;
        let place = place.filter(|&place| size.cell_under(place).is_some());
        self.push(Sample {
            time_ms: time_ms.try_into().unwrap_or(u32::MAX),
            at: place.map(|(x, y)| [pixel(x), pixel(y)]),
        });
    }

    /// Whether the pointer has moved far enough from the last sample to be worth another.
    pub fn is_a_step_to(&self, place: Option<Place>, size: Size) -> bool {
        let last = self.samples.last().and_then(|&last| self.place(last));
        let place = place.filter(|&place| size.cell_under(place).is_some());
        // A sample is rounded down.
        let half = 0.5 / f64::from(self.side.get());
        (last.zip(place)).is_none_or(|(from, to)| {
            (to.0 - from.0 - half).hypot(to.1 - from.1 - half) >= LEAST_STEP
        })
    }

    /// Within [`Trail::MOST_SAMPLES`], which another program's replay need not be.
    pub fn bounded(&self) -> Cow<'_, Self> {
        match self.samples.len() {
            ..=Self::MOST_SAMPLES => Cow::Borrowed(self),
            _ => Cow::Owned(self.thinned(Self::MOST_SAMPLES)),
        }
    }

    /// The trail up to and including a time.
    pub fn until(&self, time_ms: u64) -> Self {
        Self {
            side: self.side,
            samples: self.past(time_ms).to_vec(),
        }
    }

    /// Where the pointer was, if it was on the board.
    pub fn place_at(&self, time_ms: u64) -> Option<Place> {
        self.place(*self.past(time_ms).last()?)
    }

    pub fn cell_of(&self, sample: Sample, size: Size) -> Option<Cell> {
        size.cell_under(self.place(sample)?)
    }

    /// How far the pointer had moved by a time, if it was followed from the start. What it did
    /// off the board or in a pause counts as a straight line.
    pub fn path(&self, time_ms: u64) -> Option<f64> {
        let mut points = self.past(time_ms).iter().filter_map(|sample| sample.at);
        let mut from = points.next().filter(|_| self.samples[0].time_ms == 0)?;
        let mut pixels = 0.0;
        for to in points {
            let [x, y] = [0, 1].map(|axis| f64::from(to[axis].abs_diff(from[axis])));
            pixels += (x * x + y * y).sqrt();
            from = to;
        }
        Some(pixels * f64::from(CLASSIC_SIDE.get()) / f64::from(self.side.get()))
    }

    fn place(&self, sample: Sample) -> Option<Place> {
        let cells = |pixels| f64::from(pixels) / f64::from(self.side.get());
        sample.at.map(|[x, y]| (cells(x), cells(y)))
    }

    fn past(&self, time_ms: u64) -> &[Sample] {
        let is_past = |sample: &Sample| u64::from(sample.time_ms) <= time_ms;
        &self.samples[..self.samples.partition_point(is_past)]
    }

    /// Keeps the first sample, and the last of each span of time, which is where the pointer came
    /// to rest. The spans double, so what is thin already loses nothing more.
    fn thinned(&self, most: usize) -> Self {
        let mut trail = self.clone();
        for doublings in 1..=u32::BITS {
            let span = |sample: &Sample| u64::from(sample.time_ms) >> doublings;
            let dense = std::mem::take(&mut trail.samples);
            let spans = dense.chunk_by(|a, b| span(a) == span(b));
            let kept = dense.first().into_iter().chain(spans.flat_map(<[_]>::last));
            kept.for_each(|&sample| trail.push(sample));
            if trail.samples.len() <= most {
                break;
            }
        }
        trail
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Size = Size::new(100, 100).unwrap();

    #[test]
    fn a_path_is_in_classic_pixels_and_crosses_an_absence_in_a_line() {
        let mut trail = Trail::new(NonZeroU8::new(32).unwrap(), 0);
        let places = [(1.0, 1.0), (4.0, 5.0), (4.0, 5.0), (-0.1, 5.0), (4.0, 6.0)];
        for (second, place) in (0..).zip(places) {
            trail.follow(second * 1000, Some(place), SIZE);
        }
        assert_eq!(trail.samples().len(), 4);
        let paths = [0, 3999, 4000].map(|time_ms| trail.path(time_ms));
        assert_eq!(paths, [Some(0.0), Some(80.0), Some(96.0)]);
        assert_eq!(trail.place_at(2999), Some((4.0, 5.0)));
        assert_eq!(trail.place_at(3000), None);
    }

    #[test]
    fn a_trail_that_misses_the_start_has_no_path() {
        let mut trail = Trail::default();
        assert_eq!(trail.path(1000), None);
        trail.follow(500, Some((1.0, 1.0)), SIZE);
        assert_eq!(trail.path(1000), None);
    }

    #[test]
    fn an_hour_of_motion_stays_within_the_bound_and_keeps_its_length() {
        let mut trail = Trail::default();
        for frame in 0..225_000_u32 {
            let (sine, cosine) = (f64::from(frame) / 100.0).sin_cos();
            let place = (50.0 + 40.0 * cosine, 50.0 + 40.0 * sine);
            trail.follow(u64::from(frame) * 16, Some(place), SIZE);
            assert!(trail.samples().len() <= Trail::MOST_SAMPLES);
        }
        let share = trail.path(u64::MAX).unwrap() / (2250.0 * 40.0 * 16.0);
        assert!((0.99..1.01).contains(&share), "{share}");
    }
}
