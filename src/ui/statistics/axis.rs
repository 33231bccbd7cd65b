//! A value axis with round numbers on it.

use crate::wording::numbers;

/// The finest step. No time is measured more finely.
const FINEST: f64 = 0.001;

#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    start: f64,
    step: f64,
    steps: usize,
}

impl Axis {
    /// An axis from `least` to `greatest` or a little beyond, in about four steps.
    pub(super) fn covering((least, greatest): (f64, f64)) -> Self {
        // A lone value gets room on both sides.
        let room = (greatest * 0.1 - (greatest - least)).max(0.0);
        let (least, greatest) = ((least - room).max(0.0), greatest + room);
        let rough = if greatest > 0.0 {
            ((greatest - least) / 5.0).max(FINEST)
        } else {
            1.0
        };
        let power = 10_f64.powf(rough.log10().floor());
        let factor = [1.0, 2.0, 5.0].into_iter().find(|f| f * power >= rough);
        let step = factor.unwrap_or(10.0) * power;
        let start = (least / step).floor() * step;
        let steps = (((greatest - start) / step).ceil() as usize).max(1);
        Self { start, step, steps }
    }

    /// Where a value lies, from 0 at the bottom to 1 at the top.
    pub(super) fn share(self, value: f64) -> f64 {
        (value - self.start) / (self.step * self.steps as f64)
    }

    /// Each tick's share and label.
    pub(super) fn ticks(self) -> impl Iterator<Item = (f64, String)> {
        let places = (-self.step.log10() - 1e-9).ceil().max(0.0) as usize;
        (0..=self.steps).map(move |tick| {
            let value = self.start + self.step * tick as f64;
            (self.share(value), numbers::decimal(value, places))
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::seeded;

    fn labels(range: (f64, f64)) -> Vec<String> {
        let ticks = Axis::covering(range).ticks();
        ticks.map(|(_, label)| label).collect()
    }

    #[test]
    fn ticks_are_round_numbers() {
        assert_eq!(labels((43.2, 118.0)), ["40", "60", "80", "100", "120"]);
        assert_eq!(labels((0.82, 1.19)), ["0.8", "0.9", "1.0", "1.1", "1.2"]);
        assert_eq!(labels((0.0, 0.0)), ["0", "1"]);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_range_fits_in_a_few_distinct_ticks(a: u64, b: u64, shifts in [0..64_u32, 0..64]) {
            let least = (a >> shifts[0]) as f64 / 1000.0;
            let greatest = least + (b >> shifts[1]) as f64 / 1000.0;
            let axis = Axis::covering((least, greatest));
            prop_assert!(axis.share(least) > -1e-9 && axis.share(greatest) < 1.0 + 1e-9);
            let labels = labels((least, greatest));
            prop_assert!((2..=8).contains(&labels.len()));
            prop_assert!(labels.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }
}
