//! The welcome, the keys and the lesson for a player who listens. Each names the keys in force.

use super::EarKey;
use crate::app::keys::Keymap;
use crate::app::listening::{Tip, Tutor};
use crate::app::{Command, LearnNews, News, Settings};
use crate::i18n::tr;
use crate::ui::actions::WindowAction;
use crate::ui::board::BoardKey;
use crate::ui::keyboard::{self, Control};
use crate::ui::window::{Window, files};

pub struct KeyNames(Keymap<Control>);

impl KeyNames {
    pub fn of(settings: &Settings) -> Self {
        Self(keyboard::keymap(settings))
    }

    fn name(&self, control: Control) -> String {
        keyboard::first_key(&self.0, control).unwrap_or_else(|| {
            tr!(
                "the key that you give to “{action}”",
                action = control.label()
            )
        })
    }

    fn ear(&self, key: EarKey) -> String {
        self.name(Control::Ear(key))
    }

    pub(in crate::ui) fn action(&self, action: WindowAction) -> String {
        self.name(Control::Window(action))
    }

    pub fn open(&self) -> String {
        self.name(Control::Board(BoardKey::Open))
    }

    pub fn welcome(&self) -> String {
        tr!(
            "Welcome to Minesweeper. Open every cell that hides no mine. Press {lesson} for a short lesson on playing by ear, {help} for the rules and keys, or {open} to start. {sound} switches sound on. {again} says this again.",
            lesson = self.action(WindowAction::EarLesson),
            help = self.action(WindowAction::Help),
            open = self.open(),
            sound = self.action(WindowAction::Sound),
            again = self.ear(EarKey::Note),
        )
    }

    /// For How to Play, a line at a time.
    pub fn summary(&self) -> [String; 3] {
        [
            tr!(
                "{news} goes to a number, which says how many mines it still needs. If it needs all its covered neighbours, {flag} flags them. If it needs none, {open} opens them.",
                news = self.ear(EarKey::NextNews),
                flag = self.action(WindowAction::Flag),
                open = self.open(),
            ),
            tr!(
                "{near} reads the neighbours, {row} the row, {last} the last move, and {status} what is left. {back} goes back from a jump.",
                near = self.ear(EarKey::ClosedNeighbours),
                row = self.ear(EarKey::Row),
                last = self.ear(EarKey::LastMove),
                status = self.ear(EarKey::Status),
                back = self.ear(EarKey::GoBack),
            ),
            tr!(
                "The keypad’s 1 to 9 read one neighbour each, which Ctrl opens and Alt flags. {braille} shows the row in braille. {keys} lists every key.",
                braille = self.ear(EarKey::BrailleRow),
                keys = self.action(WindowAction::Shortcuts),
            ),
        ]
    }

    fn tip(&self, tip: Tip) -> String {
        let (news, open) = (self.ear(EarKey::NextNews), self.open());
        match tip {
            Tip::Start => tr!(
                "Three of these 20 cells hide a mine. You win by opening the others. {again} repeats a tip. Press {open} to open the first cell.",
                again = self.ear(EarKey::Note),
                open = open,
            ),
            Tip::Opened => tr!(
                "Each number counts the mines in the eight cells round it. Press {news} to go to one.",
                news = news,
            ),
            Tip::NeedsAll => tr!(
                "“Needs all” means that every covered neighbour is a mine. {near} says where they are. Press {flag} to flag them.",
                near = self.ear(EarKey::ClosedNeighbours),
                flag = self.action(WindowAction::Flag),
            ),
            Tip::Flagged => tr!(
                "A flag changes what the numbers round it need. Press {news} for the nearest one with news.",
                news = news,
            ),
            Tip::NeedsNone => tr!(
                "“Needs none” means that its mines are flagged, so its other neighbours are safe. Press {open} to open them.",
                open = open,
            ),
            Tip::NeedsSome => tr!(
                "This number does not tell yet which of its covered neighbours are mines. Press {news} to go on.",
                news = news,
            ),
            Tip::GoOn => tr!(
                "Go on with {news} until you win. The arrows move by one cell, {row} reads the row, and {status} says what is left.",
                news = news,
                row = self.ear(EarKey::Row),
                status = self.ear(EarKey::Status),
            ),
            Tip::Lost => tr!(
                "Press {undo} to take that move back.",
                undo = self.action(WindowAction::Undo)
            ),
            Tip::Won => tr!(
                "That is the whole lesson. {game} starts a game. For boards that need no more than this, press {menu}, and choose No Guessing and Easy. On others, {hint} gives a hint.",
                game = self.action(WindowAction::NewGame),
                menu = self.action(WindowAction::BoardMenu),
                hint = self.action(WindowAction::Hint),
            ),
        }
    }
}

pub fn begin_lesson(window: &Window) {
    files::stop_loading(window);
    window.listening().tutor.replace(Some(Tutor::default()));
    window.model().send(Command::EarLesson);
}

pub(super) fn last_tip(window: &Window) -> Option<String> {
    let tip = window.listening().tutor.borrow().as_ref()?.last_tip()?;
    Some(KeyNames::of(&window.model().settings().0).tip(tip))
}

pub(super) fn follow(window: &Window, news: &News) {
    let (slot, board) = (&window.listening().tutor, window.model().board_model());
    let Some(mut tutor) = slot.take() else {
        return;
    };
    let is_left = match news {
        News::Arrived(_) => tutor.last_tip().is_some() || !board.with_picture(Tutor::is_at_start),
        News::NewGame(_) | News::Watching | News::Learn(LearnNews::Asked(_)) => true,
        _ => false,
    };
    if is_left {
        return;
    }
    let tip = board.with_picture(|picture| tutor.advise(news, picture));
    slot.replace(Some(tutor));
    if let Some(text) = tip.and_then(|_| last_tip(window)) {
        window.give_tip(&text);
    }
}
