//! From the model's messages to the player: in the panel, and to a screen reader.

use std::cell::{Cell as Slot, RefCell};

use adw::prelude::*;
use glib::clone;

use super::{Window, files};
use crate::app::{Change, Moment, News, RevealSpeed, Situation, Topic};
use crate::game::Cell;
use crate::i18n::tr;
use crate::model::Message;
use crate::ui::actions::WindowAction;
use crate::ui::compat::accessible::Announcer;
use crate::ui::listening::{self, KeyNames};
use crate::ui::sidebar::{gauges, notes};
use crate::wording::{boards, guesses, listening as words, proofs};

pub struct Voice {
    window: glib::WeakRef<Window>,
    announcer: Announcer,
    /// The focus has come to the window, and so will not cut off what is said now.
    has_floor: Slot<bool>,
    has_greeted: Slot<bool>,
    waiting: RefCell<Vec<String>>,
    /// The lines of a win that have been said. Its record and its luck come later.
    said_of_win: RefCell<Vec<String>>,
}

impl Voice {
    pub(super) fn new(window: &Window) -> Self {
        Self {
            window: window.downgrade(),
            announcer: Announcer::default(),
            has_floor: Slot::default(),
            has_greeted: Slot::default(),
            waiting: RefCell::default(),
            said_of_win: RefCell::default(),
        }
    }

    pub(super) fn hold_back(&self) {
        self.has_floor.set(false);
    }

    /// Says what has waited for the focus, and at launch what is on the board.
    pub(super) fn catch_up(&self) {
        self.has_floor.set(true);
        let is_launch = !self.has_greeted.replace(true);
        let window = self.window.upgrade().filter(|_| is_launch);
        let greeting = window.and_then(|window| listening::greeting(window.model()));
        let mut lines = Vec::from_iter(greeting.into_iter().chain(self.waiting.take()));
        lines.dedup();
        self.say(&lines.join("\n"));
    }

    /// For what may happen at launch, or while a chooser or a dialog closes.
    fn say_in_turn(&self, text: &str) {
        match self.has_floor.get() {
            true => self.say(text),
            false => self.waiting.borrow_mut().push(text.to_owned()),
        }
    }

    fn say_once(&self, text: &str) {
        let is_new = |line: &&str| !self.said_of_win.borrow().iter().any(|said| said == line);
        let lines = Vec::from_iter(text.lines().filter(is_new).map(str::to_owned));
        self.say(&lines.join("\n"));
        self.said_of_win.borrow_mut().extend(lines);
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
        let place = cell.zip(self.window.upgrade());
        let place = place
            .and_then(|(cell, window)| Some((cell, window.grid().focus_widget(cell)?, window)));
        match place {
            Some((cell, widget, window)) => {
                let from = window.grid().cursor_cell();
                self.announcer
                    .say(&widget, text, || window.grid().go_to(cell));
                listening::note_jump(&window, from);
            }
            None => self.say(text),
        }
    }
}

