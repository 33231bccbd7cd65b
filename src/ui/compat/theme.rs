//! GTK 4.8 and 4.18 read a style sheet and the icon theme as they start, and libadwaita then
//! discards both. That is a quarter of a launch, so both readings are spared.

use gtk::prelude::*;

/// `icon` is for task bars that do not know the menu entry.
pub fn read_once(application: &adw::Application, icon: &'static str) {
    // With a base path, GTK adds an icon path.
    application.set_resource_base_path(None);
    // This comes just before the start-up.
    application.connect_is_registered_notify(move |application| {
        if application.is_registered() && !application.is_remote() && gtk::init().is_ok() {
            // Without one, GTK looks for one. Once it has looked, libadwaita's icon path makes it
            // read the icons again on the main thread, and restyle the window.
            gtk::Window::set_default_icon_name(icon);
            empty_default_sheet();
        }
    });
}

/// Later resources hide earlier ones, so GTK must have started.
fn empty_default_sheet() {
    // With this variable, libadwaita leaves GTK's sheet in use.
    if std::env::var_os("GTK_THEME").is_none() {
        // Newer GLib registers GTK's own only at the first look, which would hide ours.
        let _ = gio::resources_get_info("/org/gtk/libgtk", gio::ResourceLookupFlags::NONE);
        gio::resources_register_include!("empty-theme.gresource")
            .expect("the resources are compiled in");
    }
}
