//! What a gesture means. This is the only code that reads a click, live or recorded.

use super::{Action, Cell, Click, ClickKind, Position, Pressure, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click(Click),
    /// A key, a tap or a screen reader. These have no second button, so they always chord.
    Activate(Cell),
    LongPress(Cell),
    /// The key that flags. On a number, it flags the neighbours if they must all be mines.
    Flag(Cell),
}

impl Gesture {
    pub fn on(cell: Cell, kind: ClickKind) -> Self {
        let cell = Some(cell);
        Self::Click(Click { kind, cell })
    }

    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Click(click) => click.cell,
            Self::Activate(cell) | Self::LongPress(cell) | Self::Flag(cell) => Some(cell),
        }
    }

    /// The plain press on a cell, by any means.
    pub fn is_main(self) -> bool {
        match self {
            Self::Click(Click { kind, cell }) => kind == ClickKind::Open && cell.is_some(),
            Self::Activate(_) => true,
            Self::LongPress(_) | Self::Flag(_) => false,
        }
    }
}

/// All that a gesture's meaning depends on, beside the position.
#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
    /// The first open will place the mines, so there is nothing to mark yet.
    pub before_deal: bool,
    /// Opening a covered cell and holding it change places.
    pub flag_mode: bool,
    pub question_marks: bool,
    pub left_chords: bool,
    /// A chord on a number that needs all its closed neighbours flags them.
    pub chord_flags: bool,
    /// There are only as many flags as mines.
    pub limits_flags: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Moves(Vec<(Action, Cell)>),
    /// A click beside the board, which only counts.
    Stray(ClickKind),
    NoFlagsLeft,
}

pub fn interpret(gesture: Gesture, position: &Position, controls: Controls) -> Meaning {
    let (kind, swaps) = match gesture {
        Gesture::Click(click) => (click.kind, controls.flag_mode),
        Gesture::Activate(_) => (ClickKind::Open, controls.flag_mode),
        Gesture::LongPress(_) => (ClickKind::Open, !controls.flag_mode),
        Gesture::Flag(_) => (ClickKind::Mark, false),
    };
    let Some(cell) = gesture
        .cell()
        .filter(|cell| position.size().cells().contains(cell))
    else {
        return Meaning::Stray(kind);
    };
    let tile = position.tile(cell);
    let open_chords = controls.left_chords || !matches!(gesture, Gesture::Click(_));
    if let Gesture::Flag(_) = gesture
        && let Some(flags) = flag_neighbours(cell, position, controls)
    {
        return flags;
    }
    let action = match (kind, tile) {
        (ClickKind::Open, _) if controls.before_deal => Action::Open,
        _ if controls.before_deal => return Meaning::Moves(Vec::new()),
        (ClickKind::Chord, _) => return chord(cell, position, controls),
        (ClickKind::Open, Tile::Open(_)) if open_chords => return chord(cell, position, controls),
        (ClickKind::Open, _) if !swaps || !tile.is_closed() => Action::Open,
        (_, Tile::Flag) if controls.question_marks => Action::Question,
        (_, Tile::Flag | Tile::Question) => Action::Unmark,
        (_, Tile::Covered) if controls.limits_flags && position.flags_left() <= 0 => {
            return Meaning::NoFlagsLeft;
        }
        _ => Action::Flag,
    };
    Meaning::Moves(vec![(action, cell)])
}

fn chord(cell: Cell, position: &Position, controls: Controls) -> Meaning {
    let flags = flag_neighbours(cell, position, controls).filter(|_| controls.chord_flags);
    flags.unwrap_or_else(|| Meaning::Moves(vec![(Action::Chord, cell)]))
}

/// `None` unless `cell` is a number that needs all its closed neighbours, and lacks a flag.
fn flag_neighbours(cell: Cell, position: &Position, controls: Controls) -> Option<Meaning> {
    let around = position.size().neighbours(cell);
    let mut closed = Vec::from_iter(around.filter(|&near| position.tile(near).is_closed()));
    let needs_all = position.tile(cell).number().map(usize::from) == Some(closed.len());
    closed.retain(|&near| position.tile(near) != Tile::Flag);
    if !needs_all || closed.is_empty() {
        return None;
    }
    if controls.limits_flags {
        closed.truncate(position.flags_left().try_into().unwrap_or(0));
    }
    if closed.is_empty() {
        return Some(Meaning::NoFlagsLeft);
    }
    Some(Meaning::Moves(
        closed.iter().map(|&near| (Action::Flag, near)).collect(),
    ))
}

