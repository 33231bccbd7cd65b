//! What is on the board, and the commands that put something else there.

use std::sync::Arc;

use rand::Rng;

use super::advice::Advice;
use super::learn::Learning;
use super::ranking::{self, Seed, Sight, Standing};
use super::work::{Request, Slow};
use super::{App, Effect, News, Phase, Transport, Watch};
use crate::format::Content;
use crate::game::{Board, Dealing, Guesses, Position, Record, Rules};
use crate::generate::DealError;
use crate::replay::Recording;
use crate::review::{Explanation, Luck};

/// A deal that takes longer than this is worth a word.
const SLOW_DEAL_MS: u64 = 200;

pub(super) enum Activity {
    /// Before the first open there is no layout.
    Blank(Blank),
    Game(Box<Play>),
    /// A position that has no layout, for its odds and hints.
    Study(Position),
    Replay(Box<Watch>),
    /// A lesson or a drill, or the overview from which they are chosen.
    Learn(Box<Learning>),
}

pub(super) struct Blank {
    pub(super) rules: Rules,
    /// Drawn at the first open, unless the player chose it.
    pub(super) seed: Option<Seed>,
    pub(super) covered: Position,
    pub(super) search: Search,
}

/// For a layout that needs no guess.
pub(super) enum Search {
    Unasked,
    UnderWay { since_ms: u64, _request: Request },
    Failed(DealError),
}

impl Blank {
    pub(super) fn slow_at(&self) -> Option<u64> {
        match self.search {
            Search::UnderWay { since_ms, .. } => Some(since_ms + SLOW_DEAL_MS),
            _ => None,
        }
    }
}

pub(super) struct Play {
    pub(super) record: Record,
    pub(super) verdict: Slow<Option<Arc<Explanation>>>,
    pub(super) shows_reason: bool,
    /// Known once the history has taken the game.
    pub(super) standing: Option<Standing>,
    /// Asked for once the game has ended.
    pub(super) luck: Slow<Luck>,
}

impl Activity {
    pub(super) fn blank(rules: Rules, seed: Option<Seed>) -> Self {
        Self::Blank(Blank {
            rules,
            seed,
            covered: Position::covered(rules.board),
            search: Search::Unasked,
        })
    }

    pub(super) fn game(record: Record) -> Self {
        Self::Game(Box::new(Play {
            record,
            verdict: Slow::Unasked,
            shows_reason: false,
            standing: None,
            luck: Slow::Unasked,
        }))
    }

    pub(super) fn play(&self) -> Option<&Play> {
        match self {
            Self::Game(play) => Some(play),
            _ => None,
        }
    }

    pub(super) fn play_mut(&mut self) -> Option<&mut Play> {
        match self {
            Self::Game(play) => Some(play),
            _ => None,
        }
    }

    pub(super) fn record(&self) -> Option<&Record> {
        match self {
            Self::Game(play) => Some(&play.record),
            Self::Replay(watch) => Some(&watch.recording().record),
            Self::Blank(_) | Self::Study(_) | Self::Learn(_) => None,
        }
    }

    pub(super) fn position(&self) -> &Position {
        match self {
            Self::Blank(blank) => &blank.covered,
            Self::Game(play) => play.record.game.position(),
            Self::Study(position) => position,
            Self::Learn(learning) => learning.position(),
            Self::Replay(watch) => watch.game().position(),
        }
    }

    pub(super) fn rules(&self) -> Rules {
        match (self, self.record()) {
            (Self::Blank(blank), _) => blank.rules,
            (_, Some(record)) => record.rules,
            (_, None) => self.position().board().into(),
        }
    }

    pub(super) fn content(&self) -> Option<Content> {
        match self {
            Self::Blank(_) | Self::Learn(_) => None,
            Self::Game(play) => Some(Content::Game(play.record.clone())),
            Self::Study(position) => Some(Content::Position(position.clone())),
            Self::Replay(watch) => Some(Content::Replay(watch.recording().clone())),
        }
    }

    pub(super) fn sight(&self) -> Option<Sight<'_>> {
        match self {
            Self::Blank(_) | Self::Learn(_) => None,
            Self::Game(play) => Some(Sight::Board(&play.record)),
            Self::Study(position) => Some(Sight::Position(position)),
            Self::Replay(watch) => Some(Sight::Replay(&watch.recording().record)),
        }
    }
}

impl App {
    pub(super) fn new_game(&mut self, rules: Rules, seed: Option<Seed>) {
        self.tell(News::NewGame(rules));
        self.replace(Activity::blank(rules, seed));
    }

