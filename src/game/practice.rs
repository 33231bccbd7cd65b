//! The reasons for which a game is practice. `app::ranking` decides when each applies.

/// The order gives the bits in the history, so a new reason goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeReason {
    Helped,
    Undone,
    Retried,
    Seeded,
    Loaded,
    /// One that this release does not know, or another program's aids.
    Other,
    Daily,
}

impl PracticeReason {
    pub const ALL: [Self; 7] = {
        use PracticeReason::*;
        [Helped, Undone, Retried, Seeded, Loaded, Other, Daily]
    };

    /// The untranslated name that files use.
    pub fn id(self) -> &'static str {
        [
            "helped", "undone", "retried", "seeded", "loaded", "other", "daily",
        ][self as usize]
    }

    pub fn from_id(id: &str) -> Self {
        let is_named = |reason: &Self| reason.id().eq_ignore_ascii_case(id);
        Self::ALL.into_iter().find(is_named).unwrap_or(Self::Other)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Practice(u8);

impl Practice {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn reasons(self) -> impl Iterator<Item = PracticeReason> {
        let applies = move |&reason: &PracticeReason| self.0 >> reason as u8 & 1 == 1;
        PracticeReason::ALL.into_iter().filter(applies)
    }

    pub fn add(&mut self, more: impl Into<Self>) {
        self.0 |= more.into().0;
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn from_bits(bits: u8) -> Option<Self> {
        (bits >> PracticeReason::ALL.len() == 0).then_some(Self(bits))
    }
}

impl From<PracticeReason> for Practice {
    fn from(reason: PracticeReason) -> Self {
        Self(1 << reason as u8)
    }
}

impl FromIterator<PracticeReason> for Practice {
    fn from_iter<I: IntoIterator<Item = PracticeReason>>(reasons: I) -> Self {
        let mut practice = Self::default();
        reasons.into_iter().for_each(|reason| practice.add(reason));
        practice
    }
}
