//! Whole files through gio’s buffered streams.
