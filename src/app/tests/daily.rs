//! The daily board: one attempt counts, whatever comes between.

use super::world::World;
use crate::app::history::{Reply, Request};
use crate::app::kept_games::MOST_GAMES;
use crate::app::ranking::DayResult;
use crate::app::*;
use crate::game::PracticeReason::{Daily, Helped, Retried, Undone};
use crate::game::{Attempt, ClickKind, Day, Practice, Status};

/// Counted from a Monday.
fn day(index: i32) -> Day {
    Day::new(2026, 12, 28).unwrap().plus(index).unwrap()
}

impl World {
    fn on_monday() -> Self {
        let mut world = Self::new();
        world.run(Command::Drawn);
        world.go_to_day(0);
        world
    }

    fn go_to_day(&mut self, index: i32) {
        self.machine.now.today = day(index);
        self.run(Command::Tick);
    }

    /// Opens the board, and then lets the history answer.
    fn open_day(&mut self, index: i32) {
        self.run(Command::Daily(ranking::daily(day(index)).into()));
        self.run(Command::Drawn);
        // Of two results for a day, the history keeps the first.
        let results = self.machine.history.iter().rev().filter_map(DayResult::of);
        let reply = Ok(Reply::Days(results.collect()));
        self.answer(|request| matches!(request, Request::Days), reply);
    }

    fn begin_day(&mut self, index: i32) {
        self.open_day(index);
        self.run(self.losing_click());
    }

    fn day_result(&self, index: i32) -> DayResult {
        self.app.calendar().result(day(index)).unwrap()
    }

    fn streak(&self) -> usize {
        self.app.calendar().streak().len()
    }
}

#[test]
fn any_first_click_opens_the_start_and_a_win_sets_no_record() {
    let mut world = World::on_monday();
    world.open_day(0);
    assert!(!world.app.can(&Command::Retry));
    world.run(world.losing_click());
    let saved = world.saved();
    assert_eq!(Some(saved.game.moves()[0].cell), saved.start);
    assert_eq!(saved.game.status(), Status::Playing);
    world.wait(5000);
    assert!(!world.sets_record());
    let result = world.day_result(0);
    assert!(result.is_won() && !result.is_late && result.elapsed_ms >= 5000);
    assert_eq!(result.practice, Daily.into());
    assert_eq!(world.app.chosen_rules(), Settings::default().rules());
}

#[test]
fn the_first_attempt_comes_back_after_one_click_whatever_took_its_place() {
    let interruptions: [fn(&mut World); 7] = [
        World::restart,
        World::kill,
        |world| world.run(Command::NewGame),
        |world| world.run(Command::Retry),
        |world| world.run(Command::Learn(Learn::Overview)),
        |world| world.begin_day(-7),
        |world| (0..MOST_GAMES + 2).for_each(|_| _ = world.begin(12)),
    ];
    for interrupt in interruptions {
        let mut world = World::on_monday();
        world.begin_day(0);
        let first = world.saved();
        interrupt(&mut world);
        assert_eq!(world.app.calendar().state(day(0)), DayState::Unfinished);
        world.open_day(0);
        let back = world.saved();
        assert_eq!((back.identity, back.game), (first.identity, first.game));
        world.win();
        assert!(world.day_result(0).is_won());
    }
}

#[test]
fn going_back_to_an_attempt_sets_the_other_game_aside() {
    let mut world = World::on_monday();
    world.begin_day(0);
    let other = world.begin(3);
    world.open_day(0);
    assert_eq!(world.news.last(), Some(&News::SetAside));
    world.run(Command::Restore);
    assert_eq!(world.saved().identity, other);
}

#[test]
fn help_undo_and_a_retry_show_in_the_result() {
    let mut world = World::on_monday();
    world.begin_day(0);
    world.run(Command::Hint { near: 0 });
    world.click(world.closed(true)[0], ClickKind::Mark);
    world.run(Command::Undo);
    world.run(Command::Retry);
    world.run(Command::Drawn);
    world.win();
    assert_eq!(world.app.calendar().state(day(0)), DayState::Unfinished);
    world.open_day(0);
    world.win();
    let all = Practice::from_iter([Daily, Helped, Undone, Retried]);
    assert_eq!(world.day_result(0).practice, all);
}

#[test]
fn a_loss_stays_the_result_even_if_the_history_is_locked_at_the_time() {
    for is_locked in [false, true] {
        let mut world = World::on_monday();
        world.machine.is_locked = is_locked;
        world.begin_day(0);
        world.run(world.losing_click());
        let loss = world.day_result(0);
        assert!((1..100).contains(&loss.cleared));
        world.run(Command::Undo);
        assert_eq!(world.app.daily().unwrap().attempt, Attempt::Repeat);
        world.win();
        world.kill();
        world.open_day(0);
        assert_eq!(world.app.daily().unwrap().attempt, Attempt::Repeat);
        world.win();
        assert_eq!((world.day_result(0), world.streak()), (loss, 1));
    }
}

#[test]
fn a_saved_attempt_is_no_attempt_when_it_is_loaded() {
    let mut world = World::on_monday();
    world.begin_day(0);
    world.open(world.app.content().unwrap());
    world.win();
    assert_eq!(world.app.calendar().state(day(0)), DayState::Unfinished);
}

#[test]
fn the_first_move_settles_what_is_late_and_no_clock_loses_a_result() {
    let mut world = World::on_monday();
    world.begin_day(0);
    assert!(!world.app.calendar().streak_waits);
    world.go_to_day(1);
    assert!(world.app.calendar().streak_waits);
    world.win();
    assert_eq!((world.day_result(0).is_late, world.streak()), (false, 1));
    world.open_day(1);
    world.win();

    world.go_to_day(0);
    let calendar = world.app.calendar();
    assert_eq!((calendar.last_day(), world.streak()), (day(1), 2));
    assert!(calendar.can_play(day(1)) && !calendar.can_play(day(2)));

    world.go_to_day(2);
    world.open_day(2);
    assert_eq!(world.streak(), 2);
    world.go_to_day(3);
    world.win();
    assert_eq!((world.day_result(2).is_late, world.streak()), (true, 0));
    world.open_day(3);
    world.win();
    assert_eq!(world.streak(), 1);
}
