//! What each sound is made of: a few struck notes, nearly all of one pentatonic scale, so that
//! any of them may ring together.

use std::f32::consts::TAU;

use super::{Kind, RATE, Sound};
use crate::app::Face;

/// The strength of each harmonic, from the fundamental up.
type Timbre = &'static [f32];

const PURE: Timbre = &[1.0];
const ROUND: Timbre = &[0.85, 0.15];
const HOLLOW: Timbre = &[0.65, 0.0, 0.35, 0.0, 0.15];
const BRIGHT: Timbre = &[0.55, 0.3, 0.15, 0.1];
const BELL: Timbre = &[0.8, 0.12, 0.0, 0.08];

/// Pitches count semitones from this C, in hertz.
const C5: f32 = 523.25;
/// A quicker start is heard as a click.
const ATTACK_SECONDS: f32 = 0.005;

#[derive(Clone, Copy)]
pub(super) struct Note {
    /// In frames from the start of the sound.
    start: usize,
    length: usize,
    hertz: f32,
    /// How far the pitch has moved by the end, as a share of `hertz`.
    glide: f32,
    level: f32,
    timbre: Timbre,
}

impl Note {
    fn new(pitch: f32, length_ms: usize, level: f32, timbre: Timbre) -> Self {
        Self {
            start: 0,
            length: frames(length_ms),
            hertz: C5 * ratio(pitch),
            glide: 0.0,
            level,
            timbre,
        }
    }

    fn after(self, ms: usize) -> Self {
        let start = frames(ms);
        Self { start, ..self }
    }

    fn gliding(self, semitones: f32) -> Self {
        let glide = ratio(semitones) - 1.0;
        Self { glide, ..self }
    }

    pub(super) fn end(&self) -> usize {
        self.start + self.length
    }

    /// `frame` counts from the start of the sound.
    pub(super) fn sample(&self, frame: usize) -> f32 {
        if !(self.start..self.end()).contains(&frame) {
            return 0.0;
        }
        let age = (frame - self.start) as f32;
        let (seconds, spent) = (age / RATE as f32, age / self.length as f32);
        // The pitch moves as fast as the note fades, or its move would not be heard.
        let lag = (1.0 - (1.0 - spent).powi(4)) / 4.0 * self.length as f32 / RATE as f32;
        let turns = self.hertz * (seconds + self.glide * (seconds - lag));
        let wave: f32 = (self.timbre.iter().zip(1u8..))
            .map(|(strength, harmonic)| strength * (TAU * turns * f32::from(harmonic)).sin())
            .sum();
        self.level * ease(seconds / ATTACK_SECONDS) * (1.0 - spent).powi(3) * wave
    }
}

pub(super) fn of(sound: Sound) -> Vec<Note> {
    let note = Note::new;
    // The rows span two octaves.
    let row_pitch = 12.0 * sound.height;
    let row_step = (5.0 * sound.height).round() as i32;
    match sound.kind {
        // One more note each time the count doubles.
        Kind::Open(cells) => (0..=cells.max(1).ilog2())
            .map(|step| {
                let level = 0.26 * 0.9_f32.powi(step as i32);
                note(scale(step as i32 - 2), 80, level, ROUND).after(32 * step as usize)
            })
            .collect(),
        Kind::Flag => vec![
            note(7.0, 50, 0.16, BELL),
            note(12.0, 90, 0.2, BELL).after(40),
        ],
        Kind::Unflag => vec![
            note(7.0, 50, 0.16, BELL),
            note(0.0, 90, 0.18, BELL).after(40),
        ],
        Kind::Question => vec![note(4.0, 130, 0.18, BELL).gliding(7.0)],
        Kind::Refusal => vec![
            note(-15.0, 55, 0.16, HOLLOW),
            note(-15.0, 55, 0.13, HOLLOW).after(65),
        ],
        Kind::Mine => vec![note(scale(row_step - 3), 60, 0.13, ROUND).gliding(-7.0)],
        Kind::FoundMine => vec![note(scale(row_step + 5), 120, 0.07, PURE)],
        // Notes that clash make a rumble. Their harmonics carry it on a small loudspeaker.
        Kind::Loss => [(-32.0, 700), (-26.5, 550), (-21.0, 400), (-13.5, 250)]
            .map(|(pitch, ms)| note(pitch, ms, 0.17, BRIGHT).gliding(-5.0))
            .into(),
        Kind::Win => [(0.0, 350), (4.0, 350), (7.0, 400), (12.0, 700)]
            .into_iter()
            .enumerate()
            .map(|(step, (pitch, ms))| note(pitch, ms, 0.22, BELL).after(90 * step))
            .collect(),
        Kind::Solved => vec![
            note(4.0, 200, 0.2, BELL),
            note(12.0, 350, 0.2, BELL).after(90),
        ],
        Kind::Cursor(face) => cursor(face, row_pitch + 4.0),
        Kind::Edge => vec![note(-19.0, 75, 0.45, BRIGHT).gliding(-7.0)],
    }
}

fn cursor(face: Face, pitch: f32) -> Vec<Note> {
    let note = |length_ms, level, timbre| Note::new(pitch, length_ms, level, timbre);
    match face {
        Face::Covered | Face::Hidden => vec![note(45, 0.3, HOLLOW)],
        Face::Open(0) => vec![note(35, 0.16, PURE)],
        Face::Open(_) => vec![note(75, 0.28, BELL)],
        Face::Flag | Face::WrongFlag => {
            vec![note(35, 0.3, BRIGHT), note(35, 0.3, BRIGHT).after(40)]
        }
        Face::Question => vec![
            note(35, 0.26, ROUND),
            note(35, 0.26, ROUND).after(40).gliding(7.0),
        ],
        Face::Mine { .. } | Face::Exploded | Face::FoundMine { .. } => {
            vec![note(75, 0.3, BRIGHT).gliding(-7.0)]
        }
    }
}

/// The pitch of a step of the scale. Step 0 is [`C5`].
fn scale(step: i32) -> f32 {
    let within_octave = [0, 2, 4, 7, 9][step.rem_euclid(5) as usize];
    (12 * step.div_euclid(5) + within_octave) as f32
}

fn ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

pub(super) const fn frames(ms: usize) -> usize {
    ms * RATE as usize / 1000
}

/// Rises from 0 to 1 as `share` does, with no corner at either end.
pub(super) fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
