//! Adds up the sounds that are ringing.

use std::f32::consts::FRAC_PI_4;

use super::notes::{self, Note, ease, frames};
use super::{Frame, Sound};

/// A sound that is cut off takes this long to fade, or it would click.
const FADE: usize = frames(5);
/// Like sounds that start closer than this are one, as when all the mines show at once.
const TOGETHER: usize = frames(15);
/// Louder samples are bent, so that no sum reaches 1.
const KNEE: f32 = 0.6;
const CEILING: f32 = 0.95;

struct Voice {
    sound: Sound,
    notes: Vec<Note>,
    gains: Frame,
    /// In frames.
    age: usize,
    end: usize,
}

impl Voice {
    fn new(sound: Sound) -> Self {
        let notes = notes::of(sound);
        // The two ears' powers add up to the same at any side.
        let gain = |towards: f32| sound.gain * (FRAC_PI_4 * (1.0 + towards)).sin();
        Self {
            sound,
            gains: [gain(-sound.side), gain(sound.side)],
            age: 0,
            end: notes.iter().map(Note::end).max().unwrap_or(0),
            notes,
        }
    }

    fn cut_off(&mut self) {
        let fade = if self.age == 0 { 0 } else { FADE };
        self.end = self.end.min(self.age + fade);
    }

    fn add_to(&mut self, block: &mut [Frame]) {
        for (frame, age) in block.iter_mut().zip(self.age..self.end) {
            let sum: f32 = self.notes.iter().map(|note| note.sample(age)).sum();
            let sample = sum * ease((self.end - age) as f32 / FADE as f32);
            frame[0] += sample * self.gains[0];
            frame[1] += sample * self.gains[1];
        }
        self.age += block.len();
    }
}

#[derive(Default)]
pub(super) struct Mixer {
    voices: Vec<Voice>,
}

impl Mixer {
    pub(super) fn start(&mut self, sound: Sound) {
        let is_twin = |voice: &Voice| voice.sound.kind == sound.kind && voice.age < TOGETHER;
        if sound.kind.is_cue() {
            let cues = (self.voices.iter_mut()).filter(|voice| voice.sound.kind.is_cue());
            cues.for_each(Voice::cut_off);
        } else if self.voices.iter().any(is_twin) {
            return;
        }
        self.voices.push(Voice::new(sound));
    }

    pub(super) fn cut_off(&mut self) {
        self.voices.iter_mut().for_each(Voice::cut_off);
    }

    pub(super) fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// The next `length` frames.
    pub(super) fn mix(&mut self, length: usize) -> Vec<Frame> {
        let mut block = vec![Frame::default(); length];
        self.voices.retain_mut(|voice| {
            voice.add_to(&mut block);
            voice.age < voice.end
        });
        block.into_iter().map(|frame| frame.map(limit)).collect()
    }
}

fn limit(sample: f32) -> f32 {
    let (excess, room) = (sample.abs() - KNEE, CEILING - KNEE);
    if excess <= 0.0 {
        return sample;
    }
    (KNEE + room * (excess / room).tanh()).copysign(sample)
}
