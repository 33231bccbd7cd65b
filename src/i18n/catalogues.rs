//! The built-in catalogues. gettext reads only files, and `cargo install` installs none, so the
//! catalogue that a user needs is unpacked into their cache.

use std::path::{Path, PathBuf};
use std::{env, fs};

pub(super) const DOMAIN: &str = "minesweeper";

/// A language, with its compiled catalogue.
type Catalogue = (&'static str, &'static [u8]);

pub const BUILT_IN: &[Catalogue] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// Where gettext looks for a language, below a locale folder.
pub fn file(language: &str) -> PathBuf {
    format!("{language}/LC_MESSAGES/{DOMAIN}.mo").into()
}

/// A locale folder that holds the user's languages. For English, no file is touched.
pub(super) fn provide() -> Option<PathBuf> {
    let names = glib::language_names();
    let wanted: Vec<Catalogue> = BUILT_IN
        .iter()
        .filter(|(language, _)| names.iter().any(|name| name == language))
        .copied()
        .collect();
    if wanted.is_empty() {
        return None;
    }
    let installed = installed_folder().filter(|folder| wanted.iter().all(|c| holds(folder, c)));
    installed.or_else(|| {
        // The second folder serves when the home is full or read-only.
        [glib::user_cache_dir, glib::user_runtime_dir]
            .into_iter()
            .map(|base| base().join(DOMAIN).join("locale"))
            .find(|folder| wanted.iter().all(|c| holds(folder, c) || unpack(folder, c)))
    })
}

/// Where a package puts the catalogues, seen from the program in its `bin` folder.
fn installed_folder() -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    Some(program.parent()?.parent()?.join("share/locale"))
}

/// Compares the bytes, so that a damaged file or another release's file is never used.
fn holds(folder: &Path, (language, bytes): &Catalogue) -> bool {
    let path = folder.join(file(language));
    fs::metadata(&path).is_ok_and(|found| found.len() == bytes.len() as u64)
        && fs::read(&path).is_ok_and(|found| found == *bytes)
}

/// Replaces the file in one step, since a running game may have the old one mapped.
fn unpack(folder: &Path, (language, bytes): &Catalogue) -> bool {
    let path = folder.join(file(language));
    path.parent()
        .is_some_and(|parent| fs::create_dir_all(parent).is_ok())
        && glib::file_set_contents(&path, bytes).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unpacking_replaces_a_stale_catalogue() {
        let folder = tempfile::tempdir().unwrap();
        let (old, new): (Catalogue, Catalogue) = (("de", b"old"), ("de", b"new"));
        assert!(!holds(folder.path(), &old));
        assert!(unpack(folder.path(), &old));
        assert!(!holds(folder.path(), &new));
        assert!(unpack(folder.path(), &new));
        assert!(holds(folder.path(), &new));
    }

    #[test]
    fn a_folder_that_cannot_be_made_is_passed_over() {
        let blocker = tempfile::NamedTempFile::new().unwrap();
        assert!(!unpack(blocker.path(), &("de", b"text")));
    }
}
