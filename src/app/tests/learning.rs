//! Lessons, drills and mistakes, with the player's game waiting behind them.

use super::world::World;
use crate::app::history::{DueMistake, HistoryError, Learnt, Reply, Request, StoredSave, Unread};
use crate::app::*;
use crate::coach::{Cause, Lesson, Pattern, Progress, Rating, Schedule};
use crate::game::{Cell, ClickKind, Gesture, SavedGame};
use crate::review::{self, Mistake};

impl World {
    fn learn(&mut self, command: Learn) {
        self.run(Command::Learn(command));
    }

    fn prompt(&self) -> Prompt {
        match self.app.situation() {
            Situation::Exercise(prompt) => prompt,
            other => panic!("{other:?}"),
        }
    }

    /// A covered cell of the exercise whose chance of a mine is as wanted.
    fn cell_with(&self, is_wanted: impl Fn(f64) -> bool) -> Cell {
        let position = self.app.picture().position;
        let analysis = crate::solver::analyze(&position, &false.into()).unwrap();
        let is_it = |&cell: &Cell| {
            position.tile(cell).can_open() && analysis.probability[cell].is_some_and(&is_wanted)
        };
        position.size().cells().find(is_it).unwrap()
    }

    fn open_safe_cell(&mut self) {
        self.click(self.cell_with(|risk| risk == 0.0), ClickKind::Open);
    }

    fn kept(&mut self) -> Vec<Learnt> {
        let kept = |request| match request {
            Request::KeepLearnt(learnt) => Some(learnt),
            _ => None,
        };
        self.requests.drain(..).filter_map(kept).collect()
    }

    fn begin_puzzles(&mut self, progress: Result<Progress, HistoryError>) {
        self.requests.clear();
        self.learn(Learn::Begin(Course::Puzzles));
        let reply = progress.map(|progress| Reply::Progress(progress.into()));
        self.answer(|it| matches!(it, Request::Progress), reply);
    }

    fn offer(&mut self, saved: &SavedGame, mistake: Mistake) {
        let due = DueMistake {
            mistake,
            schedule: Schedule::default(),
            played_at_ms: 0,
            saved: Some(saved.clone()),
        };
        let reply = Ok(Reply::Mistake(Some(due.into())));
        self.answer(|it| matches!(it, Request::DueMistake(_)), reply);
    }
}

/// The game on the board as it would be after opening a proven mine, and that mistake.
fn with_blunder(world: &World) -> (SavedGame, Mistake) {
    let mut saved = world.saved();
    let cell = world.cell_with(|risk| risk == 1.0);
    let action = crate::game::Action::Open;
    saved.game.play(crate::game::Move {
        time_ms: 2000,
        action,
        cell,
    });
    let mistake = review::performance(&saved.game, &false.into())
        .unwrap()
        .mistakes
        .pop();
    (saved, mistake.unwrap())
}

#[test]
fn the_lesson_on_odds_gives_every_covered_cell_its_figure() {
    let mut world = World::new();
    world.learn(Learn::Begin(Course::Lesson(Lesson::Guessing)));
    let looks = world.app.picture().looks;
    let covered = Vec::from_iter(looks.iter().filter(|look| !look.face.is_open()));
    assert_eq!(covered.len(), 26);
    assert!(
        covered
            .iter()
            .all(|look| look.odds.is_some() && !look.quiet)
    );
}

#[test]
fn the_game_waits_with_its_clock_stopped_and_stays_ranked() {
    let mut world = World::new();
    world.begin(2);
    let before = world.saved();
    world.learn(Learn::Overview);
    world.learn(Learn::Begin(Course::Drills(Pattern::OneOne)));
    world.wait(60_000);
    for command in [
        Command::ShowOdds(true),
        Command::Hint { near: 0 },
        Command::Undo,
    ] {
        world.run(command);
    }
    world.open_safe_cell();
    world.run(Command::Escape);
    assert!(world.app.overview().is_some());
    world.run(Command::Escape);
    assert_eq!(world.saved().game, before.game);
    assert!(world.saved().elapsed_ms < before.elapsed_ms + 10);
    assert!(world.machine.history.is_empty() && world.sets_record());
}

#[test]
fn closing_in_an_exercise_keeps_the_game() {
    let mut world = World::new();
    let identity = world.begin(2);
    world.learn(Learn::Overview);
    world.learn(Learn::Begin(Course::Lesson(Lesson::Rules)));
    world.restart();
    assert_eq!(world.saved().identity, identity);
}

