//! Picks cairo where there is no graphics card. GTK 4.8 and 4.18 would take software OpenGL there,
//! which starts slower, takes three times the memory and paints a cell five times slower.

use std::env;
use std::path::Path;

/// Must run before any other thread exists, as it changes the environment.
pub fn avoid_software_gl() {
    let user_chose = ["GSK_RENDERER", "GDK_DEBUG", "GDK_DISABLE"].map(env::var_os);
    if user_chose.iter().any(Option::is_some) || has_graphics_card() {
        return;
    }
    let (switch, value) = match gtk::minor_version() {
        ..16 => ("GDK_DEBUG", "gl-disable"),
        _ => ("GDK_DISABLE", "gl,vulkan"),
    };
    // SAFETY: the process has one thread, so nothing else reads the environment.
    unsafe {
        env::set_var("GSK_RENDERER", "cairo");
        env::set_var(switch, value);
    }
}

fn has_graphics_card() -> bool {
    let mut devices = std::fs::read_dir("/dev/dri")
        .into_iter()
        .flatten()
        .flatten();
    devices.any(|device| {
        device
            .file_name()
            .as_encoded_bytes()
            .starts_with(b"renderD")
    }) || ["/dev/nvidiactl", "/dev/dxg"]
        .iter()
        .any(|device| Path::new(device).exists())
}
