//! The statistics: records, the choice of the listed games, and what is done with them.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::world::World;
use crate::app::history::*;
use crate::app::period::Period;
use crate::app::query::*;
use crate::app::ranking::{Category, Records};
use crate::app::statistics::{JobKind, Measure, Sheet, Summary, View};
use crate::app::*;
use crate::format::Content;
use crate::game::{Day, Figure, PracticeReason, Rules, Score};

/// A win from a time, a 3BV, a number of clicks, and whether it had no flags.
fn wins(games: &[(u64, usize, u64, bool)]) -> Vec<Entry> {
    let win = |(id, &(elapsed_ms, bbbv, clicks, no_flags))| Entry {
        id,
        no_flags: Some(no_flags),
        score: Score {
            elapsed_ms,
            bbbv,
            bbbv_solved: bbbv,
            clicks: Some(clicks),
        },
        finished_at_ms: 0,
        rules: Rules::default(),
        outcome: Outcome::Won,
        practice: Default::default(),
        unbroken: None,
        imported_at_ms: None,
        player: None,
        is_own: true,
    };
    (0..).zip(games).map(win).collect()
}

impl World {
    fn statistics(&mut self, command: StatisticsCommand) {
        self.run(Command::Statistics(command));
    }

    /// Answers a listing with this many wins. Returns the rules that it was for.
    fn list(&mut self, games: usize) -> Rules {
        self.list_these(wins(&vec![(1000, 2, 2, true); games]))
    }

    fn list_these(&mut self, entries: Vec<Entry>) -> Rules {
        let listing = Listing {
            entries: Arc::new(entries),
            ..Listing::default()
        };
        match self.answer(
            |it| matches!(it, Request::List(_)),
            Ok(Reply::Listed(listing)),
        ) {
            Request::List(rules) => rules,
            other => panic!("{other:?}"),
        }
    }

    fn sheet(&mut self, view: View) -> Arc<Sheet> {
        self.statistics(StatisticsCommand::Choose(view));
        self.app.statistics().unwrap().sheet.unwrap()
    }

    /// The ids of the games in a plot, from left to right.
    fn plotted(&mut self, view: View) -> Vec<GameId> {
        match &*self.sheet(view) {
            Sheet::Plot(it) => it.points.iter().map(|it| it.entry.unwrap().id).collect(),
            other => panic!("{other:?}"),
        }
    }

    fn listed(&self) -> usize {
        self.app.statistics().unwrap().games.count()
    }
}

fn opened() -> World {
    let mut world = World::new();
    world.statistics(StatisticsCommand::Show(Rules::default()));
    world.list(3);
    world
}

fn expert() -> Rules {
    "expert".parse::<crate::game::Board>().unwrap().into()
}

#[test]
fn each_figure_has_its_records_with_and_without_flags() {
    let mut games = wins(&[
        (1000, 2, 20, false),
        (5000, 50, 100, false),
        (9000, 30, 10, false),
        (2000, 2, 20, true),
        (6000, 30, 100, true),
        (9000, 30, 30, true),
        (0, 1, 1, true),
        (1, 90, 1, true),
        (1, 90, 1, true),
    ]);
    games[7].practice.add(PracticeReason::Helped);
    games[8].imported_at_ms = Some(1);
    let summary = Summary::of(&games);
    let holders = |records: &Records| Category::ALL.map(|category| records.best(category)[0].id);
    assert_eq!(holders(&summary.records), [0, 1, 2, 3, 4, 5]);
    assert_eq!(holders(&summary.imported_records), [8; 6]);
    assert_eq!((summary.games, summary.first_click_wins), (8, 1));
}

