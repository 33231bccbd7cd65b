//! Exercises on saving clicks: to open the marked cells in the fewest.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

use rand::seq::{IndexedRandom, index};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Exercise, Goal, Marks};
use crate::coach::drill::{plain_mines, play};
use crate::game::{Action, Cell, Game, Layout, Position, Size};

const SIZE: Size = Size::new(8, 7).unwrap();
const MINES: usize = 10;
/// Fewer are no puzzle, and more take long to prove the fewest.
const CLICKS: std::ops::RangeInclusive<usize> = 3..=5;
/// A puzzle has at least this many more cells than clicks.
const LEAST_SAVING: usize = 2;

/// A set of cells, one bit each.
type Cells = u64;

fn bits(cells: impl IntoIterator<Item = Cell>) -> Cells {
    cells.into_iter().fold(0, |set, cell| set | 1 << cell)
}

/// A click that may be made.
struct Click {
    action: Action,
    cell: Cell,
    /// The cells that must be open or flagged first, and those that are afterwards.
    needs: Cells,
    settles: Cells,
}

impl Exercise {
    /// To open `targets` on a board of at most 64 cells. `None` unless no way is shorter than the
    /// best that a player can see, not even one that knows the mines.
    pub(in crate::coach) fn in_fewest_clicks(
        game: Game,
        targets: Vec<Cell>,
        cancel: &AtomicBool,
    ) -> Option<Self> {
        let way = visible_way(&game, &targets)?;
        if shortest(
            &every_click(&game),
            game.position(),
            &targets,
            way.len() - 1,
        )
        .is_some()
        {
            return None;
        }
        let marks = Marks {
            safe: targets,
            ..Marks::default()
        };
        let exercise = Self::new(game, Goal::Clicks(way.len()), marks, None, cancel)?;
        Some(Self { way, ..exercise })
    }

    /// One in which chords pay, but not every flag does. `None` if cancelled.
    pub fn click_puzzle(seed: u64, cancel: &AtomicBool) -> Option<Self> {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        while !cancel.load(Ordering::Relaxed) {
            let game = partly_played(&mut dice);
            let targets = plainly_safe(game.position());
            let is_puzzle = |way: Vec<(Action, Cell)>| {
                let count = |action| way.iter().filter(|click| click.0 == action).count();
                CLICKS.contains(&way.len())
                    && way.len() + LEAST_SAVING <= targets.len()
                    && count(Action::Flag)
                        < bits(plain_mines(game.position())).count_ones() as usize
            };
            if targets.iter().all(|&cell| game.layout().number(cell) > 0)
                && visible_way(&game, &targets).is_some_and(is_puzzle)
                && let Some(exercise) = Self::in_fewest_clicks(game, targets, cancel)
            {
                return Some(exercise);
            }
        }
        None
    }

    /// With the mines to flag and the numbers to chord pointed out.
    pub fn with_way_shown(mut self) -> Self {
        let of =
            |action| Vec::from_iter(self.way.iter().filter(|it| it.0 == action).map(|it| it.1));
        (self.marks.mined, self.marks.numbers) = (of(Action::Flag), of(Action::Chord));
        self
    }

    pub fn clicks_left(&self) -> Option<usize> {
        match self.goal {
            Goal::Clicks(most) => Some(most.saturating_sub(self.clicks)),
            _ => None,
        }
    }
}

/// An opening, and then a few single cells, which leave numbers with many covered neighbours.
fn partly_played(dice: &mut impl Rng) -> Game {
    let mines = bits(index::sample(dice, SIZE.area(), MINES));
    let layout = Layout::new(SIZE, |cell| mines >> cell & 1 == 1);
    let mut cells = Vec::from_iter(
        SIZE.cells()
            .filter(|&it| !layout.is_mine(it) && layout.number(it) == 0),
    );
    let mut game = Game::new(layout);
    for _ in 0..dice.random_range(2..6) {
        play(
            &mut game,
            Action::Open,
            Vec::from_iter(cells.choose(dice).copied()),
        );
        cells = plainly_safe(game.position());
    }
    game
}

/// The covered cells round the numbers that have all their mines among the plain ones.
fn plainly_safe(position: &Position) -> Vec<Cell> {
    let (size, mines) = (position.size(), bits(plain_mines(position)));
    let has_its_mines = |cell| {
        let known = (bits(size.neighbours(cell)) & mines).count_ones();
        position.tile(cell).number().map(u32::from) == Some(known)
    };
    let is_covered = |&cell: &Cell| position.tile(cell).can_open() && mines >> cell & 1 == 0;
    let cells = size.cells().filter(is_covered);
    cells
        .filter(|&cell| size.neighbours(cell).any(has_its_mines))
        .collect()
}

/// It flags only mines that one number shows, and chords only numbers that are open already.
fn visible_way(game: &Game, targets: &[Cell]) -> Option<Vec<(Action, Cell)>> {
    let (position, mines) = (game.position(), plain_mines(game.position()));
    let mut clicks = every_click(game);
    clicks.retain(|click| match click.action {
        Action::Open => targets.contains(&click.cell),
        Action::Flag => mines.contains(&click.cell),
        _ => !position.tile(click.cell).is_closed(),
    });
    // Nobody can count on an opening.
    for click in clicks
        .iter_mut()
        .filter(|click| click.action != Action::Flag)
    {
        let around = position.size().neighbours(click.cell);
        click.settles &= bits(
            around
                .filter(|_| click.action == Action::Chord)
                .chain([click.cell]),
        );
    }
    shortest(&clicks, position, targets, *CLICKS.end()).filter(|way| !way.is_empty())
}

