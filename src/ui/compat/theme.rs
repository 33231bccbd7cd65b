//! GTK 4.8 and 4.18 read their own style sheet as they start, and libadwaita then replaces it.
//! That is a sixth of a launch, so they are given an empty one.

use gtk::prelude::*;

pub fn skip_default(application: &adw::Application) {
    // With this variable, libadwaita leaves GTK's sheet in use.
    if std::env::var_os("GTK_THEME").is_some() {
        return;
    }
    // This comes just before the start-up. Later resources hide earlier ones, so GTK goes first.
    application.connect_is_registered_notify(|application| {
        if application.is_registered() && !application.is_remote() && gtk::init().is_ok() {
            // Newer GLib registers GTK's own only at the first look, which would hide ours.
            let _ = gio::resources_get_info("/org/gtk/libgtk", gio::ResourceLookupFlags::NONE);
            gio::resources_register_include!("empty-theme.gresource")
                .expect("the resources are compiled in");
        }
    });
}
