//! From the model's messages to the player: in a toast, and to a screen reader.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::{Window, files};
use crate::app::{News, RevealSpeed};
use crate::game::Cell;
use crate::i18n::{tr, trn};
use crate::model::Message;
use crate::ui::actions::WindowAction;
use crate::ui::compat::accessible::Announcer;
use crate::ui::sidebar::{gauges, notes};
use crate::ui::toasts::Toasts;
use crate::wording::{boards, guesses};

pub struct Voice {
    window: glib::WeakRef<Window>,
    announcer: Announcer,
}

impl Voice {
    pub(super) fn new(window: &Window) -> Self {
        Self {
            window: window.downgrade(),
            announcer: Announcer::default(),
        }
    }

    pub fn say(&self, text: &str) {
        if let Some(focus) = self
            .window
            .upgrade()
            .and_then(|window| GtkWindowExt::focus(&window))
        {
            self.announcer.say(&focus, text, || ());
        }
    }

    /// Speaks, and gives `widget` the focus.
    pub(super) fn say_on(&self, widget: &gtk::Widget, text: &str) {
        self.announcer.say(widget, text, || _ = widget.grab_focus());
    }

    /// Speaks, and brings a cell into view and under the cursor.
    pub(super) fn say_at(&self, cell: Option<Cell>, text: &str) {
        let grid = self.window.upgrade().map(|window| window.grid().clone());
        let place = cell
            .zip(grid)
            .and_then(|(cell, grid)| Some((cell, grid.button(cell)?, grid)));
        match place {
            Some((cell, button, grid)) => self
                .announcer
                .say(button.upcast_ref(), text, || grid.go_to(cell)),
            None => self.say(text),
        }
    }
}

pub(super) fn report_messages(window: &Window) {
    window.model().connect_message(clone!(
        #[weak]
        window,
        move |message| match message {
            Message::News(news) => report(&window, news.clone()),
            Message::Notice(text) => toast(&window, text, Toasts::warning),
        }
    ));
    window.imp().arrangement.connect_board_width_notify(clone!(
        #[weak]
        window,
        move |arrangement| {
            let imp = window.imp();
            (imp.toasts).follow_width(&imp.board_overlay, arrangement.board_width());
        }
    ));
}

/// Answers in a toast what the player did.
pub(super) fn notify(window: &Window, text: &str) {
    toast(window, text, Toasts::notice);
}

/// Offers the other games of the set whose last one has come onto the board.
pub(super) fn offer_import(window: &Window, text: &str) {
    toast(window, text, |toasts, overlay, text| {
        toasts.offer(overlay, text, &tr!("Import All"), "win.import-set");
    });
}

fn offer_restore(toasts: &Toasts, overlay: &adw::ToastOverlay, text: &str) {
    toasts.offer(overlay, text, &tr!("Restore"), WindowAction::Restore.name());
}

/// A screen reader hears it too. At launch it waits for the layout, which gives it its width.
fn toast(window: &Window, text: &str, show: fn(&Toasts, &adw::ToastOverlay, &str)) {
    let text = text.to_owned();
    let try_to_show = move |window: &Window| {
        let has_room = overlay(window).width() > 0;
        if has_room {
            show(&window.imp().toasts, overlay(window), &text);
            window.voice().say(&text);
        }
        has_room
    };
    if !try_to_show(window) {
        window.add_tick_callback(move |window, _| (!try_to_show(window)).into());
    }
}

/// Toasts show over the board, where they cover no button, unless another page has its place.
fn overlay(window: &Window) -> &adw::ToastOverlay {
    let imp = window.imp();
    match imp.arrangement.get_visible() {
        true => &imp.board_overlay,
        false => &imp.page_overlay,
    }
}

fn report(window: &Window, news: News) {
    let (imp, model, voice) = (window.imp(), window.model(), window.voice());
    let note = || notes::of(model).spoken();
    if let News::NewGame(_) | News::Arrived(_) | News::Watching = news {
        files::stop_loading(window);
    }
    match news {
        News::NewGame(rules) => voice.say(&tr!("New game: {board}", board = boards::rules(rules))),
        News::Arrived(cell) | News::Hinted(cell) => voice.say_at(cell, &note()),
        News::Turned(cell) => {
            let line = model
                .walkthrough()
                .0
                .map(|walkthrough| notes::spoken_line(&walkthrough));
            voice.say_at(cell, &line.unwrap_or_default());
        }
        News::Watching => voice.say(&imp.board_name.label()),
        News::SetAside => toast(window, &tr!("Unfinished game set aside"), offer_restore),
        // The offer would now bring back some other game than the one that it speaks of.
        News::Restored => imp.toasts.withdraw_offer(),
        News::Moved(change) => match (change.cells.len(), change.is_mark()) {
            (0, true) => {}
            (0, false) => voice.say(&tr!("Nothing opened")),
            (_, true) => voice.say(&gauges::counter_name(&model.board_model())),
            (count, false) => {
                imp.toasts.withdraw_offer();
                voice.say(&trn!("Opened {n} cell", "Opened {n} cells", count));
            }
        },
        News::NoFlagsLeft => notify(window, &tr!("No flags left. Remove one first.")),
        News::LuckDecided => notify(window, &guesses::luck_decided()),
        News::NothingToOpen(_) => notify(
            window,
            &tr!("A position does not say where the mines are, so no cell can be opened."),
        ),
        News::Undone(change) => voice.say_at(Some(change.at), &tr!("Move undone")),
        News::Redone(change) => voice.say_at(Some(change.at), &tr!("Move redone")),
        News::MineShown(..) => {}
        News::Ended { .. } => {
            let is_instant = model.settings().0.reveal_speed == RevealSpeed::Instant;
            if is_instant || !window.settings().is_gtk_enable_animations() {
                model.finish_reveal();
            }
        }
        News::Concluded => voice.say(&note()),
        News::Paused(true) => voice.say(&tr!("Paused")),
        News::Paused(false) => voice.say(&tr!("Resumed")),
        News::FlagMode(true) => voice.say(&tr!("Flag mode on")),
        News::FlagMode(false) => voice.say(&tr!("Flag mode off")),
        News::Learn(news) => window.report_learning(news),
        News::Statistics(news) => window.report_statistics(&news),
    }
}
