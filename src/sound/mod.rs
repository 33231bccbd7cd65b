//! The game's sounds. They are synthesised, so there are no files.
//!
//! [`Sound::of`] chooses one for a piece of news. A [`Speaker`] hands it to a thread, which mixes
//! its notes and sends them to the sound server.

mod choice;
mod mixer;
mod notes;
mod pulse;
mod speaker;
#[cfg(test)]
mod tests;

pub use choice::{Kind, Sound, Stage};
pub use pulse::SoundError;
pub use speaker::Speaker;

/// Frames a second.
const RATE: u32 = 48_000;

/// A sample for the left ear, and one for the right.
type Frame = [f32; 2];
