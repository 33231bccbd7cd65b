//! Board links of the ZiNi calculators: `…?b=3&m=…`, with five cells to a base-32 digit.

use super::error::{Fault, checked_size};
use super::text::whole_number;
use crate::game::{Layout, Size};

/// `None` if the text is no board link.
pub(super) fn read(text: &str) -> Option<Result<Layout, Fault>> {
    let parameter = |name| {
        text.split(['?', '&', '#'])
            .find_map(|part| part.strip_prefix(name))
    };
    let (board, mines) = (parameter("b=")?, parameter("m=")?);
    Some(read_size(board).and_then(|size| read_mines(mines, size)))
}

fn read_size(board: &str) -> Result<Size, Fault> {
    let sides = match board {
        "1" => Some((9, 9)),
        "2" => Some((16, 16)),
        "3" => Some((30, 16)),
        _ => board
            .split_at_checked(board.len() / 2)
            .filter(|(width, height)| width.len() == height.len())
            .and_then(|(width, height)| whole_number(width).zip(whole_number(height))),
    };
    let (width, height) = sides.ok_or(Fault::Value("b"))?;
    checked_size(width, height)
}

fn read_mines(digits: &str, size: Size) -> Result<Layout, Fault> {
    let needed = size.area().div_ceil(5);
    let values = digits.chars().take(needed).map(|digit| digit.to_digit(32));
    let values: Vec<u32> = values.collect::<Option<_>>().ok_or(Fault::Digit)?;
    Fault::check_length(values.len(), needed)?;
    Ok(Layout::new(size, |cell| {
        values[cell / 5] & (16 >> (cell % 5)) != 0
    }))
}
