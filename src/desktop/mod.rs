//! The menu entry, icons and file types.