#[test]
fn a_query_sorts_wins_first_and_filters_on_what_the_list_shows() {
    let mut games = wins(&[
        (10_000, 20, 40, true),
        (5001, 10, 10, false),
        (1000, 30, 60, true),
        (500, 40, 1, true),
        (20_000, 20, 25, true),
    ]);
    games[2].outcome = Outcome::Lost(None);
    games[3].outcome = Outcome::Abandoned;
    games[4].imported_at_ms = Some(1);
    (games[4].player, games[4].is_own) = (Some(7), false);
    let run = |change: &dyn Fn(&mut Query)| {
        let mut query = Query {
            results: Results::All,
            ..Query::default()
        };
        change(&mut query);
        Vec::from_iter(
            query
                .run(&games.clone().into(), Day::default())
                .iter()
                .map(|game| game.id),
        )
    };
    for (order, places) in [
        (Order::Newest, [4, 3, 2, 1, 0]),
        (Order::Oldest, [0, 1, 2, 3, 4]),
        (Order::Lowest(Figure::Time), [1, 0, 4, 3, 2]),
        (Order::Highest(Figure::Speed), [0, 1, 4, 2, 3]),
        (Order::Highest(Figure::Efficiency), [1, 4, 0, 2, 3]),
        (Order::Highest(Figure::Bbbv), [2, 0, 4, 1, 3]),
    ] {
        assert_eq!(run(&|query| query.order = order), places, "{order:?}");
    }
    assert_eq!(run(&|query| query.results = Results::Abandoned), [3]);
    assert_eq!(run(&|query| *query = Query::default()), [4, 2, 1, 0]);
    assert_eq!(run(&|query| query.whose = Some(Whose::Own)), [3, 2, 1, 0]);
    assert_eq!(run(&|query| query.whose = Some(Whose::Others)), [4]);
    assert_eq!(run(&|query| query.whose = Some(Whose::Named(7))), [4]);
    assert!(run(&|query| query.whose = Some(Whose::Named(8))).is_empty());
    assert_eq!(run(&|query| query.flags = Some(Flags::Without)), [4, 2, 0]);
    assert_eq!(run(&|query| query.origin = Some(Origin::Imported)), [4]);
    assert_eq!(run(&|query| query.bounds[1].least = Some(2.0)), [2, 1, 0]);
    assert_eq!(run(&|query| query.bounds[2].most = Some(50.0)), [2, 0]);
}

#[test]
fn a_listing_for_a_board_that_was_left_meanwhile_is_never_shown() {
    let mut world = opened();
    world.statistics(StatisticsCommand::Refresh);
    world.statistics(StatisticsCommand::Show(expert()));
    assert_eq!((world.list(7), world.listed()), (Rules::default(), 3));
    assert_eq!((world.list(1), world.listed()), (expert(), 1));
}

#[test]
fn a_game_that_ends_shows_in_the_open_statistics_under_their_filter() {
    let mut world = opened();
    let results = Results::Lost;
    world.statistics(StatisticsCommand::Filter(Query {
        results,
        ..Query::default()
    }));
    world.begin(0);
    world.win();
    world.list(4);
    assert_eq!(world.listed(), 0);
    world.statistics(StatisticsCommand::Filter(Query::default()));
    assert_eq!(world.listed(), 4);
}

#[test]
fn deleted_games_come_back_last_first_and_one_that_fails_can_be_tried_again() {
    let mut world = opened();
    for entry in wins(&[(1, 1, 1, true); 2]) {
        world.statistics(StatisticsCommand::Delete(entry.id));
        let deleted = Deleted {
            entry,
            save: StoredSave(None),
        };
        world.answer(
            |it| matches!(it, Request::Delete(_)),
            Ok(Reply::Deleted(deleted)),
        );
    }
    let done = || Ok(Reply::Done);
    for (id, reply) in [(1, Err(HistoryError::Locked)), (1, done()), (0, done())] {
        world.statistics(StatisticsCommand::Undo);
        let asked = world.answer(|it| matches!(it, Request::PutBack(_)), reply);
        assert!(matches!(asked, Request::PutBack(deleted) if deleted.entry.id == id));
    }
    world.statistics(StatisticsCommand::Undo);
    assert!(!world.app.is_busy());
}

#[test]
fn a_stored_game_is_watched_or_retried_on_the_board_and_the_statistics_close() {
    for command in [StatisticsCommand::Watch(1), StatisticsCommand::Retry(1)] {
        let is_watch = matches!(command, StatisticsCommand::Watch(_));
        let mut world = opened();
        world.begin(0);
        world.win();
        let game = Ok(Reply::Game(world.saved().into()));
        world.statistics(command);
        world.answer(
            |it| matches!(it, Request::Watch(1, _) | Request::Retry(1)),
            game,
        );
        assert_eq!(
            (world.app.watch().is_some(), world.app.statistics()),
            (is_watch, None)
        );
        assert_eq!(ranking::is_ranked(world.saved().practice), is_watch);
    }
}

#[test]
fn the_program_waits_for_every_write_that_was_asked_for() {
    use StatisticsCommand::{Delete, Export, Import, Save};
    for command in [
        Export("a".into()),
        Save(1, "a".into()),
        Import(Vec::new()),
        Delete(1),
    ] {
        let mut world = opened();
        world.requests.clear();
        world.statistics(command);
        world.run(Command::Close);
        assert!(world.app.is_busy());
        world.answer(|_| true, Ok(Reply::Wrote(Err("full".into()))));
        assert!(!world.app.is_busy());
        assert!(matches!(world.news.last(), Some(News::Statistics(news)) if news.is_failure()));
    }
}

