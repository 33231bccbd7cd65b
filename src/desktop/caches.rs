//! The desktop's caches of file types, applications and icons.

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

/// Refreshes the caches below `share`. Returns the tools that were missing or failed.
pub(super) fn refresh(share: &Path) -> Vec<&'static str> {
    refresh_icons(&share.join("icons/hicolor"));
    [
        ("update-mime-database", share.join("mime")),
        ("update-desktop-database", share.join("applications")),
    ]
    .into_iter()
    .filter(|(tool, folder)| folder.is_dir() && !succeeds(Command::new(tool).arg(folder)))
    .map(|(tool, _)| tool)
    .collect()
}

/// Toolkits look again when the theme's folder changes, and ignore a cache that is older than it.
fn refresh_icons(theme: &Path) {
    let _ = File::open(theme).and_then(|folder| folder.set_modified(SystemTime::now()));
    // A cache where there was none would hide the icons of programs that do not refresh it.
    if theme.join("icon-theme.cache").exists() {
        let options = ["--force", "--ignore-theme-index"];
        succeeds(
            Command::new("gtk-update-icon-cache")
                .args(options)
                .arg(theme),
        );
    }
}

fn succeeds(command: &mut Command) -> bool {
    command.output().is_ok_and(|output| output.status.success())
}
