//! Boards for a terminal.

use std::fmt::Display;
use std::io;

use super::output::Output;
use crate::coach::Proof;
use crate::game::{Cell, Size};
use crate::wording::proofs;

/// Draws a board under its column numbers and beside its row numbers. Every column is as wide as the widest label.
pub(super) fn board<T: Display>(
    output: &mut Output,
    size: Size,
    label: impl Fn(Cell) -> T,
) -> io::Result<()> {
    let header: Vec<String> = (1..=size.width())
        .map(|column| column.to_string())
        .collect();
    let labels: Vec<String> = size.cells().map(|cell| label(cell).to_string()).collect();
    let widths = header
        .iter()
        .chain(&labels)
        .map(|label| label.chars().count());
    let width = widths.max().unwrap_or(1);
    let join = |row: &[String]| -> String {
        row.iter()
            .map(|label| format!(" {label:>width$}"))
            .collect()
    };
    output.line(format!("    {}", join(&header)))?;
    for (number, row) in (1..).zip(labels.chunks(size.width())) {
        output.line(format!("{number:>3} {}", join(row)))?;
    }
    Ok(())
}

/// Puts the marked cell in angle brackets, and the numbers of a proof in square ones.
pub(super) fn emphasise(
    label: String,
    cell: Cell,
    marked: Option<Cell>,
    proof: Option<&Proof>,
) -> String {
    if marked == Some(cell) {
        format!("<{label}>")
    } else if proof.is_some_and(|proof| proof.steps.iter().any(|step| step.clues.contains(&cell))) {
        format!("[{label}]")
    } else {
        label
    }
}

/// Each step under the name of its pattern, with the cells named.
pub(super) fn proof(output: &mut Output, proof: &Proof) -> io::Result<()> {
    for step in &proof.steps {
        output.line(proofs::pattern_name(step.pattern))?;
        for line in proofs::written(step, proof.size) {
            output.line(format!("  {line}"))?;
        }
    }
    Ok(())
}
