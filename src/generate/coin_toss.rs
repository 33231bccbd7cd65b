//! Spots the commonest guesses in a layout without playing it, which halves the cost of rejection.

use super::field::Field;

/// One bit a cell, with a column of border at each end.
#[derive(Clone, Copy)]
struct Row {
    mined: u128,
    safe: u128,
}

impl Row {
    const BORDER: Self = Self { mined: 0, safe: 0 };

    /// Where there will never be a number.
    fn blind(self) -> u128 {
        !self.safe
    }
}

/// Whether the mines of two cells, or of a square of four, could change places unseen.
pub(super) fn has_coin_toss(field: &Field) -> bool {
    let width = field.board.size.width();
    let inside = ((1 << width) - 1) << 1;
    let mut rows = Vec::with_capacity(field.board.size.height() + 3);
    rows.push(Row::BORDER);
    rows.extend(field.mined.chunks(width).map(|cells| {
        let bits = cells.iter().map(|&is_mine| u128::from(is_mine));
        let mined = bits.fold(0, |row, bit| (row | bit) << 1);
        let safe = inside & !mined;
        Row { mined, safe }
    }));
    rows.extend([Row::BORDER; 2]);
    rows.windows(4).any(|rows| {
        let [above, upper, lower, below] = [rows[0], rows[1], rows[2], rows[3]];
        let rising = |row: Row| row.mined & row.safe >> 1;
        let falling = |row: Row| row.safe & row.mined >> 1;
        let either_side = |blind: u128| blind << 1 & blind >> 2;
        let ends = above.blind() & below.blind();
        let across = (rising(upper) | falling(upper))
            & either_side(above.blind() & upper.blind() & lower.blind());
        let down =
            (upper.mined & lower.safe | upper.safe & lower.mined) & (ends & ends << 1 & ends >> 1);
        let square =
            (rising(upper) & falling(lower) | falling(upper) & rising(lower)) & either_side(ends);
        across | down | square != 0
    })
}
