//! Mouse events to RAWVF.

use super::event;
use crate::format::date;
use crate::format::mode::Mode;
use crate::game::{Board, SavedGame, Status};
use crate::replay::{Event, Input, Screen, Track};

pub(in crate::format) fn write(saved: &SavedGame, track: Track) -> String {
    let layout = saved.game.layout();
    let elapsed_ms = saved.elapsed_ms.try_into().unwrap_or(i64::MAX);
    // Some readers ignore `SquareSize`.
    let mut track = track.project(Screen::classic(layout.size()));
    end_at(&mut track.events, elapsed_ms, saved.game.status());

    let start = date::start_of(saved).and_then(date::to_text);
    let (program, version) = match &saved.origin {
        Some(origin) => (origin.program.as_str(), ""),
        None => ("Minesweeper", env!("CARGO_PKG_VERSION")),
    };
    let options = [
        ("RawVF_Version", "Rev6"),
        ("Program", program),
        ("Version", version),
        ("Player", saved.player.as_deref().unwrap_or_default()),
        ("Timestamp", start.as_deref().unwrap_or_default()),
        ("Level", level(layout.board())),
        ("Width", &layout.size().width().to_string()),
        ("Height", &layout.size().height().to_string()),
        ("Mines", &layout.board().mines.to_string()),
        ("Marks", if track.question_marks { "On" } else { "Off" }),
        ("Time", &event::write_time(elapsed_ms)),
        ("BBBV", &layout.bbbv().to_string()),
        ("Mode", Mode::of(saved).name()),
    ];
    let options = options
        .map(|(name, value)| format!("{name}: {value}\n"))
        .concat();
    let board = layout.rows().join("\n").replace('.', "0");
    let mut text = format!("{options}Board:\n{board}\nEvents:\n");
    text.extend(
        track
            .events
            .iter()
            .filter_map(|line| event::write(line, track.screen)),
    );
    text
}

/// A reader takes the game's time from the last event, not from `Time`.
fn end_at(events: &mut Vec<Event>, time_ms: i64, status: Status) {
    match events.last_mut() {
        Some(last) if status.is_over() => last.time_ms = time_ms,
        Some(&mut last) if last.time_ms < time_ms => events.push(Event {
            time_ms,
            input: Input::Motion,
            ..last
        }),
        _ => {}
    }
}

/// In the replay formats, Beginner is 8 by 8.
fn level(board: Board) -> &'static str {
    match (board.size.width(), board.size.height(), board.mines) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    }
}
