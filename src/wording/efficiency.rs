//! Plans, and where a game’s clicks and time went.

use super::proofs::place;
use crate::game::{ClickKind, Move, Size};
use crate::i18n::{tr, trn};

pub fn plan(clicks: usize, zini: usize) -> String {
    trn!(
        "A plan that knows the mines takes {n} click. ZiNi is {zini}.",
        "A plan that knows the mines takes {n} clicks. ZiNi is {zini}.",
        clicks,
        zini = zini
    )
}

/// One click of a plan.
pub fn click(size: Size, click: Move) -> String {
    let place = place(size, click.cell);
    match click.action.click_kind() {
        ClickKind::Open => tr!("Open {place}", place = place),
        ClickKind::Mark => tr!("Flag {place}", place = place),
        ClickKind::Chord => tr!("Chord on {place}", place = place),
    }
}
