//! The numbers or letters above a grid's columns and beside its rows.

use super::signs::{is_separator, symbols};
use crate::format::text::whole_number;
use crate::game::Size;

/// No corner of a board can start 0 1 2 3 or 1 2 3 4, so that many in a line must be labels.
const UNMISTAKABLE: usize = 4;
/// The value of the label A, out of reach of the numbers.
const FIRST_LETTER: usize = 1000;

/// Each with the number of its line.
type Rows<'a> = [(usize, &'a str)];

/// Takes the labels off. Without a `size`, only those that cannot be cells.
pub(super) fn strip(rows: &mut Vec<(usize, &str)>, size: Option<Size>) {
    let columns = rows.first().and_then(|&(_, row)| column_count(row));
    let columns = columns.filter(|&count| match size {
        Some(size) => {
            count == size.width() && (rows.len() > size.height() || count >= UNMISTAKABLE)
        }
        None => count >= UNMISTAKABLE || has_row_labels(&rows[1..], Some(count)),
    });
    if columns.is_some() {
        let (_, above) = rows.remove(0);
        rows.pop_if(|&mut (_, below)| below == above && columns >= Some(UNMISTAKABLE));
    }
    let width = size.map(Size::width).or(columns);
    let cut = rows
        .iter()
        .map(|&(line, row)| Some((line, without_echo(row)?)));
    let cut = Option::<Vec<_>>::from_iter(cut);
    if let Some(cut) = cut.filter(|cut| width.is_some() && has_row_labels(cut, width)) {
        *rows = cut;
    }
    if has_row_labels(rows, width) {
        for (_, row) in rows {
            *row = split_label(row).1;
        }
    }
}

/// `None` unless the line is all labels, with or without gaps.
pub(super) fn column_count(line: &str) -> Option<usize> {
    let words = line.split(is_separator).filter(|word| !word.is_empty());
    let spaced = count_up(words).filter(|&count| count > 1);
    spaced.or_else(|| count_up(line.matches(|symbol| !is_separator(symbol))))
}

fn has_row_labels(rows: &Rows, width: Option<usize>) -> bool {
    let labels = rows.iter().map(|(_, row)| split_label(row).0);
    let length = (rows.first()).map_or(0, |(_, row)| symbols(split_label(row).1).count());
    let fits = width.map_or(length > 0 && rows.len() >= UNMISTAKABLE, |w| w == length);
    fits && count_up(labels.clone())
        .or(count_up(labels.rev()))
        .is_some()
}

/// `None` unless the row's label stands at its end too.
fn without_echo(row: &str) -> Option<&str> {
    let (rest, last) = row
        .trim_end_matches(is_separator)
        .rsplit_once(is_separator)?;
    (last == split_label(row).0).then_some(rest)
}

fn split_label(row: &str) -> (&str, &str) {
    let row = row.trim_start_matches(is_separator);
    let (label, cells) = row.split_at(row.find(is_separator).unwrap_or(row.len()));
    (label.trim_end_matches([':', '.', ')']), cells)
}

/// How many labels there are, if they run from 0, 1 or A. A number may show only its last digit.
fn count_up<'a>(mut labels: impl Iterator<Item = &'a str>) -> Option<usize> {
    let first = value(labels.next()?).filter(|first| matches!(*first, 0 | 1 | FIRST_LETTER))?;
    labels.try_fold(1, |count, label| {
        let (found, next) = (value(label)?, first + count);
        (found == next || next < FIRST_LETTER && found == next % 10).then_some(count + 1)
    })
}

/// Letters go on from Z to AA, as in a spreadsheet.
fn value(label: &str) -> Option<usize> {
    let place = |letter: &u8| usize::from(letter.to_ascii_uppercase() - b'A');
    match label.as_bytes() {
        letters if !letters.iter().all(u8::is_ascii_alphabetic) => whole_number(label),
        [letter] => Some(FIRST_LETTER + place(letter)),
        [high, low] => Some(FIRST_LETTER + 26 * (place(high) + 1) + place(low)),
        _ => None,
    }
}
