//! Saves, replays, boards and positions on disk.
