//! The rules that a replay was played under. Ranking sites go by this, so it must be true.

use crate::game::{Dealing, Guesses, Practice, PracticeReason, Rules, SavedGame};

/// EVF's number, which RMV shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mode(pub(super) u16);

impl Mode {
    /// The first click is safe, and no more. Our games never are.
    pub(super) const STANDARD: Self = Self(0);
    /// Programs call this UPK.
    pub(super) const KNOWN_BOARD: Self = Self(1);
    pub(super) const CHEAT: Self = Self(2);
    pub(super) const DENSITY: Self = Self(3);
    /// The first click always opens an empty cell.
    const OPENING: Self = Self(4);
    const NO_GUESS: Self = Self(5);
    const STRICT_NO_GUESS: Self = Self(6);
    const STRICT: Self = Self(7);
    const FAIR: Self = Self(8);
    /// Every guess succeeds that could.
    const LUCKY_NO_GUESS: Self = Self(9);
    const LUCKY: Self = Self(10);
    /// From here on come aids such as recursive chords, with which the same clicks give another game.
    const FIRST_WITH_AIDS: Self = Self(11);
    pub(super) const NO_RULES: Self = Self(u16::MAX);

    pub(super) fn of(saved: &SavedGame) -> Self {
        use PracticeReason::{Helped, Loaded, Other, Undone};
        let reasons = || saved.practice.reasons();
        let source = saved.origin.as_ref().map(|origin| Self(origin.mode));
        // Opening someone else's game does not change how it was played.
        let is_true = |mode: &Self| {
            reasons().all(|reason| reason == Loaded || mode.practice() == reason.into())
        };
        if let Some(source) = source.filter(is_true) {
            return source;
        }
        match (saved.rules.guesses, saved.rules.dealing.is_no_guess()) {
            _ if reasons().any(|reason| matches!(reason, Helped | Undone | Other)) => Self::CHEAT,
            _ if !saved.practice.is_empty() => Self::KNOWN_BOARD,
            (Guesses::Classic, false) => Self::OPENING,
            (Guesses::Classic, true) => Self::NO_GUESS,
            (Guesses::Fair, _) => Self::FAIR,
            (Guesses::Strict, false) => Self::STRICT,
            (Guesses::Strict, true) => Self::STRICT_NO_GUESS,
        }
    }

    /// RAWVF's `Mode`. LlamaSweeper adds words, as in "Classic NG" and "Cheat (hinted)".
    pub(super) fn from_name(name: &str) -> Self {
        let words = [
            ("cheat", Self::CHEAT),
            ("upk", Self::KNOWN_BOARD),
            ("lucky", Self::LUCKY),
            // Its boards that were picked for their efficiency.
            ("eff", Self::KNOWN_BOARD),
            ("ng", Self::NO_GUESS),
            ("density", Self::DENSITY),
        ];
        let has = |word| (name.split_whitespace()).any(|part| part.eq_ignore_ascii_case(word));
        let found = words.into_iter().find(|&(word, _)| has(word));
        found.map_or(Self::STANDARD, |(_, mode)| mode)
    }

    /// RAWVF has one name for all the rules that can spare a guess.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::STANDARD | Self::OPENING => "Classic",
            Self::KNOWN_BOARD => "UPK",
            Self::DENSITY => "Density",
            Self::NO_GUESS | Self::STRICT_NO_GUESS => "NG",
            Self::STRICT | Self::FAIR | Self::LUCKY_NO_GUESS | Self::LUCKY => "Lucky",
            _ => "Cheat",
        }
    }

    pub(super) fn has_aids(self) -> bool {
        self >= Self::FIRST_WITH_AIDS
    }

    /// `rules`, with the dealing and the guesses of this mode.
    pub(super) fn rules(self, rules: Rules) -> Rules {
        Rules {
            dealing: Dealing::new(matches!(self, Self::NO_GUESS | Self::STRICT_NO_GUESS), None),
            guesses: match self {
                Self::FAIR => Guesses::Fair,
                Self::STRICT | Self::STRICT_NO_GUESS => Guesses::Strict,
                _ => Guesses::Classic,
            },
            ..rules
        }
    }

    /// Why its times cannot be compared with others.
    pub(super) fn practice(self) -> Practice {
        match self {
            Self::KNOWN_BOARD => PracticeReason::Retried.into(),
            Self::CHEAT => PracticeReason::Helped.into(),
            _ if self >= Self::LUCKY_NO_GUESS => PracticeReason::Other.into(),
            _ => Practice::default(),
        }
    }
}
