//! An app with a disk and workers of its own, which fail and wait as a test tells them to.

use std::collections::{BTreeMap, VecDeque};

use crate::app::history::{EarlierCopy, HistoryError, Reply, Request, Rivals};
use crate::app::task::Task;
use crate::app::*;
use crate::format::Content;
use crate::game::testing::layout;
use crate::game::{Cell, ClickKind, Game, Gesture, Identity, Life, SavedGame, Tile};

#[derive(Default)]
pub(super) struct Machine {
    pub(super) slots: BTreeMap<Slot, SavedGame>,
    pub(super) history: Vec<SavedGame>,
    /// Whether writing a slot fails, whether emptying one does, and whether the history does.
    pub(super) is_full: bool,
    pub(super) is_read_only: bool,
    pub(super) is_locked: bool,
    pub(super) now: Now,
}

pub(super) struct World {
    pub(super) app: App,
    pub(super) machine: Machine,
    pub(super) news: Vec<News>,
    /// What the history has been asked, other than to add a game or to name the best time.
    pub(super) requests: Vec<Request>,
    pub(super) tasks: VecDeque<Task>,
    pub(super) tasks_started: usize,
    write: Option<Effect>,
}

impl World {
    pub(super) fn new() -> Self {
        Self::on(Machine::default())
    }

    fn on(machine: Machine) -> Self {
        let files = machine.slots.clone().into_iter().collect();
        let mut world = Self {
            app: App::new(Settings::default(), files, machine.now.ms, machine.now),
            machine,
            news: Vec::new(),
            requests: Vec::new(),
            tasks: VecDeque::new(),
            tasks_started: 0,
            write: None,
        };
        world.send(Command::Tick);
        world
    }

    /// Ends the program with no warning, and starts it again.
    pub(super) fn kill(&mut self) {
        *self = Self::on(std::mem::take(&mut self.machine));
    }

    pub(super) fn restart(&mut self) {
        self.run(Command::Close);
        assert!(!self.app.is_busy());
        self.kill();
        self.run(Command::Drawn);
    }

    /// Leaves the work and the write that follow waiting.
    pub(super) fn send(&mut self, command: Command) {
        self.machine.now.ms += 1;
        for effect in self.app.apply(command, self.machine.now) {
            match effect {
                Effect::Tell(news) => self.news.push(news),
                Effect::Write(_) | Effect::Ask(Request::Add(..)) => {
                    assert!(self.write.replace(effect).is_none())
                }
                Effect::Ask(Request::BestTime(_)) => {}
                Effect::Ask(request) => self.requests.push(request),
                Effect::Run(task) => {
                    self.tasks_started += 1;
                    self.tasks.push_back(task);
                }
                _ => {}
            }
        }
    }

    /// Also does all the work and the writes that follow.
    pub(super) fn run(&mut self, command: Command) {
        self.send(command);
        while self.finish_write() || self.finish_task() {}
    }

    /// A command whose event happened this long ago.
    pub(super) fn send_late(&mut self, command: Command, late_ms: u64) {
        self.machine.now.ms -= late_ms + 1;
        self.send(command);
        self.machine.now.ms += late_ms;
    }

    pub(super) fn wait(&mut self, ms: u64) {
        self.machine.now.ms += ms;
        self.send(Command::Tick);
    }

    pub(super) fn finish_task(&mut self) -> bool {
        let answer = self.tasks.pop_front().map(Task::run);
        answer
            .map(|answer| self.send(Command::Answer(answer)))
            .is_some()
    }

    pub(super) fn finish_write(&mut self) -> bool {
        let written = self.write_unseen();
        written.map(|written| self.send(written)).is_some()
    }

    /// Makes the waiting write, and does not tell the app.
    pub(super) fn write_unseen(&mut self) -> Option<Command> {
        let machine = &mut self.machine;
        match self.write.take()? {
            Effect::Write(Write::Game(slot, saved))
                if !machine.is_full && !machine.is_read_only =>
            {
                let mut stored = (*saved).clone();
                if stored.life == Life::Played {
                    stored.life = Life::Resting;
                }
                machine.slots.insert(slot, stored);
            }
            Effect::Write(Write::Remove(slot)) if !machine.is_read_only => {
                drop(machine.slots.remove(&slot))
            }
            Effect::Ask(Request::Add(saved, entry)) => {
                let reply = match machine.is_locked {
                    true => Err(HistoryError::Locked),
                    false => Ok(Reply::Added(machine.add(&saved))),
                };
                return Some(Command::Reply(
                    Request::Add(saved, entry).into(),
                    reply.into(),
                ));
            }
            _ => return Some(Command::Written { is_done: false }),
        }
        Some(Command::Written { is_done: true })
    }

