//! Gives older games their figures while the window is open, and says so if that takes a while.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::report::with_history_ticking;
use crate::i18n::{tr, trn};
use crate::storage::history;
use crate::wording;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/a2644375/Minesweeper/ui/statistics-measuring.ui")]
    pub struct Measuring {
        pub(super) has_begun: Cell<bool>,
        pub(super) is_closed: Arc<AtomicBool>,
        #[template_child]
        pub(super) note: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Measuring {
        const NAME: &str = "MinesweeperMeasuring";
        type Type = super::Measuring;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Measuring {}

    impl WidgetImpl for Measuring {
        fn unmap(&self) {
            self.is_closed.store(true, Ordering::Relaxed);
            self.parent_unmap();
        }
    }

    impl BinImpl for Measuring {}
}

glib::wrapper! {
    pub struct Measuring(ObjectSubclass<imp::Measuring>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

impl Measuring {
    /// Starts the work, if there is any, once in the life of the window.
    pub(super) fn ensure(&self, games: usize, on_done: impl FnOnce() + 'static) {
        if games == 0 || self.imp().has_begun.replace(true) {
            return;
        }
        let (left, is_closed) = (
            Arc::new(AtomicUsize::new(games)),
            self.imp().is_closed.clone(),
        );
        let (shown, note) = (left.clone(), self.imp().note.get());
        let on_progress = move |games| {
            left.store(games, Ordering::Relaxed);
            match is_closed.load(Ordering::Relaxed) {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        };
        let on_tick = glib::clone!(
            #[weak]
            note,
            move || {
                note.set_visible(true);
                note.set_label(&trn!(
                    "Reading {n} older game, for the records without flags…",
                    "Reading {n} older games, for the records without flags…",
                    shown.load(Ordering::Relaxed),
                ));
            }
        );
        glib::spawn_future_local(async move {
            let work = |path: &_| history::measure_older_games(path, on_progress);
            let error = with_history_ticking(work, on_tick).await.err();
            note.set_visible(error.is_some());
            if let Some(error) = error {
                note.set_label(&tr!(
                    "Older games are missing from the records without flags: {cause}",
                    cause = wording::history::error(&error),
                ));
            }
            on_done();
        });
    }
}
