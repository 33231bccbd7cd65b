//! What a board style says: the shape of the tiles, and the colours.

use gtk::gdk::RGBA;

/// `0xRRGGBB`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Colour(pub(super) u32);

impl Colour {
    pub(super) fn rgba(self) -> RGBA {
        let [red, green, blue] = self.channels().map(|channel| channel as f32);
        RGBA::new(red, green, blue, 1.0)
    }

    pub(super) fn channels(self) -> [f64; 3] {
        [16, 8, 0].map(|shift| f64::from(self.0 >> shift & 0xff) / 255.0)
    }

    /// This colour, moved a `share` of the way to `other`.
    pub(super) fn mix(self, other: Self, share: f64) -> Self {
        let pairs = self.channels().into_iter().zip(other.channels());
        let mixed = pairs.map(|(from, to)| ((from + (to - from) * share) * 255.0).round() as u32);
        Self(mixed.fold(0, |packed, channel| packed << 8 | channel))
    }
}

pub(super) const BLACK: Colour = Colour(0x000000);
pub(super) const WHITE: Colour = Colour(0xffffff);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Tiles with gaps between them, and perhaps a line round each.
    Rounded { edge: Option<Colour> },
    /// Squares that touch: covered ones lit from the top left, open ones parted by lines.
    Bevelled {
        light: Colour,
        shadow: Colour,
        line: Colour,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Palette {
    pub(super) shape: Shape,
    pub(super) covered: Colour,
    pub(super) open: Colour,
    /// Mines, poles, odds and the cursor.
    pub(super) ink: Colour,
    pub(super) numbers: [Colour; 8],
    /// A number that is dimmed.
    pub(super) finished: Colour,
    pub(super) flag: Colour,
    pub(super) exploded: Colour,
    pub(super) found: Colour,
    /// Covered cells that are known to be safe, and known to be mines.
    pub(super) safe: Colour,
    pub(super) risky: Colour,
    /// Behind a number that a proof rests on, and the ring round it.
    pub(super) clue: Colour,
    pub(super) ring: Colour,
}

impl Palette {
    /// A proven mine among the odds, on a covered cell.
    pub(super) fn faint_ink(&self) -> Colour {
        self.ink.mix(self.covered, 0.38)
    }

    /// A covered cell with this chance of a mine.
    pub(super) fn odds(&self, percent: u8) -> Colour {
        match percent {
            0 => self.safe,
            _ => self.covered.mix(self.risky, f64::from(percent) / 100.0),
        }
    }
}
