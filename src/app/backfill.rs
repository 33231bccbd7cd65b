//! The one background pass that fills in what is derived from the history's replays.
//!
//! It runs only while Statistics or Learn is open, so that play never shares the machine with it.

use super::effect::Effects;
use super::history::{Derived, HistoryError, Reply, Request};
use super::task::{Computed, Running};

#[derive(Default)]
pub(super) struct Backfill {
    /// `None` while nobody wants it, or else whether moves are judged too.
    judges: Option<bool>,
    state: State,
}

#[derive(Default)]
enum State {
    #[default]
    Due,
    AtHistory,
    Deriving {
        _task: Running,
    },
    Done,
    Failed(HistoryError),
}

impl Backfill {
    pub(super) fn proceed(&mut self, for_statistics: bool, for_learn: bool, effects: &mut Effects) {
        let judges = (for_statistics || for_learn).then_some(for_learn);
        if std::mem::replace(&mut self.judges, judges) != judges {
            self.start_over();
        }
        if let (Some(judges), State::Due) = (judges, &self.state) {
            self.state = State::AtHistory;
            effects.ask(Request::Unread { judges });
        }
    }

    pub(super) fn take_reply(
        &mut self,
        request: &Request,
        reply: &Result<Reply, HistoryError>,
        effects: &mut Effects,
    ) {
        self.state = match (request, reply) {
            (Request::Unread { .. } | Request::KeepDerived(_), Err(error)) => State::Failed(*error),
            (Request::KeepDerived(_), _) => State::Due,
            (&Request::Unread { judges }, _) if Some(judges) != self.judges => State::Due,
            (_, Ok(Reply::Unread(games))) if games.is_empty() => State::Done,
            (_, Ok(Reply::Unread(games))) => {
                let games = games.clone();
                let _task = effects.run(move |cancel| {
                    Computed::Derived(games.iter().map(|game| game.derive(cancel)).collect())
                });
                State::Deriving { _task }
            }
            (_, Ok(_)) if request.changes_games() => return self.start_over(),
            _ => return,
        };
    }

    pub(super) fn keep(&mut self, games: Vec<Derived>, effects: &mut Effects) {
        self.state = State::AtHistory;
        effects.ask(Request::KeepDerived(games));
    }

    pub(super) fn error(&self) -> Option<HistoryError> {
        match self.state {
            State::Failed(error) => Some(error),
            _ => None,
        }
    }

    fn start_over(&mut self) {
        if !matches!(self.state, State::AtHistory) {
            self.state = State::Due;
        }
    }
}