/// The cells that look pushed in while buttons are held over `cell`.
pub fn pressed_cells(
    position: &Position,
    cell: Cell,
    pressure: Pressure,
    controls: Controls,
) -> Vec<Cell> {
    let chords = || controls.left_chords && !position.tile(cell).is_closed();
    let mut cells = match pressure {
        Pressure::None => return Vec::new(),
        Pressure::OneCell if !chords() => Vec::new(),
        _ => position.size().neighbours(cell).collect(),
    };
    cells.push(cell);
    cells.retain(|&cell| position.tile(cell).can_open());
    cells
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::position;

    const LIVE: Controls = Controls {
        before_deal: false,
        flag_mode: false,
        question_marks: false,
        left_chords: true,
        chord_flags: false,
        limits_flags: true,
    };

    /// The first letter of the action on a number, a covered cell, a flag and a question mark.
    fn actions(gesture: impl Fn(Cell) -> Gesture, change: fn(&mut Controls)) -> String {
        let mut controls = LIVE;
        change(&mut controls);
        let letter = |cell| match interpret(gesture(cell), &position(2, &["1.F?"]), controls) {
            Meaning::Moves(moves) if moves.is_empty() => "-".into(),
            Meaning::Moves(moves) => format!("{:?}", moves[0].0)[..1].to_owned(),
            other => panic!("{other:?}"),
        };
        (0..4).map(letter).collect()
    }

    #[test]
    fn each_gesture_has_one_meaning_on_each_tile() {
        let open = |cell| Gesture::on(cell, ClickKind::Open);
        let mark = |cell| Gesture::on(cell, ClickKind::Mark);
        assert_eq!(actions(open, |_| ()), "COOO");
        assert_eq!(actions(open, |c| c.left_chords = false), "OOOO");
        assert_eq!(actions(open, |c| c.flag_mode = true), "CFUU");
        assert_eq!(actions(Gesture::LongPress, |_| ()), "CFUU");
        assert_eq!(actions(Gesture::LongPress, |c| c.flag_mode = true), "COOO");
        assert_eq!(actions(mark, |_| ()), "FFUU");
        assert_eq!(actions(mark, |c| c.question_marks = true), "FFQU");
        assert_eq!(actions(mark, |c| c.before_deal = true), "----");
        assert_eq!(
            actions(Gesture::LongPress, |c| c.before_deal = true),
            "OOOO"
        );
    }

    #[test]
    fn only_the_left_button_can_be_told_not_to_chord() {
        let both = |cell| Gesture::on(cell, ClickKind::Chord);
        assert_eq!(actions(both, |c| c.left_chords = false), "CCCC");
        assert_eq!(
            actions(Gesture::Activate, |c| c.left_chords = false),
            "COOO"
        );
        assert_eq!(
            actions(Gesture::LongPress, |c| c.left_chords = false),
            "CFUU"
        );
        assert_eq!(actions(Gesture::Activate, |c| c.flag_mode = true), "CFUU");
    }

    #[test]
    fn a_chord_flags_only_what_its_number_needs_and_only_if_asked() {
        let flagging = Controls {
            chord_flags: true,
            ..LIVE
        };
        let meaning = |mines, rows: &[&str], controls| {
            interpret(
                Gesture::on(0, ClickKind::Chord),
                &position(mines, rows),
                controls,
            )
        };
        let flags = |cells: &[Cell]| {
            Meaning::Moves(cells.iter().map(|&cell| (Action::Flag, cell)).collect())
        };
        let plain = Meaning::Moves(vec![(Action::Chord, 0)]);
        assert_eq!(meaning(3, &["3.", "F?"], flagging), flags(&[1, 3]));
        assert_eq!(meaning(3, &["3.", "F?"], LIVE), plain);
        // Other programs' replays are read with these.
        assert_eq!(meaning(3, &["3.", "F?"], Controls::default()), plain);
        for rows in [["2.", "F."], ["1.", "F."], ["3F", "FF"], ["..", ".."]] {
            assert_eq!(meaning(3, &rows, flagging), plain, "{rows:?}");
        }
        // Wrong flags elsewhere have used up the supply.
        assert_eq!(meaning(3, &["3.F", "..F"], flagging), flags(&[1]));
        assert_eq!(meaning(3, &["3.F", "F.F"], flagging), Meaning::NoFlagsLeft);
    }

    #[test]
    fn the_flag_key_flags_round_a_number_only_if_it_needs_them_all() {
        let meaning = |gesture, rows: &[&str]| interpret(gesture, &position(3, rows), LIVE);
        let flags =
            |cells: &[Cell]| Meaning::Moves(cells.iter().map(|&it| (Action::Flag, it)).collect());
        assert_eq!(meaning(Gesture::Flag(0), &["3.", "F?"]), flags(&[1, 3]));
        assert_eq!(meaning(Gesture::Flag(0), &["2.", "F?"]), flags(&[0]));
        assert_eq!(
            meaning(Gesture::on(0, ClickKind::Mark), &["3.", "F?"]),
            flags(&[0])
        );
        assert_eq!(actions(Gesture::Flag, |c| c.flag_mode = true), "FFUU");
    }

    #[test]
    fn flags_run_out_and_a_click_beside_the_board_only_counts() {
        let meaning = |cell| {
            let gesture = Gesture::on(cell, ClickKind::Mark);
            interpret(gesture, &position(1, &["F."]), LIVE)
        };
        assert_eq!(meaning(1), Meaning::NoFlagsLeft);
        assert_eq!(meaning(2), Meaning::Stray(ClickKind::Mark));
    }

    #[test]
    fn a_chord_presses_the_neighbours_that_it_could_open() {
        let position = position(1, &["F..", "11."]);
        let pressed = |cell, pressure| pressed_cells(&position, cell, pressure, LIVE);
        assert_eq!(pressed(4, Pressure::OneCell), [1, 2, 5]);
        assert_eq!(pressed(2, Pressure::OneCell), [2]);
        assert_eq!(pressed(2, Pressure::Neighbours), [1, 5, 2]);
        assert_eq!(pressed(0, Pressure::OneCell), [0; 0]);
    }
}
