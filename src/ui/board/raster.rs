//! Turns a drawing into pixels once, so that later frames only copy them.

use gtk::prelude::*;
use gtk::{cairo, gdk, graphene, gsk};

/// The screen's pixels to one of GTK's. From GTK 4.12 that can be a fraction.
pub(super) fn scale(widget: &gtk::Widget) -> f64 {
    let surface = widget.native().and_then(|native| native.surface());
    let surface = surface.filter(|surface| surface.has_property("scale"));
    surface.map_or(widget.scale_factor().into(), |it| it.property("scale"))
}

pub(super) fn is_drawn_by_cairo(widget: &gtk::Widget) -> bool {
    let renderer = widget.native().and_then(|native| native.renderer());
    renderer.is_some_and(|renderer| renderer.is::<gsk::CairoRenderer>())
}

/// A node of what `draw` puts on so many of the screen's pixels.
///
/// GL and Vulkan keep a texture, but upload a cairo node again on every frame. The cairo renderer
/// is the other way round: it copies a texture whole on every frame.
pub(super) fn flatten(
    widget: &gtk::Widget,
    (width, height): (i32, i32),
    draw: impl FnOnce(&cairo::Context),
) -> Option<gsk::RenderNode> {
    let image = cairo::ImageSurface::create(cairo::Format::ARgb32, width, height).ok()?;
    draw(&cairo::Context::new(&image).ok()?);
    let scale = scale(widget);
    let [across, down] = [width, height].map(|pixels| (f64::from(pixels) / scale) as f32);
    let bounds = graphene::Rect::new(0.0, 0.0, across, down);
    if is_drawn_by_cairo(widget) {
        image.set_device_scale(scale, scale);
        let node = gsk::CairoNode::new(&bounds);
        let cr = node.draw_context();
        cr.set_source_surface(&image, 0.0, 0.0).ok()?;
        cr.paint().ok()?;
        return Some(node.upcast());
    }
    let format = match cfg!(target_endian = "little") {
        true => gdk::MemoryFormat::B8g8r8a8Premultiplied,
        false => gdk::MemoryFormat::A8r8g8b8Premultiplied,
    };
    let stride = image.stride() as usize;
    let bytes = glib::Bytes::from_owned(image.take_data().ok()?.to_vec());
    let texture = gdk::MemoryTexture::new(width, height, format, &bytes, stride);
    Some(gsk::TextureNode::new(&texture, &bounds).upcast())
}

/// Like `size_allocate`, at a place that need not be a whole number of GTK's pixels.
pub(super) fn place(child: &impl IsA<gtk::Widget>, (x, y): (f64, f64), size: (f64, f64)) {
    let shift = gsk::Transform::new().translate(&graphene::Point::new(x as f32, y as f32));
    child.measure(gtk::Orientation::Horizontal, -1);
    child.allocate(size.0.ceil() as i32, size.1.ceil() as i32, -1, Some(shift));
}
