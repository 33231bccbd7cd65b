//! The one place that puts values and errors into words, for the window and the terminal alike.

pub(crate) mod boards;
mod claims;
pub(crate) mod figures;
pub(crate) mod files;
pub(crate) mod guesses;
pub(crate) mod history;
pub(crate) mod lessons;
pub(crate) mod own_files;
pub(crate) mod progress;
pub(crate) mod proofs;
pub(crate) mod reasons;
pub(crate) mod terms;

use crate::i18n::tr;

pub(crate) fn sentences(first: String, second: String) -> String {
    // Translators: Joins two whole sentences. Leave out the space if your language puts none between them.
    tr!(
        "{sentence} {next_sentence}",
        sentence = first,
        next_sentence = second
    )
}