/// All that do not lose. A flag on a safe cell only makes a chord lose.
fn every_click(game: &Game) -> Vec<Click> {
    let (size, layout, position) = (game.size(), game.layout(), game.position());
    let is_covered = |&cell: &Cell| position.tile(cell).can_open();
    let (mut clicks, mut opens) = (Vec::new(), vec![0; size.area()]);
    let mut trial = game.clone();
    for cell in size.cells().filter(is_covered) {
        let action = if layout.is_mine(cell) {
            Action::Flag
        } else {
            Action::Open
        };
        play(&mut trial, action, vec![cell]);
        opens[cell] = bits(trial.changed_by(trial.moves().len() - 1));
        trial.take_back();
        clicks.push(Click {
            action,
            cell,
            needs: 0,
            settles: opens[cell],
        });
    }
    for cell in size.cells().filter(|&cell| !layout.is_mine(cell)) {
        let (mines, safe): (Vec<_>, Vec<_>) =
            size.neighbours(cell).partition(|&it| layout.is_mine(it));
        let settles = safe.iter().fold(0, |set, &near| set | opens[near]);
        let (action, needs) = (Action::Chord, bits(mines) | 1 << cell);
        clicks.extend((settles != 0).then_some(Click {
            action,
            cell,
            needs,
            settles,
        }));
    }
    clicks
}

/// Breadth first, for at most `most` clicks.
fn shortest(
    clicks: &[Click],
    from: &Position,
    targets: &[Cell],
    most: usize,
) -> Option<Vec<(Action, Cell)>> {
    let start = bits(from.size().cells().filter(|&it| !from.tile(it).can_open()));
    let targets = bits(targets.iter().copied());
    let (mut ways, mut seen) = (vec![(start, Vec::new())], HashSet::from([start]));
    for _ in 0..most {
        for (settled, way) in std::mem::take(&mut ways) {
            for click in clicks.iter().filter(|click| click.needs & !settled == 0) {
                let after = settled | click.settles;
                if seen.insert(after) {
                    let way = [&way[..], &[(click.action, click.cell)]].concat();
                    if targets & !after == 0 {
                        return Some(way);
                    }
                    ways.push((after, way));
                }
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::{Cause, Feedback, Lesson};
    use crate::game::{Status, Tile};

    static NEVER: AtomicBool = AtomicBool::new(false);

    fn exercises() -> impl Iterator<Item = Exercise> {
        let stages = Lesson::SavingClicks.stages().into_iter();
        (stages.map(|stage| stage.exercise(99, &NEVER).unwrap()))
            .chain((0..12).map(|seed| Exercise::click_puzzle(seed, &NEVER).unwrap()))
    }

    /// Tries every open, every chord and every flag on a mine under the real rules.
    fn can_clear(
        game: &mut Game,
        targets: &[Cell],
        clicks: usize,
        seen: &mut HashSet<(Cells, usize)>,
    ) -> bool {
        let settled = bits(
            game.size()
                .cells()
                .filter(|&it| game.position().tile(it) != Tile::Covered),
        );
        let is_clear = targets.iter().all(|&it| settled >> it & 1 == 1);
        if is_clear || clicks == 0 || !seen.insert((settled, clicks)) {
            return is_clear;
        }
        game.size().cells().any(|cell| {
            let action = match game.position().tile(cell).number() {
                Some(_) => Action::Chord,
                None if game.layout().is_mine(cell) => Action::Flag,
                None => Action::Open,
            };
            let clears =
                play(game, action, vec![cell]) && can_clear(game, targets, clicks - 1, seen);
            assert_ne!(game.status(), Status::Lost);
            game.take_back();
            clears
        })
    }

    #[test]
    fn an_exhaustive_search_needs_exactly_the_clicks_that_are_asked_for() {
        for exercise in exercises() {
            let (clicks, targets) = (exercise.clicks_left().unwrap(), &exercise.marks.safe);
            let clears = |clicks| {
                can_clear(
                    &mut exercise.game.clone(),
                    targets,
                    clicks,
                    &mut HashSet::new(),
                )
            };
            assert!(!clears(clicks - 1), "{:?}", exercise.position().rows());
            // To search five clicks deep is slow, and the next test plays each way.
            assert!(clicks > 3 || clears(clicks));
        }
    }

    #[test]
    fn the_way_takes_only_moves_that_are_proven_from_the_start() {
        for mut exercise in exercises() {
            let (asked, analysis) = (exercise.asked.clone(), exercise.analysis.clone());
            let mut last = Feedback::Idle;
            for (action, cell) in exercise.way.clone() {
                let (cells, proven) = match action {
                    Action::Flag => (vec![cell], &analysis.mined),
                    Action::Open => (vec![cell], &analysis.safe),
                    _ => (exercise.position().chord_targets(cell), &analysis.safe),
                };
                assert!(cells.iter().all(|it| proven.contains(it)));
                assert_eq!(action == Action::Chord, !asked.tile(cell).is_closed());
                last = exercise.judge(&[(action, cell)]);
            }
            assert!(matches!(last, Feedback::Solved(_)) && exercise.clicks_left() == Some(0));
        }
    }

    #[test]
    fn opening_cell_by_cell_runs_out_of_clicks() {
        let mut exercise = Exercise::click_puzzle(1, &NEVER).unwrap();
        let cells = exercise.marks.safe[..exercise.clicks_left().unwrap()].to_vec();
        let last = cells
            .into_iter()
            .map(|cell| exercise.judge(&[(Action::Open, cell)]))
            .reduce(|_, it| it);
        assert!(matches!(last, Some(Feedback::Wrong(fault)) if fault.cause == Cause::OutOfClicks));
    }
}
