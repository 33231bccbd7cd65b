//! The statistics: the games of one board, and what can be done with them and with the history.

mod report;
mod series;
mod sheet;
mod summary;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::command::StatisticsCommand;
use super::effect::Effects;
use super::history::{Deleted, Entry, HistoryError, Reply, Request};
use super::mode::{Context, Switch};
use super::news::{News, StatisticsNews};
use super::query::{Query, Selection};
use super::ranking;
use crate::game::{Day, Rules};
use crate::replay::Recording;

pub use report::Report;
pub use series::{Across, Measure, Point, Series, spread};
pub use sheet::{Sheet, View};
pub use summary::Summary;

#[derive(Clone, Debug, PartialEq)]
pub struct StatisticsView {
    /// `None` until the history has answered.
    pub report: Option<Result<Arc<Report>, HistoryError>>,
    /// The chosen view of the overview, over the period of the query.
    pub sheet: Option<Arc<Sheet>>,
    pub query: Query,
    pub games: Selection,
    /// How many older games are still to be read, and why that has stopped.
    pub unread: usize,
    pub unread_error: Option<HistoryError>,
}

/// Long work on the history. There is one at a time, and it goes on when its window closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    pub kind: JobKind,
    /// Both are 0 until the work has been counted.
    pub done: usize,
    pub total: usize,
}

