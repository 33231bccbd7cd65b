//! A game under way: one function applies moves, and a log of what each changed takes them back.

use super::{Action, Cell, Clicks, Layout, Move, Position, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Nothing is open yet.
    Ready,
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// A cell whose tile contradicts the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mismatch(pub(crate) Cell);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    layout: Layout,
    /// Where the mines were at first, if they have moved since.
    dealt: Option<Layout>,
    position: Position,
    safe_open: usize,
    exploded: usize,
    moves: Vec<Move>,
    /// Every tile that a move replaced, oldest first.
    log: Vec<(Cell, Tile)>,
    /// Where each move's part of `log` starts.
    log_starts: Vec<usize>,
    /// Moves that can be redone, the next one last.
    undone: Vec<Move>,
    /// Clicks that are counted, but had no cell to act on.
    pub stray_clicks: Clicks,
}

impl Game {
    pub fn new(layout: Layout) -> Self {
        Self {
            position: Position::covered(layout.board()),
            layout,
            dealt: None,
            safe_open: 0,
            exploded: 0,
            moves: Vec::new(),
            log: Vec::new(),
            log_starts: Vec::new(),
            undone: Vec::new(),
            stray_clicks: Clicks::default(),
        }
    }

    /// A game that starts from one tile for each cell, with no moves behind it.
    pub fn from_tiles(layout: Layout, tiles: &[Tile]) -> Result<Self, Mismatch> {
        let mut game = Self::new(layout);
        for cell in game.size().cells() {
            match tiles.get(cell) {
                Some(&tile) if tile.is_closed() || tile == game.uncovered(cell) => {
                    game.put(cell, tile);
                }
                _ => return Err(Mismatch(cell)),
            }
        }
        Ok(game)
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The layout before any mine moved.
    pub fn dealt_layout(&self) -> &Layout {
        self.dealt.as_ref().unwrap_or(&self.layout)
    }

    /// For a game that is read from a file.
    pub fn set_dealt_layout(&mut self, dealt: Layout) {
        self.dealt = Some(dealt).filter(|dealt| *dealt != self.layout);
    }

    /// Puts the mines elsewhere, unless that would change something that is open.
    pub fn move_mines(&mut self, layout: Layout) {
        let fits = layout.board() == self.layout.board()
            && Self::from_tiles(layout.clone(), self.position.tiles()).is_ok();
        if fits {
            let before = std::mem::replace(&mut self.layout, layout);
            let dealt = self.dealt.take().unwrap_or(before);
            self.set_dealt_layout(dealt);
        }
    }

    /// Puts the mines back where they were dealt, if what is open allows it.
    pub fn return_mines(&mut self) {
        if let Some(dealt) = self.dealt.clone() {
            self.move_mines(dealt);
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn size(&self) -> Size {
        self.layout.size()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Puts the moves on another clock, with one time for each.
    pub fn retime(&mut self, times_ms: impl Iterator<Item = u64>) {
        for (played, time_ms) in self.moves.iter_mut().zip(times_ms) {
            played.time_ms = time_ms;
        }
    }

    pub fn status(&self) -> Status {
        if self.exploded > 0 {
            Status::Lost
        } else if self.safe_open == 0 {
            Status::Ready
        } else if self.safe_open + self.layout.board().mines == self.size().area() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// How many moves changed the board.
    pub fn changes(&self) -> usize {
        let has_changed = |&index: &usize| self.changed_by(index).len() > 0;
        (0..self.moves.len()).filter(has_changed).count()
    }

    /// Unknown where the moves do not reach back to a covered board.
    pub fn all_clicks(&self) -> Option<Clicks> {
        let is_whole = self.starting_position().is_untouched();
        is_whole.then(|| self.clicks())
    }

    pub fn clicks(&self) -> Clicks {
        let mut clicks = self.stray_clicks;
        for played in &self.moves {
            clicks.count(played.action.click_kind());
        }
        clicks
    }

    /// The position before the first move.
    pub fn starting_position(&self) -> Position {
        let mut position = self.position.clone();
        for &(cell, tile) in self.log.iter().rev() {
            position.set(cell, tile);
        }
        position
    }

    /// The cells that the move at `index` changed.
    pub fn changed_by(&self, index: usize) -> impl ExactSizeIterator<Item = Cell> {
        let start_of = |index| {
            self.log_starts
                .get(index)
                .copied()
                .unwrap_or(self.log.len())
        };
        self.log[start_of(index)..start_of(index + 1)]
            .iter()
            .map(|&(cell, _)| cell)
    }

    /// Makes a move and returns how many cells it changed. A move that is off the board,
    /// or after the end, is not kept.
    pub fn play(&mut self, next: Move) -> usize {
        let changed = self.apply(next);
        if changed > 0 {
            self.undone.clear();
        }
        changed
    }

    /// Removes the last move, whether or not it changed anything.
    pub fn take_back(&mut self) -> Option<Move> {
        let start = self.log_starts.pop()?;
        for (cell, tile) in self.log.split_off(start).into_iter().rev() {
            self.put(cell, tile);
        }
        self.moves.pop()
    }

    pub fn can_undo(&self) -> bool {
        !self.log.is_empty()
    }

    /// Takes back the last move that changed something, and keeps it for [`Game::redo`].
    pub fn undo(&mut self) -> Option<Move> {
        let last_change = self.log.len().checked_sub(1)?;
        let (was_lost, mut taken) = (self.status() == Status::Lost, None);
        while self.log.len() > last_change {
            taken = self.take_back();
        }
        // A mine that was put under a needless guess could spoil a no-guess board.
        if was_lost {
            self.return_mines();
        }
        self.undone.extend(taken);
        taken
    }

    /// Makes the last undone move again, at the present time.
    pub fn redo(&mut self, time_ms: u64) -> Option<Move> {
        let again = Move {
            time_ms,
            ..self.undone.pop()?
        };
        self.apply(again);
        Some(again)
    }

    /// The moves that can be redone, the next one last.
    pub fn undone(&self) -> &[Move] {
        &self.undone
    }

    pub fn set_undone(&mut self, undone: Vec<Move>) {
        self.undone = undone;
    }

    fn apply(&mut self, next: Move) -> usize {
        if self.status().is_over() || next.cell >= self.size().area() {
            return 0;
        }
        let start = self.log.len();
        self.log_starts.push(start);
        self.moves.push(next);
        match (next.action, next.action.mark()) {
            (_, Some(mark)) => self.mark(next.cell, mark),
            (Action::Chord, _) => self.open(self.position.chord_targets(next.cell)),
            _ => self.open(vec![next.cell]),
        }
        self.log.len() - start
    }

    /// Opens every pending cell, even after a mine, so the order of a chord cannot matter.
    fn open(&mut self, mut pending: Vec<Cell>) {
        while let Some(cell) = pending.pop() {
            if !self.position.tile(cell).can_open() {
                continue;
            }
            let tile = self.uncovered(cell);
            self.change(cell, tile);
            if tile == Tile::Open(0) {
                let around = self.size().neighbours(cell);
                pending.extend(around.filter(|&near| self.position.tile(near).can_open()));
            }
        }
    }

    fn mark(&mut self, cell: Cell, mark: Tile) {
        let tile = self.position.tile(cell);
        if tile.is_closed() && tile != mark {
            self.change(cell, mark);
        }
    }

    fn uncovered(&self, cell: Cell) -> Tile {
        if self.layout.is_mine(cell) {
            Tile::Exploded
        } else {
            Tile::Open(self.layout.number(cell))
        }
    }

    fn change(&mut self, cell: Cell, tile: Tile) {
        self.log.push((cell, self.position.tile(cell)));
        self.put(cell, tile);
    }

    fn put(&mut self, cell: Cell, tile: Tile) {
        match self.position.tile(cell) {
            Tile::Open(_) => self.safe_open -= 1,
            Tile::Exploded => self.exploded -= 1,
            _ => {}
        }
        match tile {
            Tile::Open(_) => self.safe_open += 1,
            Tile::Exploded => self.exploded += 1,
            _ => {}
        }
        self.position.set(cell, tile);
    }
}
