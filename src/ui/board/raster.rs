//! Turns a drawing into pixels once, so that later frames only copy them.

use gtk::prelude::*;
use gtk::{cairo, graphene, gsk};

/// A node that looks like `drawing` from 0, 0 to `width`, `height` on the screen of `widget`.
///
/// It is a cairo node and not a texture, which the cairo renderer would copy whole on every frame.
pub(super) fn flatten(
    widget: &gtk::Widget,
    drawing: &gsk::RenderNode,
    (width, height): (i32, i32),
) -> Option<gsk::RenderNode> {
    let scale = widget.scale_factor();
    let image =
        cairo::ImageSurface::create(cairo::Format::ARgb32, width * scale, height * scale).ok()?;
    image.set_device_scale(scale.into(), scale.into());
    drawing.draw(&cairo::Context::new(&image).ok()?);
    let node = gsk::CairoNode::new(&graphene::Rect::new(0.0, 0.0, width as f32, height as f32));
    let cr = node.draw_context();
    cr.set_source_surface(&image, 0.0, 0.0).ok()?;
    cr.paint().ok()?;
    Some(node.upcast())
}
