//! The saved game: seven required TOML keys for the position, and optional ones for the rest.

mod keys;
mod moves;
mod pointer;
mod read;
mod syntax;
#[cfg(test)]
mod tests;
mod write;

pub(super) use read::{read, recognise};
pub use syntax::read_toml;
pub use write::write;