#[test]
fn only_the_first_try_of_a_drill_is_scored() {
    let (mut world, pattern) = (World::new(), Pattern::OneTwo);
    let scored = |is_right| vec![Learnt::Drill { pattern, is_right }];
    world.learn(Learn::Begin(Course::Drills(pattern)));
    let first = world.app.picture().position;
    let doubtful = world.cell_with(|risk| risk > 0.0 && risk < 1.0);
    world.click(doubtful, ClickKind::Open);
    assert!(matches!(world.prompt().state, ExerciseState::Wrong(f) if f.cause != Cause::Disproven));
    assert!(world.prompt().marked.contains(&(doubtful, true)));
    world.run(Command::Retry);
    assert_eq!(world.app.picture().position, first);
    world.open_safe_cell();
    assert!(matches!(world.prompt().state, ExerciseState::Solved(_)));
    assert_eq!(world.kept(), scored(false));

    world.learn(Learn::Next);
    assert_ne!(world.app.picture().position, first);
    world.open_safe_cell();
    assert_eq!(
        (world.kept(), world.prompt().number),
        (scored(true), Some(2))
    );

    world.learn(Learn::Next);
    world.run(Command::Hint { near: 0 });
    assert_eq!(
        world.prompt().walkthrough.unwrap().proof().pattern(),
        pattern
    );
    world.open_safe_cell();
    assert_eq!(
        (world.kept(), world.prompt().number),
        (scored(false), Some(3))
    );
}

#[test]
fn a_click_between_two_drills_answers_neither() {
    let mut world = World::new();
    world.learn(Learn::Begin(Course::Drills(Pattern::Hole)));
    let safe = world.cell_with(|risk| risk == 0.0);
    world.send(Command::Learn(Learn::Next));
    world.kept();
    world.run(Command::Gesture(Gesture::on(safe, ClickKind::Open)));
    assert_eq!(
        (world.prompt().state, world.kept()),
        (ExerciseState::Open, vec![])
    );
}

#[test]
fn a_lesson_is_finished_by_its_last_exercise_and_one_from_a_hint_leads_back_to_it() {
    let (mut world, lesson) = (World::new(), Lesson::Pattern(Pattern::OneOne));
    world.begin(0);
    world.run(Command::Hint { near: 0 });
    let hint = world.app.situation();
    world.learn(Learn::Begin(Course::Lesson(lesson)));
    for _ in lesson.stages() {
        assert_eq!(world.kept(), []);
        world.open_safe_cell();
        world.learn(Learn::Next);
    }
    assert_eq!(world.kept(), [Learnt::Lesson(lesson)]);
    assert_eq!(world.app.situation(), hint);
}

#[test]
fn a_mistake_is_held_back_while_its_board_could_still_set_a_record() {
    let mut world = World::new();
    world.begin(0);
    // With the upper rows open, some mine there is proven.
    for safe in world.closed(false).into_iter().filter(|&cell| cell < 48) {
        world.click(safe, ClickKind::Open);
    }
    let (saved, mistake) = with_blunder(&world);
    let come_to_mistake = |world: &mut World| {
        world.begin_puzzles(Ok(Progress::default()));
        world.learn(Learn::Next);
        (world.requests).retain(|it| !matches!(it, Request::KeepLearnt(_)));
        world.offer(&saved, mistake);
    };
    for _on_the_board_and_then_set_aside in 0..2 {
        come_to_mistake(&mut world);
        assert_eq!(world.prompt().subject, Subject::Puzzle);
        let again = world.requests.pop();
        assert!(matches!(again, Some(Request::DueMistake(passed)) if passed == [mistake.position]));
        world.run(Command::NewGame);
    }
    world.run(Command::Restore);
    world.run(Command::Drawn);
    assert!(world.sets_record());
    come_to_mistake(&mut world);
    world.click(mistake.cell, ClickKind::Open);
    assert!(world.prompt().walkthrough.unwrap().proof().is_mine);
    let (position, schedule) = (mistake.position, Schedule::default().after(false, 0));
    assert_eq!(world.kept(), [Learnt::Mistake { position, schedule }]);
}

#[test]
fn a_round_names_patterns_afterwards_keeps_each_rating_and_ends_with_its_result() {
    let mut world = World::new();
    let start = Rating::from_parts((1100.0, 80.0, 0.06)).unwrap();
    world.begin_puzzles(Ok(Progress {
        ratings: vec![(0, start)],
        ..Progress::default()
    }));
    let (mut points, mut missed) = (start.points(), Vec::new());
    for number in 1..=PuzzleRound::LENGTH {
        if [2, 5, 8].contains(&number) {
            let none = Ok(Reply::Mistake(None));
            world.answer(|it| matches!(it, Request::DueMistake(_)), none);
        }
        let asked = world.prompt();
        assert_eq!((asked.number, asked.pattern), (Some(number), None));
        world.wait(2000);
        match number {
            3 => world.run(Command::Hint { near: 0 }),
            _ => world.open_safe_cell(),
        }
        let (told, kept) = (world.prompt(), world.kept());
        let [before, after] = told.rating.unwrap();
        assert!(before == points && (after < before) == (number == 3));
        assert!(
            matches!(kept[..], [Learnt::Drill { pattern, .. }, Learnt::Rating { rating, .. }]
            if Some(pattern) == told.pattern && rating.points() == after)
        );
        missed.extend(told.pattern.filter(|_| number == 3));
        points = after;
        world.wait(60_000);
        world.learn(Learn::Next);
    }
    let round = world.app.overview().unwrap().last_round.unwrap();
    assert_eq!((round.solved(), round.missed()), (9, missed));
    assert_eq!(
        (round.points(), round.time_ms / 1000),
        (Some([1100, points]), 20)
    );
}