    pub(super) fn choose(&mut self, mut rules: Rules) {
        // The rules may be those of a file, which can hold a board that is never dealt.
        if !rules.board.can_be_dealt() {
            rules.board = self.settings.board;
        }
        self.configure(self.settings.with_rules(rules));
        self.new_game(rules, None);
    }

    pub(super) fn start(
        &mut self,
        board: Option<Board>,
        dealing: Dealing,
        guesses: Option<Guesses>,
        seed: Option<u64>,
    ) {
        let board = board.unwrap_or(self.settings.board);
        let remembered = Rules {
            board,
            dealing: match dealing {
                Dealing::Ordinary => self.settings.rules().dealing,
                asked => asked,
            },
            guesses: guesses.unwrap_or(self.settings.guesses),
        };
        self.configure(self.settings.with_rules(remembered));
        let asked = Rules {
            board,
            dealing,
            guesses: guesses.unwrap_or_default(),
        };
        match seed {
            // A seed gives the same game to everyone, whatever their settings say.
            Some(seed) => self.new_game(asked, Some(Seed::Chosen(seed))),
            None => self.new_game(remembered, None),
        }
    }

    pub(super) fn open(&mut self, content: Content) {
        match content {
            Content::Game(record) => self.play_anew(Some(ranking::loaded(record))),
            Content::Position(position) => self.arrive(Activity::Study(position)),
            Content::Replay(recording) => self.start_replay(recording),
        }
    }

    /// Puts a game on the board as a new one, whatever it is a copy of.
    pub(super) fn play_anew(&mut self, record: Option<Record>) {
        if let Some(record) = record {
            let identity = Some(self.dice.random());
            self.arrive(Activity::game(Record { identity, ..record }));
        }
    }

    pub(super) fn restore(&mut self) {
        let own = self.waiting.as_ref().unwrap_or(&self.activity).play();
        if let Some(record) = self.shelf.swap(own.map(|play| &play.record)) {
            self.tell(News::Restored);
            self.show(Activity::game(record));
            self.tell_arrival();
        }
    }

    pub(super) fn review(&mut self) {
        if let Some(record) = self.record() {
            self.start_replay(Recording::from_record(record.clone()));
        }
        if let Activity::Replay(watch) = &mut self.activity {
            watch.stop_before_loss();
        }
    }

    pub(super) fn steer(&mut self, transport: Transport) {
        if let Activity::Replay(watch) = &mut self.activity
            && watch.steer(transport)
        {
            self.tell(News::Concluded);
        }
    }

    pub(super) fn escape(&mut self) {
        if let Some(own) = self.waiting.take() {
            self.activity = own;
            return;
        }
        self.advice.forget_hint();
        self.stop_waiting();
    }

    /// For an ending to be shown, or for a deal.
    pub(super) fn stop_waiting(&mut self) {
        self.effects.push(Effect::StopReveal);
        if let Activity::Blank(blank) = &mut self.activity {
            blank.search = Search::Unasked;
        }
    }

    fn start_replay(&mut self, recording: Recording) {
        if self.waiting.is_none() {
            self.escape();
        }
        let replay = Activity::Replay(Box::new(Watch::new(recording, &mut self.effects)));
        let before = std::mem::replace(&mut self.activity, replay);
        let own = self.waiting.get_or_insert(before);
        if let Some(sight) = self.activity.sight() {
            if let Some(play) = own.play_mut()
                && let Some(reason) = sight.gives_away(&play.record)
            {
                play.record.practice.add(reason);
            }
            self.shelf.expose(sight);
        }
        self.tell(News::Watching);
    }

    fn arrive(&mut self, activity: Activity) {
        self.replace(activity);
        self.tell_arrival();
    }

    fn tell_arrival(&mut self) {
        self.holds.drawing = true;
        self.judge_loss(None);
        self.tell(News::Arrived(self.marked_start()));
    }

    fn replace(&mut self, activity: Activity) {
        let own = self.waiting.as_ref().unwrap_or(&self.activity).play();
        let by_launch = self.phase == Phase::Launching;
        if self
            .shelf
            .set_aside(own.map(|play| &play.record), by_launch)
        {
            self.tell(News::SetAside);
        }
        self.show(activity);
    }

    /// The game that was on the board must be with the shelf by now.
    fn show(&mut self, activity: Activity) {
        // Odds never carry over, or they would make the next game practice unasked.
        self.advice = Advice::default();
        self.advice
            .show_odds(matches!(activity, Activity::Study(_)));
        (self.holds.player, self.holds.focus) = (false, false);
        self.effects.push(Effect::StopReveal);
        self.waiting = None;
        self.activity = activity;
        if let Some(sight) = self.activity.sight() {
            self.shelf.expose(sight);
        }
    }
}
