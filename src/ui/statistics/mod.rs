//! The statistics window.
