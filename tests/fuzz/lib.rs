//! The readers, compiled on their own, so that fuzzing needs no GTK and no public API.
//! Whatever they accept must also come back from every writer.

// Their unit tests belong to the main package.
#![cfg(not(test))]
// Much of these modules serves only the window and the command line.
#![allow(dead_code, unused_imports)]

#[path = "../../src/format/mod.rs"]
mod format;
#[path = "../../src/game/mod.rs"]
mod game;
#[path = "../../src/replay/mod.rs"]
mod replay;
#[path = "../../src/format/tests/round_trip.rs"]
mod round_trip;

pub fn file(bytes: &[u8], extension: &str) {
    if let Ok(document) = format::read(bytes, Some(extension)) {
        round_trip::check(&document.content);
    }
}

pub fn paste(bytes: &[u8]) {
    if let Ok(content) = format::read_pasted(&String::from_utf8_lossy(bytes)) {
        round_trip::check(&content);
    }
}
