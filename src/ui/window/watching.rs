//! Replays, which borrow the board while the live game waits, and the statistics that list them.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use crate::i18n::tr;
use crate::model::{Hold, ReplayModel};
use crate::replay::Recording;
use crate::ui::statistics::{Request, StatisticsWindow};
use crate::ui::transport::Transport;
use crate::wording::boards;

pub(super) fn title(replay: &ReplayModel) -> String {
    let recording = replay.recording();
    let board = boards::name(recording.record.game.layout().board());
    match &recording.player {
        Some(player) => tr!("{player}, {board}", player = player, board = board),
        None => tr!("Replay, {board}", board = board),
    }
}

impl Window {
    pub(super) fn review(&self) {
        if let Some(record) = self.game().record() {
            self.watch(Recording::from_record(record));
        }
    }

    pub(super) fn watch(&self, recording: Recording) {
        let imp = self.imp();
        let replay = ReplayModel::new(recording);
        let transport = Transport::new(&replay);
        imp.transport_slot.set_child(Some(&transport));
        if imp.replay.replace(Some(replay.clone())).is_none() {
            self.game().finish_reveal();
            self.game().hold(Hold::Dialog);
        }
        self.notify_watching();
        self.show_board(&replay.board_model());
        replay.connect_changed(clone!(
            #[weak(rename_to = window)]
            self,
            #[weak]
            replay,
            move || {
                let before = window.imp().panel.spoken();
                window.refresh();
                if !replay.is_playing() && window.imp().panel.spoken() != before {
                    window.say_note();
                }
            }
        ));
        replay.set_playing(true);
        transport.focus_slider();
        self.say(&title(&replay));
    }

    pub(super) fn leave_replay(&self) {
        if self.imp().replay.take().is_some() {
            self.show_board(&self.game().board_model());
            self.focus_board();
            self.imp().transport_slot.set_child(gtk::Widget::NONE);
            self.notify_watching();
            self.game().release(Hold::Dialog);
        }
    }

    pub(super) fn with_replay(&self, command: impl FnOnce(&ReplayModel)) {
        self.replay().inspect(command);
    }

    pub(super) fn change_speed(&self, by: i32) {
        if let Some(transport) = self
            .imp()
            .transport_slot
            .child()
            .and_downcast::<Transport>()
        {
            transport.change_speed(by);
        }
    }

    pub(super) fn play_from_here(&self) {
        self.with_replay(|replay| self.play(replay.continuation()));
    }

    pub(super) fn shows_statistics(&self) -> bool {
        self.imp()
            .statistics
            .upgrade()
            .is_some_and(|statistics| statistics.is_visible())
    }

    pub(super) fn show_statistics(&self) {
        let open = self
            .imp()
            .statistics
            .upgrade()
            .filter(|_| self.shows_statistics());
        let statistics = open.unwrap_or_else(|| {
            let on_request = clone!(
                #[weak(rename_to = window)]
                self,
                move |request| {
                    match request {
                        Request::Watch(record) => window.watch(Recording::from_record(record)),
                        Request::Retry(record) => window.play(record.retry()),
                    }
                    // It would stay in front of the board.
                    window
                        .imp()
                        .statistics
                        .upgrade()
                        .inspect(GtkWindowExt::close);
                    window.present();
                }
            );
            let statistics = StatisticsWindow::new(self.upcast_ref(), on_request);
            self.add_closing_keys(statistics.upcast_ref());
            self.imp().statistics.set(Some(&statistics));
            statistics
        });
        let (board, no_guess) = self.game().rules();
        statistics.select(board, no_guess);
        statistics.present();
    }
}