#[test]
fn a_skip_is_a_miss_and_a_rating_that_cannot_be_read_is_not_replaced() {
    let mut world = World::new();
    world.begin_puzzles(Err(HistoryError::Locked));
    world.learn(Learn::Next);
    assert!(matches!(
        world.kept()[..],
        [Learnt::Drill {
            is_right: false,
            ..
        }]
    ));
}

#[test]
fn a_lesson_that_a_solution_links_to_leads_back_into_the_round() {
    let (mut world, lesson) = (World::new(), Lesson::Pattern(Pattern::OneOne));
    world.learn(Learn::Begin(Course::Drills(Pattern::OneOne)));
    world.run(Command::Hint { near: 0 });
    world.learn(Learn::Begin(Course::Lesson(lesson)));
    for _ in lesson.stages() {
        world.learn(Learn::Next);
    }
    assert_eq!(world.prompt().number, Some(2));
}

#[test]
fn try_again_takes_only_a_move_at_the_spot_and_leads_back_to_the_loss() {
    let mut world = World::new();
    let again = Command::Learn(Learn::TryAgain);
    let mines = [".*........*.", "............", ".*.........."];
    world.load(&mines, &["............"; 3]);
    world.click(30, ClickKind::Open);
    assert!(!world.app.can(&again));
    world.click(10, ClickKind::Open);
    let lost = world.saved();
    assert!(world.ending().can_try_again);
    world.run(again);
    world.click(13, ClickKind::Open);
    assert_eq!(
        (world.prompt().state, world.kept()),
        (ExerciseState::Open, vec![])
    );
    world.click(10, ClickKind::Mark);
    assert!(matches!(world.kept()[..], [Learnt::Mistake { schedule, .. }] if schedule.streak == 1));
    world.learn(Learn::Next);
    assert_eq!(world.saved(), lost);

    world.load(&["*.", ".."], &["..", ".1"]);
    world.click(0, ClickKind::Open);
    assert!(!world.ending().can_try_again);
}

#[test]
fn games_are_judged_batch_by_batch_and_only_while_learn_is_open() {
    let mut world = World::new();
    world.begin(0);
    let save = StoredSave::of(&world.saved());
    let batch = || {
        Ok(Reply::Unread(vec![Unread {
            game: 7,
            save: save.clone(),
            is_to_be_judged: true,
        }]))
    };
    let is_fetch: fn(&Request) -> bool = |it| matches!(it, Request::Unread { judges: true });
    assert!(world.requests.is_empty());
    world.learn(Learn::Overview);
    world.answer(is_fetch, batch());
    let kept = world.answer(|it| matches!(it, Request::KeepDerived(_)), Ok(Reply::Done));
    let Request::KeepDerived(kept) = kept else {
        unreachable!()
    };
    assert!(kept[0].game == 7 && kept[0].performance.is_some() && kept[0].details.zini.is_some());
    world.run(Command::Escape);
    world.answer(is_fetch, batch());
    assert!(
        world
            .requests
            .iter()
            .all(|it| matches!(it, Request::Progress))
    );
}

#[test]
fn a_click_puzzle_that_runs_out_starts_over_and_its_shown_way_solves_it() {
    let mut world = World::new();
    world.learn(Learn::Overview);
    world.learn(Learn::Begin(Course::Clicks));
    let (asked, [_, clicks]) = (world.prompt(), world.prompt().clicks.unwrap());
    for &(cell, _) in &asked.marked[..clicks] {
        world.click(cell, ClickKind::Open);
    }
    assert!(
        matches!(world.prompt().state, ExerciseState::Wrong(it) if it.cause == Cause::OutOfClicks)
    );
    assert_eq!(world.prompt().marked, asked.marked[clicks..]);
    world.run(Command::Retry);
    assert_eq!(world.prompt(), asked);

    world.run(Command::Hint { near: 0 });
    let shown = world.prompt();
    for &(cell, _) in shown.marked.iter().filter(|it| it.1) {
        world.click(cell, ClickKind::Mark);
    }
    for cell in shown
        .highlighted
        .into_iter()
        .chain(asked.marked.iter().map(|it| it.0))
    {
        if world.prompt().state == ExerciseState::Open {
            let is_target = asked.marked.contains(&(cell, false));
            if !is_target || world.app.picture().position.tile(cell).is_closed() {
                world.click(cell, ClickKind::Open);
            }
        }
    }
    assert!(matches!(world.prompt().state, ExerciseState::Solved(_)));
    (0..PuzzleRound::LENGTH).for_each(|_| world.learn(Learn::Next));
    let round = world.app.overview().unwrap().last_round.unwrap();
    assert_eq!(
        (round.course, round.solved(), world.kept().len()),
        (Course::Clicks, 0, 0)
    );
}