pub(super) fn report_messages(window: &Window) {
    window.model().connect_message(clone!(
        #[weak]
        window,
        move |message| match message {
            Message::News(news) => {
                report(&window, news.clone());
                listening::follow(&window, news);
            }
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
    (window.messages()).offer(text, &tr!("Import All"), "win.import-set");
    window.voice().say_in_turn(text);
}

fn speak(window: &Window, text: &str) {
    match window.voice().has_greeted.get() {
        true => window.voice().say(text),
        false => window.voice().say_in_turn(text),
    }
}

impl Window {
    /// Of the lesson on playing by ear.
    pub(in crate::ui) fn give_tip(&self, text: &str) {
        self.messages().notify(text);
        self.voice().say_in_turn(text);
    }
}

/// A game under way has no note to tell of it.
fn arrival(window: &Window) -> String {
    let model = window.model();
    let state = match model.situation().0 {
        Situation::Playing => listening::status(window),
        _ => notes::of(model).spoken(),
    };
    let board = tr!(
        "On the board: {board}",
        board = boards::rules(model.rules().0)
    );
    format!("{board}\n{state}")
}

fn outcome(window: &Window, change: &Change) -> String {
    let board = window.model().board_model();
    match change.cells[..] {
        [] => board.with_picture(|picture| words::refusal(picture, change)),
        // The cell has said what it is now.
        [cell] if change.is_mark() && cell == window.grid().cursor_cell() => {
            gauges::counter_name(&board)
        }
        _ => words::deed(change.action, change.cells.len()),
    }
}

fn replay_step(window: &Window, moment: &Moment) -> String {
    let size = window.model().board_model().size();
    let number = tr!(
        "Move {number} of {total}",
        number = moment.shown,
        total = moment.moves
    );
    let deed = moment.last_move.as_ref().map(|change| {
        format!(
            "{}, {}",
            words::deed(change.action, change.cells.len()),
            proofs::place(size, change.at)
        )
    });
    let end = (moment.status.is_over()).then(|| notes::of(window.model()).title);
    Vec::from_iter([number].into_iter().chain(deed).chain(end)).join("\n")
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
    if let News::Arrived(_) | News::Ended { .. } = news {
        voice.said_of_win.take();
    }
    let deed = |change: &Change| words::deed(change.action, change.cells.len());
    overtake(window, &news);
    match news {
        News::NewGame(rules) => {
            voice.say_in_turn(&tr!("New game: {board}", board = boards::rules(rules)))
        }
        News::Arrived(cell) if voice.has_floor.get() => voice.say_at(cell, &arrival(window)),
        News::Arrived(cell) => {
            voice.say_at(cell, "");
            voice.say_in_turn(&arrival(window));
        }
        News::Returned => voice.say(&arrival(window)),
        News::Hinted(cell) => voice.say_at(cell, &note()),
        News::Turned(cell) => {
            let line = model
                .walkthrough()
                .0
                .map(|walkthrough| notes::spoken_line(&walkthrough));
            voice.say_at(cell, &line.unwrap_or_default());
        }
        News::Watching => voice.say_in_turn(&format!(
            "{}\n{}",
            window.title_of(model.rules().0),
            notes::of(model).text
        )),
        News::SetAside => {
            let text = tr!("Unfinished game set aside");
            (window.messages()).offer(&text, &tr!("Restore"), WindowAction::Restore.name());
            let key = KeyNames::of(&model.settings().0).action(WindowAction::Restore);
            let way_back = tr!("{key} restores it.", key = key);
            voice.say_in_turn(&format!("{text}\n{way_back}"));
        }
        News::Moved(change) => voice.say(&outcome(window, &change)),
        News::NoFlagsLeft => notify(window, &tr!("No flags left. Remove one first.")),
        News::Spared => notify(window, &guesses::spared()),
        News::LuckDecided => insist(window, &guesses::luck_decided()),
        News::NothingToOpen(_) => notify(
            window,
            &tr!("A position does not say where the mines are, so no cell can be opened."),
        ),
        News::Undone(change) => voice.say_at(
            Some(change.at),
            &tr!("Move undone: {what}", what = deed(&change)),
        ),
        News::Redone(change) => voice.say_at(
            Some(change.at),
            &tr!("Move redone: {what}", what = deed(&change)),
        ),
        News::EdgeMet(_) => voice.say(&tr!("Edge")),
        News::CursorMoved(_) | News::MineShown(..) | News::Restored => {}
        News::Ended { .. } => {
            let is_instant = model.settings().0.reveal_speed == RevealSpeed::Instant;
            if is_instant || !window.settings().is_gtk_enable_animations() {
                model.finish_reveal();
            }
        }
        News::Concluded => match model.situation().0 {
            Situation::Over(ending) if ending.won => voice.say_once(&note()),
            Situation::Replay(moment)
                if moment.explanation.is_none() && !matches!(moment.topic, Topic::Plan(_)) =>
            {
                voice.say(&replay_step(window, &moment))
            }
            _ => voice.say(&note()),
        },
        News::Reviewed => voice.say(&note()),
        News::Paused(true) => voice.say(&tr!("Paused")),
        News::Paused(false) => voice.say(&tr!("Resumed")),
        News::FlagMode(true) => voice.say(&tr!("Flag mode on")),
        News::FlagMode(false) => voice.say(&tr!("Flag mode off")),
        News::Learn(news) => window.report_learning(news),
        News::Statistics(news) => window.report_statistics(&news),
    }
}
