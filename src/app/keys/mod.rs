//! Which key does what: the defaults, the player's changes to them, and the clashes between them.

mod keymap;
mod rebindings;
mod stroke;
#[cfg(test)]
mod tests;

pub use keymap::{Binding, Change, Freedom, Keymap, Refusal};
pub use rebindings::Rebindings;
pub use stroke::{Key, Stroke};
