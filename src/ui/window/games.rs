//! Choosing which game is on the board.

use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use crate::game::{Board, Record};
use crate::i18n::tr;
use crate::model::Deal;
use crate::ui::dialogs;
use crate::wording::boards;

impl Window {
    /// Starts the game that a launch's options ask for.
    pub(in crate::ui) fn start(&self, board: Option<Board>, seed: Option<u64>, no_guess: bool) {
        self.edit_settings(&|settings| {
            settings.board = board.unwrap_or(settings.board);
            settings.no_guess |= no_guess;
        });
        self.notify_no_guess();
        let settings = self.imp().settings.get();
        // A seed gives the same game to everyone, whatever their switch says.
        let no_guess = if seed.is_some() {
            no_guess
        } else {
            settings.no_guess
        };
        self.deal(Deal {
            board: settings.board,
            no_guess,
            seed,
        });
    }

    pub(super) fn new_game(&self) {
        let settings = self.imp().settings.get();
        self.deal(Deal {
            board: settings.board,
            no_guess: settings.no_guess,
            seed: None,
        });
    }

    pub(super) fn choose_board(&self, board: Board) {
        self.edit_settings(&|settings| {
            settings.board = board;
            if board.level().is_none() {
                settings.custom_board = board;
            }
        });
        self.new_game();
    }

    pub(super) fn choose_no_guess(&self, no_guess: bool) {
        self.edit_settings(&|settings| settings.no_guess = no_guess);
        self.new_game();
    }

    pub(super) fn ask_custom_board(&self) {
        let settings = self.imp().settings.get();
        let initial = Some(settings.board).filter(|board| board.level().is_none());
        let start = clone!(
            #[weak(rename_to = window)]
            self,
            move |board| window.choose_board(board)
        );
        self.show_dialog(&dialogs::custom_board(
            initial.unwrap_or(settings.custom_board),
            start,
        ));
    }

    pub(super) fn retry(&self) {
        if let Some(record) = self
            .shown_content()
            .as_ref()
            .and_then(|content| content.record())
        {
            self.play(record.retry());
        }
    }

    /// Puts a game on the board, and goes on with it.
    pub(super) fn play(&self, record: Record) {
        let start = record
            .start
            .filter(|_| record.game.position().is_untouched());
        self.clear_the_way();
        self.hold_until_drawn();
        let layout = record.game.layout().clone();
        self.game().load(record);
        self.keeper().spoil(&layout);
        self.keep_game();
        match start {
            Some(start) => self.say_at(start, &self.imp().panel.spoken()),
            None => self.say_note(),
        }
    }

    /// Ends whatever stands between the player and the next game.
    pub(super) fn clear_the_way(&self) {
        self.stop_loading();
        self.leave_replay();
    }

    fn deal(&self, deal: Deal) {
        self.clear_the_way();
        let name = boards::name_with_rules(deal.board, deal.no_guess);
        self.say(&tr!("New game: {board}", board = name));
        self.game().new_game(deal);
    }
}
