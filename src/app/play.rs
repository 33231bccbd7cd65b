//! From a gesture to a move: dealing, playing, ending, undo and redo.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rand::Rng;

use super::activity::{Activity, Play, Search};
use super::hearing::Input;
use super::ranking::{self, Seed};
use super::work::{Finding, Request, Slow};
use super::{App, Effect, News, Phase, Situation, Transport, Written};
use crate::game::{
    self, Action, Cell, ClickKind, Controls, Gesture, Identity, Layout, Meaning, Move, Record,
    Status,
};
use crate::generate::{self, DealError};
use crate::review::{self, Explanation, Luck};
use crate::solver::Analysis;

impl App {
    pub fn controls(&self) -> Controls {
        Controls {
            before_deal: matches!(self.activity, Activity::Blank(_)),
            flag_mode: self.flag_mode,
            question_marks: self.settings.question_marks,
            left_chords: self.settings.left_click_chords,
            chord_flags: self.settings.chord_flags,
            limits_flags: true,
        }
    }

    pub(super) fn take_gesture(&mut self, gesture: Gesture) {
        let is_main = gesture.is_main();
        if is_main && self.watch().is_some() {
            return self.steer(Transport::TogglePlaying);
        }
        if !self.notice_player() {
            self.holds.player &= !is_main;
            return;
        }
        if !self.is_playable() {
            return;
        }
        match game::interpret(gesture, self.activity.position(), self.controls()) {
            Meaning::Moves(moves) => self.make_moves(&moves),
            Meaning::NoFlagsLeft => self.tell(News::NoFlagsLeft),
            Meaning::Stray(kind) => {
                let is_playing = self.is_playing();
                if let Some(play) = self.activity.play_mut().filter(|_| is_playing) {
                    play.record.game.stray_clicks.count(kind);
                }
            }
        }
    }

    /// A click could change the board.
    pub(super) fn is_playable(&self) -> bool {
        self.watch().is_none() && !self.record().is_some_and(|r| r.game.status().is_over())
    }

    /// The moves of one gesture. The last one says what kind it was.
    pub(super) fn make_moves(&mut self, moves: &[(Action, Cell)]) {
        let Some(&(action, cell)) = moves.last() else {
            return;
        };
        let is_mark = action.click_kind() == ClickKind::Mark;
        match &mut self.activity {
            Activity::Blank(_) => self.deal(cell),
            Activity::Study(_) if !is_mark => self.tell(News::NothingToOpen),
            Activity::Study(position) => {
                for &(action, cell) in moves {
                    let mark = action.mark().filter(|_| position.tile(cell).is_closed());
                    mark.inspect(|&mark| position.set(cell, mark));
                }
                self.follow_move(action, News::Marked);
            }
            Activity::Game(_) => self.submit(Input::Moves(moves.to_vec())),
            Activity::Replay(_) | Activity::Learn(_) => {}
        }
    }

    /// Moves that need no ruling, or have had it.
    pub(super) fn play_moves(&mut self, moves: &[(Action, Cell)]) {
        let (Some(play), Some(&(action, cell))) = (self.activity.play_mut(), moves.last()) else {
            return;
        };
        // It is no longer the game of the player whom its file names.
        (play.record.player, play.record.origin) = (None, None);
        let (time_ms, game) = (play.record.elapsed_ms, &mut play.record.game);
        let make = |&(action, cell): &(Action, Cell)| {
            game.play(Move {
                time_ms,
                action,
                cell,
            })
        };
        let changed: usize = moves.iter().map(make).sum();
        if game.status() != Status::Ready {
            self.record_pointer_on(cell);
        }
        let is_mark = action.click_kind() == ClickKind::Mark;
        match (changed, is_mark) {
            (0, true) => {}
            (0, false) => self.tell(News::Opened(0)),
            (_, true) => self.follow_move(action, News::Marked),
            (_, false) => self.follow_move(action, News::Opened(changed)),
        }
    }

    pub(super) fn undo(&mut self) {
        let in_sight = self.notice_player();
        let Some(play) = self.activity.play_mut().filter(|_| in_sight) else {
            return;
        };
        let record = &mut play.record;
        if record.game.status().is_over() {
            // The ending belongs to the history, and what goes on from here is another game.
            (record.identity, record.finished_at_ms) = (Some(self.dice.random()), None);
            (play.verdict, play.shows_reason, play.standing, play.luck) = Default::default();
            self.effects.push(Effect::StopReveal);
        }
        ranking::mark_undone(record);
        if let Some(undone) = record.game.undo() {
            self.follow_move(undone.action, News::Undone(undone.cell));
        }
    }

    pub(super) fn redo(&mut self) {
        if self.notice_player() {
            self.submit(Input::Redo);
        }
    }

    pub(super) fn play_redo(&mut self) {
        if let Some(play) = self.activity.play_mut()
            && let Some(redone) = play.record.game.redo(play.record.elapsed_ms)
        {
            self.follow_move(redone.action, News::Redone(redone.cell));
        }
    }

    /// The cell that a covered board was dealt round.
    pub(super) fn marked_start(&self) -> Option<Cell> {
        let record = &self.activity.play()?.record;
        record
            .start
            .filter(|_| record.game.status() == Status::Ready)
    }

