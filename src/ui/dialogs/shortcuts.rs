//! The window that lists the keys. GTK 4.8 can only build one from XML.

use glib::markup_escape_text as escape;

use crate::i18n::tr;

pub(crate) struct Shortcut {
    pub(crate) title: String,
    pub(crate) keys: &'static [&'static str],
}

pub(crate) fn shortcuts(groups: &[(String, Vec<Shortcut>)]) -> gtk::ShortcutsWindow {
    let groups: String = groups
        .iter()
        .map(|(title, shortcuts)| {
            let shortcuts: String = shortcuts.iter().map(shortcut).collect();
            child(
                "GtkShortcutsGroup",
                &(property("title", title) + &shortcuts),
            )
        })
        .collect();
    let section = child(
        "GtkShortcutsSection",
        &(property("max-height", "11") + &groups),
    );
    let title = property("title", &tr!("Keyboard Shortcuts"));
    let xml = format!(
        r#"<interface><object class="GtkShortcutsWindow" id="window">{title}{section}</object></interface>"#
    );
    gtk::Builder::from_string(&xml)
        .object("window")
        .expect("it is in the XML above")
}

fn shortcut(shortcut: &Shortcut) -> String {
    let keys = property("accelerator", &shortcut.keys.join(" "));
    child(
        "GtkShortcutsShortcut",
        &(property("title", &shortcut.title) + &keys),
    )
}

fn child(class: &str, content: &str) -> String {
    format!(r#"<child><object class="{class}">{content}</object></child>"#)
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<property name="{name}">{}</property>"#, escape(value))
}
