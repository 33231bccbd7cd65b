//! Holds a scrolled window, and asks for the height of its content at the width that it gets.
//! A scrolled window alone asks as if no text wrapped.

use std::cell::Cell;

use gtk::Orientation::Vertical;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Scroller {
        pub(super) window: gtk::ScrolledWindow,
        pub(super) viewport: gtk::Viewport,
        /// What comes into view again when the room changes.
        pub(super) revealed: glib::WeakRef<gtk::Widget>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Scroller {
        const NAME: &str = "MinesweeperScroller";
        type Type = super::Scroller;
        type ParentType = gtk::Widget;
        type Interfaces = (gtk::Buildable,);
    }

    impl ObjectImpl for Scroller {
        fn constructed(&self) {
            self.parent_constructed();
            let window = &self.window;
            window.set_hscrollbar_policy(gtk::PolicyType::Never);
            window.set_overlay_scrolling(false);
            window.set_child(Some(&self.viewport));
            window.set_parent(&*self.obj());
            // Which lines show whole depends on the place.
            let viewport = self.viewport.downgrade();
            let redraw = move |_: &gtk::Adjustment| {
                let content = viewport.upgrade().and_then(|it| it.child());
                content.inspect(WidgetExt::queue_draw);
            };
            window.vadjustment().connect_changed(redraw.clone());
            window.vadjustment().connect_value_changed(redraw);
            let scroller = self.obj();
            window.vadjustment().connect_changed(glib::clone!(
                #[weak]
                scroller,
                move |_| scroller.scroll_to_revealed()
            ));
            // It is a Tab stop only while there is something to scroll to.
            window.set_focusable(false);
            window.vadjustment().connect_changed(glib::clone!(
                #[weak]
                window,
                move |range| window.set_focusable(range.upper() > range.page_size())
            ));
        }

        fn dispose(&self) {
            self.window.unparent();
        }
    }

    impl BuildableImpl for Scroller {
        fn add_child(&self, _: &gtk::Builder, child: &glib::Object, _: Option<&str>) {
            child
                .downcast_ref::<gtk::Widget>()
                .inspect(|child| self.obj().set_child(*child));
        }
    }

    impl WidgetImpl for Scroller {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: gtk::Orientation, width: i32) -> (i32, i32, i32, i32) {
            let least = self.window.measure(orientation, -1).0;
            let content = self.viewport.child().filter(|_| orientation == Vertical);
            let width = width.max(self.obj().width_request());
            let wanted = content.map_or(0, |content| content.measure(Vertical, width).1);
            (least, wanted.max(least), -1, -1)
        }

        /// In GTK 4.8, a scrolled window that cannot have the focus still claims to have taken it.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            match self.window.is_focusable() {
                true => self.window.child_focus(direction),
                false => self.viewport.child_focus(direction),
            }
        }

        fn size_allocate(&self, width: i32, height: i32, baseline: i32) {
            self.window.allocate(width, height, baseline, None);
        }
    }
}

glib::wrapper! {
    pub struct Scroller(ObjectSubclass<imp::Scroller>)
        @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Scroller {
    pub fn set_child(&self, child: &impl IsA<gtk::Widget>) {
        self.imp().viewport.set_child(Some(child));
    }

    pub fn rewind(&self) {
        self.imp().revealed.set(None);
        self.imp().window.vadjustment().set_value(0.0);
    }

    /// Scrolls as little as shows `part`, or else its top.
    pub fn reveal(&self, part: &impl IsA<gtk::Widget>) {
        self.imp().revealed.set(Some(part.as_ref()));
        self.scroll_to_revealed();
    }

    fn scroll_to_revealed(&self) {
        let Some(part) = self.imp().revealed.upgrade() else {
            return;
        };
        // A tick comes before its frame is laid out, and a new scrollbar has it laid out again.
        let ticks_left = Cell::new(4);
        self.add_tick_callback(move |scroller, _| {
            let imp = scroller.imp();
            let bounds = (imp.viewport.child()).and_then(|content| part.compute_bounds(&content));
            let is_wanted = part.is_mapped() && imp.revealed.upgrade().as_ref() == Some(&part);
            if let Some(bounds) = bounds.filter(|_| is_wanted) {
                let (top, bottom) = (bounds.y(), bounds.y() + bounds.height());
                (imp.window.vadjustment()).clamp_page(top.into(), bottom.into());
            }
            ticks_left.update(|left| left - 1);
            (ticks_left.get() > 0).into()
        });
    }
}
