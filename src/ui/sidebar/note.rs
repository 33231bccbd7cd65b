//! What the panel shows, as plain data.

use super::notes::spoken_line;
use crate::app::Duel;
use crate::coach::Walkthrough;
use crate::ui::actions::WindowAction;
use crate::wording::reasons;
use crate::wording::terms::Term;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// Words that can be ignored.
    #[default]
    Bare,
    Card,
    Win,
    Record,
}

/// Empty parts are not shown. All of it is plain text, never markup.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    pub tone: Tone,
    pub title: String,
    /// The one large thing.
    pub headline: String,
    pub text: String,
    pub footnote: String,
    /// There is a reason to unfold, which `reason` holds while it is unfolded.
    pub has_reason: bool,
    pub reason: String,
    pub walkthrough: Option<Walkthrough>,
    pub duel: Option<Duel>,
    pub figures: Vec<Term>,
    /// How many of the first figures show while the rest are folded away.
    pub key_figures: usize,
    /// The other records that a win sets, which are folded away with its figures.
    pub new_records: Option<String>,
    pub shows_figures: bool,
    /// The next actions: a label and an action each. The one that goes on comes last.
    pub offers: Vec<(String, WindowAction)>,
    pub suggests_last_offer: bool,
    /// The last offer's tooltip.
    pub caution: Option<String>,
    /// It is a hint, which can be closed.
    pub is_closable: bool,
    /// What a sighted player reads off the board.
    pub spoken_only: String,
}

impl Note {
    pub fn card(title: String, text: String) -> Self {
        Self {
            tone: Tone::Card,
            title,
            text,
            ..Self::default()
        }
    }

    pub(super) fn quiet(footnote: String) -> Self {
        Self {
            footnote,
            ..Self::default()
        }
    }

    pub(super) fn fold_figures(&mut self, shows_figures: bool) {
        self.shows_figures = shows_figures;
        if let Some(records) = self.new_records.take().filter(|_| shows_figures) {
            self.footnote = format!("{records}\n{}", self.footnote).trim_end().into();
        }
    }

    /// A reason takes the place of the key figures.
    pub(super) fn shown_figures(&self) -> &[Term] {
        match (self.shows_figures, self.is_explained()) {
            (true, _) => &self.figures,
            (false, true) => &[],
            (false, false) => &self.figures[..self.key_figures],
        }
    }

    pub(super) fn is_explained(&self) -> bool {
        !self.reason.is_empty() || self.walkthrough.is_some()
    }

    pub fn spoken(&self) -> String {
        // `spoken_only` has the place.
        let footnote = self
            .footnote
            .replace(&reasons::frame(), "")
            .trim()
            .to_owned();
        let words = [
            &self.title,
            &self.headline,
            &self.text,
            &self.reason,
            &self.spoken_only,
            &footnote,
        ];
        let figures = self.figures.iter().filter(|_| self.shows_figures);
        let parts = (words.into_iter().cloned())
            .chain(self.walkthrough.as_ref().map(spoken_line))
            .chain(figures.map(|figure| format!("{} {}", figure.name, figure.shown())));
        Vec::from_iter(parts.filter(|part| !part.is_empty())).join("\n")
    }
}
