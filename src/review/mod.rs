//! Judging moves.
