//! What shows a supposition to be false.

use super::count::MineCount;
use super::pair::starves;
use super::sheet::Sheet;
use crate::game::Cell;

#[derive(Clone, Debug)]
pub(super) enum Breach {
    Number(Cell),
    /// The second needs more than the first allows.
    Pair([Cell; 2]),
    /// These numbers need more mines than are left, or cannot hold them.
    Count(Vec<Cell>),
}

impl Breach {
    pub(super) fn holds(&self, sheet: &Sheet) -> bool {
        match self {
            Self::Number(at) => sheet.is_broken(*at),
            Self::Pair([lesser, greater]) => {
                (sheet.doubtful(*lesser).zip(sheet.doubtful(*greater)))
                    .is_some_and(|(lesser, greater)| starves(&lesser, &greater))
            }
            Self::Count(numbers) => {
                MineCount::of(sheet, numbers).is_some_and(|all| all.is_broken())
            }
        }
    }

    pub(super) fn numbers(&self) -> Vec<Cell> {
        match self {
            Self::Number(at) => vec![*at],
            Self::Pair(numbers) => numbers.to_vec(),
            Self::Count(numbers) => numbers.clone(),
        }
    }

    pub(super) fn counts(&self) -> bool {
        matches!(self, Self::Count(_))
    }
}
