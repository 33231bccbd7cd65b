//! Whatever a reader accepts must also come back from every writer.

use minesweeper::format::{self, round_trip};

pub fn file(bytes: &[u8], extension: &str) {
    if let Ok(document) = format::read(bytes, Some(extension)) {
        document.contents().for_each(round_trip::check);
    }
}

pub fn paste(bytes: &[u8]) {
    if let Ok(content) = format::read_pasted(&String::from_utf8_lossy(bytes)) {
        round_trip::check(&content);
    }
}
