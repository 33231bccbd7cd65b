//! Files that could not be read or written, and what a format loses.
