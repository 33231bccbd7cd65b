//! The one place that puts values and errors into words, for the window and the terminal alike.

pub mod boards;
mod claims;
pub mod daily;
pub mod efficiency;
pub mod files;
pub mod guesses;
pub mod history;
pub mod import;
pub mod lessons;
pub mod listening;
pub mod numbers;
pub mod overview;
pub mod own_files;
mod places;
pub mod plots;
pub mod progress;
pub mod proofs;
pub mod race;
pub mod reasons;
pub mod terms;
mod undrawn;

use crate::i18n::tr;

/// A voice runs on over the end of a line, so a title gets a full stop.
pub fn for_speech(text: &str) -> String {
    let stopped = |line: &str| match line.strip_suffix('\n') {
        Some(words) if words.ends_with(|last: char| last.is_alphanumeric() || last == '%') => {
            format!("{words}.\n")
        }
        _ => line.to_owned(),
    };
    text.split_inclusive('\n').map(stopped).collect()
}

pub fn sentences(first: String, second: String) -> String {
    // Translators: Joins two whole sentences. Leave out the space if your language puts none between them.
    tr!(
        "{sentence} {next_sentence}",
        sentence = first,
        next_sentence = second
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_spoken_title_is_parted_from_what_follows() {
        let spoken = super::for_speech("Right\nWhy?\nRisk 50%\nOpened 1 cell");
        assert_eq!(spoken, "Right.\nWhy?\nRisk 50%.\nOpened 1 cell");
    }
}
