//! Why a guess was forced.

use crate::i18n::{tr, trn};
use crate::solver::Necessity;

pub(crate) fn why_forced(necessity: &Necessity) -> Option<String> {
    Some(match necessity {
        Necessity::NoSafeCell => tr!("No cell could be proven safe, so a guess was needed."),
        Necessity::NothingToLearn => tr!(
            "Each safe cell that was left could show only one number, so none would have helped."
        ),
        Necessity::Sealed { cells, mines } => trn!(
            "Its region of {cells} cells is sealed: it holds exactly {n} mine, whatever lies elsewhere, and no number outside it can ever tell where. So the guess had to come.",
            "Its region of {cells} cells is sealed: it holds exactly {n} mines, whatever lies elsewhere, and no number outside it can ever tell where. So the guess had to come.",
            *mines,
            cells = cells.len(),
        ),
        Necessity::Needless | Necessity::Unknown => return None,
    })
}
