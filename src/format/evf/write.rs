//! Mouse events to EVF.

use super::codes::{self, CONVERTED, END, NO_FLAGS, PAUSE, VERSION, WON};
use crate::format::mode::Mode;
use crate::format::{bitmap, date};
use crate::game::{SavedGame, Status};
use crate::replay::{Figures, Point, Screen, Track};

const PROGRAM: &str = concat!("Minesweeper ", env!("CARGO_PKG_VERSION"));

/// `None` if the game is too long for a clock of 32 bits.
pub(in crate::format) fn write(saved: &SavedGame, track: Track) -> Option<Vec<u8>> {
    let layout = saved.game.layout();
    let size = layout.size();
    let (screen, side) = match u8::try_from(track.screen.side.get()) {
        Ok(side @ 5..) => (track.screen, side),
        _ => (Screen::classic(size), 16),
    };
    let time_ms = u32::try_from(saved.elapsed_ms).ok()?;
    let mode = Mode::of(saved).0;

    // A side is at most 100, so sides and counts fit.
    let mut bytes = vec![
        VERSION,
        summary(saved),
        0,
        size.height() as u8,
        size.width() as u8,
    ];
    bytes.extend((layout.board().mines as u16).to_be_bytes());
    bytes.push(side);
    bytes.extend(mode.to_be_bytes());
    bytes.extend((layout.bbbv() as u16).to_be_bytes());
    bytes.extend(time_ms.to_be_bytes());
    bytes.extend(b"XX"); // country
    let start_ms = date::start_of(saved).map_or(0, i64::unsigned_abs);
    bytes.extend(
        [start_ms, start_ms + u64::from(time_ms)]
            .map(|ms| (ms * 1000).to_be_bytes())
            .as_flattened(),
    );
    let programs = match &saved.origin {
        Some(origin) => &[&origin.program, PROGRAM, "utf-8"][..],
        None => &[PROGRAM],
    };
    let player = saved.player.as_deref().unwrap_or_default();
    for text in programs.iter().chain(&[player, "", ""]) {
        bytes.extend(text.bytes().chain([0]));
    }
    let nothing = 0_u16.to_be_bytes();
    bytes.extend(nothing); // device
    bytes.extend(bitmap::write(layout));
    bytes.extend(nothing); // measurements
    write_events(&mut bytes, &track.project(screen))?;
    bytes.extend(nothing); // checksum
    Some(bytes)
}

/// The bits for a fair or official game stay off, as nothing here could vouch for them.
fn summary(saved: &SavedGame) -> u8 {
    let is_won = saved.game.status() == Status::Won;
    (u8::from(is_won) * WON)
        | (u8::from(saved.origin.is_some()) * CONVERTED)
        | (u8::from(Figures::of(saved).no_flags) * NO_FLAGS)
}

fn write_events(bytes: &mut Vec<u8>, track: &Track) -> Option<()> {
    let first_ms = track.events.first()?.time_ms;
    let (mut written_ms, mut last) = (0, Point::default());
    for event in &track.events {
        let time_ms = u32::try_from(event.time_ms.checked_sub(first_ms)?).ok()?;
        let mut gap = time_ms.checked_sub(written_ms)?;
        while gap > u8::MAX.into() {
            let pause = u16::try_from(gap).unwrap_or(u16::MAX);
            bytes.push(PAUSE);
            bytes.extend(pause.to_be_bytes());
            gap -= u32::from(pause);
        }
        bytes.extend([codes::code(event.input)?, gap as u8]);
        // Projected positions lie within 100 cells of 255 pixels.
        let change = [event.at.x - last.x, event.at.y - last.y];
        bytes.extend(
            change
                .map(|pixels| (pixels as i16).to_be_bytes())
                .as_flattened(),
        );
        (written_ms, last) = (time_ms, event.at);
    }
    bytes.push(END);
    Some(())
}
