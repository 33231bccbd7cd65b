//! Brings a daily board onto the board: its first attempt, for as long as that has not ended.

use super::Play;
use super::on_board::OnBoard;
use crate::app::calendar::Calendar;
use crate::app::history::Request;
use crate::app::mode::{Context, Mode, Phase};
use crate::app::news::News;
use crate::app::ranking;
use crate::game::{PracticeReason, SavedGame};

impl Play {
    /// `covered` is played only if its day has no attempt to go on with.
    pub(in crate::app) fn open_daily(&mut self, covered: SavedGame, context: &mut Context) {
        let Some(day) = covered.daily.map(|daily| daily.day) else {
            return;
        };
        context.effects.ask(Request::Days);
        if self.saved().and_then(SavedGame::counts_for) == Some(day) && !self.is_over() {
            self.uncover();
            self.holds.player &= context.phase == Phase::Launching;
            return self.tell_arrival(context);
        }
        if !context.kept.bring_forward(day) {
            return self.begin(covered, context);
        }
        // Unlike Restore, this makes the game on the board the next to come back.
        let by_launch = context.phase == Phase::Launching;
        let is_set_aside = (context.kept).set_aside(self.saved(), by_launch, context.now);
        self.on_board = OnBoard::blank(covered.rules, None);
        context.kept.bring_forward(day);
        self.restore(context);
        if is_set_aside {
            context.effects.tell(News::SetAside);
        }
    }

    /// A game never waits for the history, which may say only later that its day has a result.
    pub(in crate::app) fn follow_calendar(&mut self, calendar: &Calendar) {
        let is_over = self.is_over();
        if let Some(saved) = self.on_board.round_mut().map(|round| &mut round.saved)
            && let Some(daily) = saved.daily.filter(|_| !is_over)
            && calendar.result(daily.day).is_some()
            && ranking::repeated(saved.daily) != saved.daily
        {
            saved.daily = ranking::repeated(saved.daily);
            saved.practice.add(PracticeReason::Retried);
        }
    }
}