    fn deal(&mut self, start: Cell) {
        let Activity::Blank(blank) = &mut self.activity else {
            return;
        };
        if let Search::UnderWay { .. } = blank.search {
            return;
        }
        if !matches!(blank.seed, Some(Seed::Chosen(_))) {
            blank.seed = Some(Seed::Random(self.dice.random()));
        }
        let (rules, seed) = (blank.rules, blank.seed.map_or(0, Seed::number));
        let deal = move |cancel: &AtomicBool| generate::deal_by(rules, start, seed, cancel);
        if !rules.dealing.is_no_guess() {
            return self.take_layout(start, deal(&AtomicBool::new(false)));
        }
        blank.search = Search::UnderWay {
            since_ms: self.now.ms,
            _request: Request::new(&mut self.effects, move |cancel| {
                Finding::Layout(start, deal(cancel))
            }),
        };
    }

    pub(super) fn take_layout(&mut self, start: Cell, layout: Result<Layout, DealError>) {
        let Activity::Blank(blank) = &mut self.activity else {
            return;
        };
        match (layout, blank.seed) {
            (Ok(layout), Some(seed)) => {
                self.activity = Activity::game(Record {
                    identity: Some(self.dice.random()),
                    ..ranking::dealt(blank.rules, layout, start, seed)
                });
                self.make_moves(&[(Action::Open, start)]);
            }
            (Err(error), _) => {
                blank.search = Search::Failed(error);
                self.tell(News::Concluded);
            }
            (Ok(_), None) => {}
        }
    }

    /// All that follows from a change to the board.
    fn follow_move(&mut self, action: Action, news: News) {
        self.advice.forget_hint();
        let is_mark = action.click_kind() == ClickKind::Mark;
        let analysis = if is_mark {
            None
        } else {
            self.advice.take_outdated_analysis()
        };
        let ended = |play: &&mut Play| play.record.game.status().is_over();
        let Some(play) = self.activity.play_mut().filter(ended) else {
            return self.tell(news);
        };
        play.record.finished_at_ms = Some(self.now.unix_ms);
        let has_won = play.record.game.status() == Status::Won;
        match ranking::count(&mut play.record) {
            Some(ending) => self.shelf.finish(ending, analysis, &mut self.effects),
            None => self.judge_loss(analysis),
        }
        self.effects.push(Effect::StartReveal);
        self.tell(News::Ended);
        if has_won {
            self.tell(News::Concluded);
        }
    }

    /// For a loss that the history does not get. It has the others judged itself.
    pub(super) fn judge_loss(&mut self, before: Option<Arc<Analysis>>) {
        if let Some(play) = self.activity.play_mut() {
            play.verdict = ask_verdict(&play.record, before, &mut self.effects);
        }
    }

    pub(super) fn take_verdict(&mut self, of: Option<Identity>, verdict: Option<Arc<Explanation>>) {
        self.shelf.take_verdict(of, verdict.clone());
        if let Some(play) = self
            .own_activity()
            .play_mut()
            .filter(|play| play.record.identity == of)
        {
            play.verdict = Slow::Known(verdict);
            if self.waiting.is_none() {
                self.tell(News::Concluded);
            }
        }
    }

    /// A loss has its verdict first, so that two hard positions are never solved at once.
    pub(super) fn ask_for_luck(&mut self) {
        let is_due = |play: &&mut Play| match play.record.game.status() {
            Status::Won => true,
            Status::Lost => play.verdict.known().is_some(),
            Status::Ready | Status::Playing => false,
        };
        if let Some(play) = self.activity.play_mut().filter(is_due)
            && play.luck.is_unasked()
            && play.record.game.can_undo()
            && self.phase != Phase::Closing
        {
            let game = play.record.game.clone();
            play.luck = Slow::asked(&mut self.effects, move |cancel| {
                Finding::Luck(Luck::of(&review::review(&game, cancel).unwrap_or_default()))
            });
        }
    }

    pub(super) fn take_luck(&mut self, luck: Luck) {
        if let Some(play) = self.own_activity().play_mut() {
            play.luck = Slow::Known(luck);
        }
        if let Situation::Over(ending) = self.situation()
            && ending.won
            && ending.luck.is_some()
        {
            self.tell(News::Concluded);
        }
    }

    pub(super) fn take_written(&mut self, written: Written) {
        let given = self.shelf.take_written(&written, self.now.ms);
        let (Some(given), Written::Added(precedent)) = (given, written) else {
            return;
        };
        self.tell(News::HistoryChanged);
        self.read_progress();
        if given.game.status().is_over()
            && let Some(play) = self.own_activity().play_mut()
            && play.record.identity == given.identity
        {
            let standing = ranking::standing(&mut play.record, &precedent);
            play.standing = Some(standing);
            if standing.is_record() && self.waiting.is_none() {
                self.tell(News::Concluded);
            }
        }
    }
}

/// `before` is the analysis of the position before the last move, if there is one already.
pub(super) fn ask_verdict(
    record: &Record,
    before: Option<Arc<Analysis>>,
    effects: &mut Vec<Effect>,
) -> Slow<Option<Arc<Explanation>>> {
    if record.game.status() != Status::Lost {
        return Slow::Known(None);
    }
    let (identity, game) = (record.identity, record.game.clone());
    Slow::asked(effects, move |cancel| {
        Finding::Verdict(
            identity,
            review::explain_loss_from(&game, before.as_deref(), cancel).map(Arc::new),
        )
    })
}