    /// Answers the oldest request that `is_it` picks, and returns that.
    pub(super) fn answer(
        &mut self,
        is_it: fn(&Request) -> bool,
        reply: Result<Reply, HistoryError>,
    ) -> Request {
        let index = self.requests.iter().position(is_it);
        let request = self.requests.remove(index.expect("it was never asked"));
        self.run(Command::Reply(request.clone().into(), reply.into()));
        request
    }

    pub(super) fn saved(&self) -> SavedGame {
        self.app.saved().unwrap().clone()
    }

    pub(super) fn click(&mut self, cell: Cell, kind: ClickKind) {
        self.run(Command::Gesture(Gesture::on(cell, kind)));
    }

    pub(super) fn open(&mut self, content: Content) {
        self.run(Command::Open(Box::new(content)));
        self.run(Command::Drawn);
    }

    pub(super) fn load(&mut self, mines: &[&str], cells: &[&str]) {
        let tiles: Vec<_> = cells
            .concat()
            .chars()
            .filter_map(Tile::from_symbol)
            .collect();
        self.open(Content::Game(SavedGame::new(
            Game::from_tiles(layout(mines), &tiles).unwrap(),
        )));
    }

    /// The closed cells that are mines, or those that are safe.
    pub(super) fn closed(&self, mined: bool) -> Vec<Cell> {
        let Some(SavedGame { game, .. }) = self.app.saved() else {
            return Vec::new();
        };
        let is_wanted = |&cell: &Cell| {
            game.position().tile(cell).is_closed() && game.layout().is_mine(cell) == mined
        };
        game.size().cells().filter(is_wanted).collect()
    }

    /// Starts a ranked game, flags this many mines, and waits until that is kept.
    pub(super) fn begin(&mut self, flags: usize) -> Option<Identity> {
        self.run(Command::Drawn);
        self.run(Command::Choose(
            "16x16/40".parse::<crate::game::Board>().unwrap().into(),
        ));
        self.click(0, ClickKind::Open);
        for mine in self.closed(true).into_iter().take(flags) {
            self.click(mine, ClickKind::Mark);
        }
        self.wait(1000);
        self.run(Command::Tick);
        self.saved().identity
    }

    pub(super) fn win(&mut self) {
        self.run(Command::Resume);
        while let Some(&safe) = self.closed(false).first() {
            self.click(safe, ClickKind::Open);
        }
    }

    pub(super) fn losing_click(&self) -> Command {
        Command::Gesture(Gesture::on(
            *self.closed(true).last().unwrap(),
            ClickKind::Open,
        ))
    }

    pub(super) fn ending(&self) -> Ending {
        match self.app.situation() {
            Situation::Over(ending) => ending,
            other => panic!("{other:?}"),
        }
    }

    pub(super) fn sets_record(&mut self) -> bool {
        self.win();
        self.ending().standing.unwrap().is_record()
    }
}

impl Machine {
    /// As `History::add` does, which has its own tests.
    fn add(&mut self, saved: &SavedGame) -> Rivals {
        assert!(!saved.life.is_abandoned() || ranking::has_progress(saved));
        let entry_of = |saved| ranking::entry(saved, None, 0);
        let index = (self.history.iter()).position(|old| old.identity == saved.identity);
        let earlier = index
            .map(|index| &self.history[index])
            .map(|old| EarlierCopy {
                has_ended: old.game.status().is_over(),
                practice: old.practice,
                entry: Some(entry_of(old)),
            });
        let entry = entry_of(saved);
        if let Some(entry) = earlier.map_or(Some(entry), |it| ranking::admit(entry, it)) {
            let old = index.map(|index| self.history.remove(index).life);
            let old = old.filter(|old| old.is_abandoned() && !entry.outcome.has_ended());
            let stored = SavedGame {
                practice: entry.practice,
                life: old.unwrap_or(saved.life),
                ..saved.clone()
            };
            (self.history).insert(old.and(index).unwrap_or(self.history.len()), stored);
        }
        Rivals {
            earlier,
            ..Rivals::default()
        }
    }

    /// The games that the history counts as abandoned, in its order.
    pub(super) fn abandoned(&self) -> Vec<Option<Identity>> {
        let games = self.history.iter().filter(|game| game.life.is_abandoned());
        games.map(|game| game.identity).collect()
    }

    pub(super) fn copies(&self, identity: Option<Identity>) -> impl Iterator<Item = &SavedGame> {
        (self.slots.values().chain(&self.history)).filter(move |copy| copy.identity == identity)
    }
}
