//! Stepping through timed moves, and turning recorded mouse events into them.
