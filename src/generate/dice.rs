//! Random numbers that a seed fixes for ever, on every machine.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// The independent uses of one seed.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Layout = 0,
    Start = 1,
    Batch = 2,
    Redraw = 3,
}

/// The seed of one board in a batch. The first has the batch's own, and batches with
/// neighbouring seeds share no boards.
pub fn nth_seed(seed: u64, index: u64) -> u64 {
    if index == 0 {
        return seed;
    }
    let Dice(mut cipher) = Dice::new(seed, Stream::Batch);
    cipher.set_word_pos(u128::from(index) * 2);
    cipher.next_u64()
}

/// Only the cipher's output is used: how `rand` expands seeds and samples ranges may change.
pub(super) struct Dice(ChaCha8Rng);

impl Dice {
    pub(super) fn new(seed: u64, stream: Stream) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut cipher = ChaCha8Rng::from_seed(key);
        cipher.set_stream(stream as u64);
        Self(cipher)
    }

    /// Uniform in `0..bound`, by Lemire's multiplication with rejection.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// Uniform from 0 up to 1.
    pub(super) fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Any `count` of the items, by the first steps of a Fisher-Yates shuffle.
    pub(super) fn choose<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for placed in 0..count {
            items.swap(placed, placed + self.below(items.len() - placed));
        }
        &items[..count]
    }

    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }
}
