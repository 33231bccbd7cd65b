//! Dealing boards.
