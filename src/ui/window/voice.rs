//! From the model's messages to the player: in the panel, and to a screen reader.

use adw::prelude::*;
use glib::clone;

use super::{Window, files};
use crate::app::{News, RevealSpeed};
use crate::game::Cell;
use crate::i18n::{tr, trn};
use crate::model::Message;
use crate::ui::actions::WindowAction;
use crate::ui::compat::accessible::Announcer;
use crate::ui::sidebar::{gauges, notes};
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
            Message::Notice(text) => {
                window.messages().warn(text);
                speak(&window, text);
            }
        }
    ));
}

/// Answers what the player did.
pub(super) fn notify(window: &Window, text: &str) {
    window.messages().notify(text);
    speak(window, text);
}

/// The same for what the player must not miss by playing on.
pub(super) fn insist(window: &Window, text: &str) {
    window.messages().insist(text);
    speak(window, text);
}

/// Offers the other games of the set whose last one has come onto the board.
pub(super) fn offer_import(window: &Window, text: &str) {
    offer(window, text, &tr!("Import All"), "win.import-set");
}

fn offer(window: &Window, text: &str, label: &str, action: &str) {
    window.messages().offer(text, label, action);
    speak(window, text);
}

/// At launch it waits for the first frame, before which nothing has the focus.
fn speak(window: &Window, text: &str) {
    if window.width() > 0 {
        return window.voice().say(text);
    }
    let text = text.to_owned();
    window.add_tick_callback(move |window, _| {
        window.voice().say(&text);
        glib::ControlFlow::Break
    });
}

/// Takes away the messages that `news` has made stale.
fn overtake(window: &Window, news: &News) {
    let (is_step, opens) = match news {
        News::Moved(change) if change.cells.is_empty() => (false, false),
        News::Moved(change) => (true, !change.is_mark()),
        // After a restore, the offer would bring back some other game than the one it speaks of.
        News::Ended { .. } | News::Restored => (true, true),
        News::NewGame(_) | News::Hinted(_) | News::Undone(_) | News::Redone(_) => (true, false),
        _ => (false, false),
    };
    if is_step {
        window.messages().overtake_notice();
    }
    if opens {
        window.messages().withdraw_offer();
    }
}

fn report(window: &Window, news: News) {
    let (model, voice) = (window.model(), window.voice());
    let note = || notes::of(model).spoken();
    if let News::NewGame(_) | News::Arrived(_) | News::Watching = news {
        files::stop_loading(window);
    }
    overtake(window, &news);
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
        News::Watching => voice.say(&window.title_of(model.rules().0)),
        News::SetAside => {
            let text = tr!("Unfinished game set aside");
            offer(window, &text, &tr!("Restore"), WindowAction::Restore.name());
        }
        News::Moved(change) => match (change.cells.len(), change.is_mark()) {
            (0, true) => {}
            (0, false) => voice.say(&tr!("Nothing opened")),
            (_, true) => voice.say(&gauges::counter_name(&model.board_model())),
            (count, false) => {
                voice.say(&trn!("Opened {n} cell", "Opened {n} cells", count));
            }
        },
        News::NoFlagsLeft => notify(window, &tr!("No flags left. Remove one first.")),
        News::LuckDecided => insist(window, &guesses::luck_decided()),
        News::NothingToOpen(_) => notify(
            window,
            &tr!("A position does not say where the mines are, so no cell can be opened."),
        ),
        News::Undone(change) => voice.say_at(Some(change.at), &tr!("Move undone")),
        News::Redone(change) => voice.say_at(Some(change.at), &tr!("Move redone")),
        News::EdgeMet(_) => voice.say(&tr!("Edge")),
        News::CursorMoved(_) | News::MineShown(..) | News::Restored => {}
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
