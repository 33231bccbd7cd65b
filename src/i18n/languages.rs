//! The user's languages, in the words that gettext needs. GTK's own texts follow them too.

use std::env;

/// Must run before any other thread exists, as it changes the environment.
pub(super) fn spell_out() {
    let given = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| env::var(name).ok().filter(|value| !value.is_empty()))
        .unwrap_or_default();
    let meant = for_gettext(&given);
    if meant != given {
        // SAFETY: the process has one thread, so nothing else reads the environment.
        unsafe { env::set_var("LANGUAGE", meant) };
    }
}

fn for_gettext(list: &str) -> String {
    let mut names = Vec::new();
    for name in list.split(':') {
        names.push(name);
        let parts = Vec::from_iter(name.split(['_', '-', '.', '@']));
        match parts[..] {
            // English has no catalogue, so gettext would go on to the next language.
            ["en", ..] => break,
            // gettext goes by country, and these write as China does.
            ["zh"] | ["zh", "SG" | "MY" | "Hans", ..] => names.push("zh_CN"),
            _ => {}
        }
    }
    names.join(":")
}
