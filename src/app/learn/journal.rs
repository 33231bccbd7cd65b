//! What Learn asks of the history, and the judging of the games in it.
//!
//! Games are judged only while Learn is open, so that play never shares the machine with it.

use std::sync::Arc;

use super::{Coming, Found, LearnNews, Learning, Subject};
use crate::app::work::{Finding, Request};
use crate::app::{App, Effect, News};
use crate::coach::{Lesson, Pattern, Progress, Schedule};
use crate::game::Record;
use crate::review::{self, Mistake, Performance};

#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    ReadProgress,
    /// A few of the finished games that have not been judged, the latest first.
    FetchGames,
    /// The next mistake that is due, other than those in these positions.
    FetchMistake(Vec<i64>),
    Keep(Entry),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Lesson(Lesson),
    Drill {
        pattern: Pattern,
        is_right: bool,
    },
    Mistake {
        position: i64,
        schedule: Schedule,
    },
    /// By the id of each game.
    Findings(Vec<(i64, Performance)>),
}

#[derive(Clone, Debug)]
pub enum Reply {
    Progress(Progress),
    /// With their ids. A game whose replay is damaged has no record.
    Games(Vec<(i64, Option<Record>)>),
    /// The findings are kept, and this is the progress with them.
    Judged(Progress),
    Mistake(Option<Box<DueMistake>>),
    Failed(String),
}

#[derive(Clone, Debug)]
pub struct DueMistake {
    pub mistake: Mistake,
    pub schedule: Schedule,
    /// Since 1970, in UTC.
    pub played_at_ms: i64,
    pub record: Option<Record>,
}

pub(super) enum Judging {
    Idle,
    Fetching,
    Running { _request: Request },
    Keeping,
}

impl Learning {
    pub(super) fn fetch_mistake(&mut self, effects: &mut Vec<Effect>) {
        let mut passed = self.passed.clone();
        // Its new schedule may not be written yet.
        if let Some(Subject::Mistake { position, .. }) = self.attempt.as_ref().map(|a| a.subject) {
            passed.push(position);
        }
        self.coming = Coming::FromHistory;
        effects.push(Effect::Consult(Errand::FetchMistake(passed)));
    }

    pub(super) fn keep_findings(
        &mut self,
        games: Vec<(i64, Performance)>,
        effects: &mut Vec<Effect>,
    ) {
        self.judging = Judging::Keeping;
        effects.push(Effect::Consult(Errand::Keep(Entry::Findings(games))));
    }

    fn take_progress(&mut self, progress: Progress, effects: &mut Vec<Effect>) {
        let may_judge = self.has_overview && self.trouble.is_none();
        if may_judge && progress.judged < progress.games && matches!(self.judging, Judging::Idle) {
            self.judging = Judging::Fetching;
            effects.push(Effect::Consult(Errand::FetchGames));
        }
        self.progress = Some(Arc::new(progress));
    }

    fn judge(&mut self, games: Vec<(i64, Option<Record>)>, effects: &mut Vec<Effect>) {
        let _request = Request::new(effects, move |cancel| {
            let judge = |(id, record): (i64, Option<Record>)| {
                let findings = record.and_then(|record| review::performance(&record.game, cancel));
                (id, findings.unwrap_or_default())
            };
            Finding::Learn(Found::Games(games.into_iter().map(judge).collect()))
        });
        self.judging = Judging::Running { _request };
    }
}

impl App {
    /// Also gives a history that has failed another try.
    pub(in crate::app) fn read_progress(&mut self) -> Option<()> {
        let (learning, effects) = self.learning_mut()?;
        learning.trouble = None;
        effects.push(Effect::Consult(Errand::ReadProgress));
        Some(())
    }

    pub(super) fn take_reply(&mut self, reply: Reply) -> Option<()> {
        let (learning, effects) = self.learning_mut()?;
        let awaits_mistake = matches!(learning.coming, Coming::FromHistory);
        match reply {
            Reply::Progress(progress) => learning.take_progress(progress, effects),
            Reply::Judged(progress) => {
                learning.judging = Judging::Idle;
                learning.take_progress(progress, effects);
            }
            Reply::Games(_) if !matches!(learning.judging, Judging::Fetching) => {}
            Reply::Games(games) if games.is_empty() => learning.judging = Judging::Idle,
            Reply::Games(games) => learning.judge(games, effects),
            Reply::Mistake(_) if !awaits_mistake => {}
            Reply::Mistake(Some(due)) => self.ask_mistake(*due)?,
            Reply::Mistake(None) => {
                self.show_overview();
                self.tell(News::Learn(LearnNews::NoMistakeLeft));
            }
            Reply::Failed(words) => {
                (learning.trouble, learning.judging) = (Some(words), Judging::Idle);
                if awaits_mistake {
                    (learning.attempt, learning.coming) = Default::default();
                }
            }
        }
        Some(())
    }
}