impl Job {
    pub fn share(self) -> f64 {
        self.done as f64 / self.total.max(1) as f64
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobKind {
    Export,
    Import,
    TakeBack,
}

#[derive(Default)]
pub(super) struct Statistics {
    page: Option<Page>,
    /// With the flag that stops it.
    job: Option<(Job, Arc<AtomicBool>)>,
    /// Changes that come while the games are being listed share the next listing.
    is_listing: bool,
    is_stale: bool,
}

/// What lasts as long as the window is open.
struct Page {
    rules: Rules,
    chosen: View,
    view: StatisticsView,
    /// The games that can be brought back, the next one last.
    deleted: Vec<Deleted>,
}

impl Statistics {
    pub(super) fn is_open(&self) -> bool {
        self.page.is_some()
    }

    pub(super) fn view(&self, unread_error: Option<HistoryError>) -> Option<StatisticsView> {
        Some(StatisticsView {
            unread_error,
            ..self.page.as_ref()?.view.clone()
        })
    }

    pub(super) fn job(&self) -> Option<Job> {
        Some(self.job.as_ref()?.0)
    }

    pub(super) fn apply(&mut self, command: StatisticsCommand, context: &mut Context) {
        use StatisticsCommand::*;
        let (effects, today) = (&mut context.effects, context.now.today);
        let name = context.settings.player();
        match (command, &mut self.page) {
            (Show(rules), page) => {
                page.get_or_insert_with(|| Page::new(rules)).rules = rules;
                self.refresh(effects);
            }
            (Refresh, _) => self.refresh(effects),
            (Close, _) => self.page = None,
            (Filter(query), Some(page)) => {
                if std::mem::replace(&mut page.view.query, query).period != query.period {
                    page.sum_up(today);
                }
                page.select(today);
            }
            (Choose(view), Some(page)) => {
                page.chosen = view;
                page.sum_up(today);
            }
            (Undo, Some(page)) => {
                if let Some(deleted) = page.deleted.pop() {
                    effects.ask(Request::PutBack(deleted));
                }
            }
            (Filter(_) | Choose(_) | Undo, None) => {}
            (Claim(answers), _) => effects.ask(Request::Claim(answers)),
            (Watch(game), _) => effects.ask(Request::Watch(game, name)),
            (Retry(game), _) => effects.ask(Request::Retry(game)),
            (Race(game), _) => effects.ask(Request::Race(game, name)),
            (Delete(game), _) => effects.ask(Request::Delete(game)),
            (Save(game, to), _) => effects.ask(Request::Save(game, to, name)),
            (Export(to), _) => {
                self.begin(JobKind::Export, effects, |it| Request::Export(to, name, it))
            }
            (Import(paths), _) => {
                self.begin(JobKind::Import, effects, |it| Request::Import(paths, it));
            }
            (TakeBack(import), _) => {
                self.begin(JobKind::TakeBack, effects, |_| Request::TakeBack(import));
            }
            (Stop, _) => {
                if let Some((_, stop)) = &self.job {
                    stop.store(true, Ordering::Relaxed);
                }
            }
        }
    }

    pub(super) fn take_progress(&mut self, done: usize, total: usize) {
        if let Some((job, _)) = &mut self.job {
            (job.done, job.total) = (done, total);
        }
    }

    pub(super) fn take_reply(
        &mut self,
        request: &Request,
        reply: &Result<Reply, HistoryError>,
        context: &mut Context,
    ) -> Option<Switch> {
        let (effects, today) = (&mut context.effects, context.now.today);
        if let Request::Export(..) | Request::Import(..) | Request::TakeBack(_) = request {
            self.job = None;
        }
        if let Some(news) = news_of(request, reply) {
            effects.tell(News::Statistics(news));
        }
        if let Request::List(_) = request {
            self.is_listing = false;
        }
        let page = self.page.as_mut()?;
        match (request, reply) {
            (Request::List(_), _) if self.is_stale => self.refresh(effects),
            (_, Ok(Reply::Listed(listing))) => {
                page.view.unread = listing.unread;
                page.show(Ok(Report::new(page.rules, listing.clone()).into()), today);
            }
            (Request::List(_), Err(error)) => page.show(Err(*error), today),
            (_, Ok(Reply::Game(saved))) => {
                self.page = None;
                return Some(match request {
                    Request::Retry(_) => Switch::Play(ranking::retried(saved)),
                    Request::Race(..) => Switch::Play(super::race::against(saved)),
                    _ => Switch::Watch(Recording::from_saved(*saved.clone())),
                });
            }
            (_, Ok(Reply::Deleted(deleted))) | (Request::PutBack(deleted), Err(_)) => {
                page.deleted.push(deleted.clone());
            }
            (_, Ok(Reply::Imported(import))) if !import.boards.contains(&page.rules) => {
                page.rules = *import.boards.first().unwrap_or(&page.rules);
            }
            (Request::KeepDerived(games), Ok(_)) if page.view.unread > 0 => {
                page.view.unread = page.view.unread.saturating_sub(games.len());
                if page.view.unread == 0 {
                    self.refresh(effects);
                }
            }
            _ => {}
        }
        if request.changes_games() {
            self.refresh(effects);
        }
        None
    }

    fn refresh(&mut self, effects: &mut Effects) {
        if let Some(page) = &self.page {
            self.is_stale = std::mem::replace(&mut self.is_listing, true);
            if !self.is_stale {
                effects.ask(Request::List(page.rules));
            }
        }
    }

    fn begin(
        &mut self,
        kind: JobKind,
        effects: &mut Effects,
        request: impl FnOnce(Arc<AtomicBool>) -> Request,
    ) {
        if self.job.is_some() {
            return effects.tell(News::Statistics(StatisticsNews::Busy));
        }
        let (done, total, stop) = (0, 0, Arc::<AtomicBool>::default());
        self.job = Some((Job { kind, done, total }, stop.clone()));
        effects.ask(request(stop));
    }
}

impl Page {
    fn new(rules: Rules) -> Self {
        Self {
            rules,
            chosen: View::default(),
            view: StatisticsView {
                report: None,
                sheet: None,
                query: Query::default(),
                games: Selection::default(),
                unread: 0,
                unread_error: None,
            },
            deleted: Vec::new(),
        }
    }

    fn show(&mut self, report: Result<Arc<Report>, HistoryError>, today: Day) {
        self.view.report = Some(report);
        self.sum_up(today);
        self.select(today);
    }

    fn sum_up(&mut self, today: Day) {
        let sheet = |all: &Arc<Vec<_>>| Sheet::new(self.chosen, all, self.view.query.period, today);
        self.view.sheet = self.entries().map(sheet).map(Arc::new);
    }

    fn select(&mut self, today: Day) {
        if let Some(all) = self.entries() {
            self.view.games = self.view.query.run(all, today);
        }
    }

    fn entries(&self) -> Option<&Arc<Vec<Entry>>> {
        Some(&self.view.report.as_ref()?.as_ref().ok()?.listing.entries)
    }
}

fn news_of(request: &Request, reply: &Result<Reply, HistoryError>) -> Option<StatisticsNews> {
    use Request::*;
    Some(match (request, reply) {
        (_, Ok(Reply::Deleted(_))) => StatisticsNews::Deleted,
        (_, Ok(Reply::Wrote(words))) => StatisticsNews::Wrote(words.clone()),
        (_, Ok(Reply::Imported(report))) => StatisticsNews::Imported(report.clone()),
        (_, Ok(Reply::TookBack(import))) => StatisticsNews::TookBack(Ok(*import)),
        (TakeBack(_), Err(error)) => StatisticsNews::TookBack(Err(*error)),
        (PutBack(_), _) => StatisticsNews::PutBack(reply.as_ref().map(drop).map_err(|it| *it)),
        // A second press of Delete came before the row had gone.
        (Delete(_), Err(HistoryError::NoSuchGame)) => return None,
        (Watch(..) | Retry(_) | Race(..) | Delete(_) | Claim(_), Err(error)) => {
            StatisticsNews::Failed(*error)
        }
        _ => return None,
    })
}