#[test]
fn an_import_shows_its_progress_can_be_stopped_and_turns_to_its_board() {
    let mut world = opened();
    world.statistics(StatisticsCommand::Import(Vec::new()));
    world.statistics(StatisticsCommand::Export("a".into()));
    assert_eq!(
        world.news.pop(),
        Some(News::Statistics(StatisticsNews::Busy))
    );
    world.run(Command::Progress { done: 1, total: 4 });
    let job = world.app.job().unwrap();
    assert_eq!((job.kind, job.share()), (JobKind::Import, 0.25));
    world.statistics(StatisticsCommand::Stop);
    let report = ImportReport {
        boards: vec![expert()],
        ..ImportReport::default()
    };
    let asked = world.answer(
        |it| matches!(it, Request::Import(..)),
        Ok(Reply::Imported(report.into())),
    );
    assert!(matches!(asked, Request::Import(_, stop) if stop.load(Ordering::Relaxed)));
    assert_eq!((world.app.job(), world.list(0)), (None, expert()));
}

#[test]
fn the_win_rate_is_of_finished_games() {
    let mut games = wins(&[(1000, 2, 2, true); 45]);
    (games[3..].iter_mut()).for_each(|game| game.outcome = Outcome::Abandoned);
    (games[3..11].iter_mut()).for_each(|game| game.outcome = Outcome::Lost(None));
    let summary = Summary::of(&games);
    assert_eq!((summary.games, summary.abandoned), (11, 34));
    assert_eq!(summary.win_rate(), Some(3.0 / 11.0));
    assert_eq!(Summary::of(&games[11..]).win_rate(), None);
}

#[test]
fn each_view_shows_the_users_own_games_of_the_chosen_dates() {
    const DAY_MS: i64 = 86_400_000;
    let mut games = wins(&[
        (9000, 30, 30, false),
        (5000, 20, 40, false),
        (1000, 20, 5, true),
        (2000, 20, 5, true),
        (7000, 30, 20, true),
        (5000, 20, 40, true),
        (4000, 10, 40, false),
    ]);
    for (game, day) in games.iter_mut().zip([1, 2, 3, 4, 10, 11, 12]) {
        game.finished_at_ms = day * DAY_MS;
    }
    games[1].imported_at_ms = Some(1);
    (games[2].imported_at_ms, games[2].is_own) = (Some(1), false);
    games[3].practice.add(PracticeReason::Helped);
    let mut world = World::new();
    world.statistics(StatisticsCommand::Show(Rules::default()));
    world.list_these(games);
    let progressions = Category::ALL.map(View::Progression);
    assert_eq!(
        world.plotted(View::Wins(Measure::Efficiency)),
        [0, 1, 3, 4, 5, 6]
    );
    assert_eq!(world.plotted(progressions[0]), [0, 1, 6]);
    assert_eq!(world.plotted(progressions[2]), [0, 4]);
    assert_eq!(world.plotted(progressions[3]), [4, 5]);
    assert_eq!(world.plotted(View::Bbbv), [6, 1, 4]);

    world.statistics(StatisticsCommand::Filter(Query {
        period: Period::Between(Some(Day::local(10 * DAY_MS)), None),
        ..Query::default()
    }));
    assert_eq!(
        (world.plotted(View::Bbbv), world.listed()),
        (vec![6, 5, 4], 3)
    );
    assert_eq!(world.plotted(progressions[0]), [6]);
    assert!(matches!(&*world.sheet(View::Summary), Sheet::Summary { all, .. } if all.games == 3));
}

#[test]
fn the_users_name_goes_on_their_own_games_and_on_no_other() {
    let player = |world: &World| world.app.content().unwrap().player().map(str::to_owned);
    let mut world = World::new();
    world.begin(0);
    world.win();
    assert_eq!(player(&world), None);
    let nameless = world.saved();
    world.run(Command::Configure(Box::new(Settings {
        name: " Ada\n".into(),
        ..world.app.settings().clone()
    })));
    assert_eq!(player(&world).unwrap(), "Ada");
    world.run(Command::Review);
    assert_eq!(player(&world).unwrap(), "Ada");
    world.run(Command::Open(Content::Game(nameless.clone()).into()));
    assert_eq!(player(&world), None);

    world.statistics(StatisticsCommand::Show(Rules::default()));
    world.list(1);
    world.statistics(StatisticsCommand::Watch(0));
    let is_signed = |it: &_| matches!(it, Request::Watch(0, Some(name)) if name == "Ada");
    world.answer(is_signed, Ok(Reply::Game(nameless.into())));
}
