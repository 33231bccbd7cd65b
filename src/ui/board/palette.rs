//! The board's colours. They are our own, so that no theme can make the board unclear.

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

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Palette {
    pub(super) covered: Colour,
    pub(super) open: Colour,
    /// A line round every cell.
    pub(super) edge: Option<Colour>,
    /// Mines, poles, odds and the cursor.
    pub(super) ink: Colour,
    pub(super) numbers: [Colour; 8],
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

const fn colours(values: [u32; 8]) -> [Colour; 8] {
    let [a, b, c, d, e, f, g, h] = values;
    [
        Colour(a),
        Colour(b),
        Colour(c),
        Colour(d),
        Colour(e),
        Colour(f),
        Colour(g),
        Colour(h),
    ]
}

const LIGHT: Palette = Palette {
    covered: Colour(0xb9bdc5),
    open: Colour(0xeeeef0),
    edge: None,
    ink: Colour(0x241f31),
    numbers: colours([
        0x1a5fc8, 0x17752f, 0xc01c28, 0x6a30b0, 0x8f4a00, 0x00707c, 0x241f31, 0x63616a,
    ]),
    flag: Colour(0xe85d00),
    exploded: Colour(0xd41a24),
    found: Colour(0x1c71d8),
    safe: Colour(0x8fe3ac),
    risky: Colour(0xf5a23c),
    clue: Colour(0xfff3b8),
    ring: Colour(0x9c6e03),
};

const DARK: Palette = Palette {
    covered: Colour(0x5c6069),
    open: Colour(0x313236),
    edge: None,
    ink: WHITE,
    numbers: colours([
        0x85b9ff, 0x6fdc8c, 0xff928a, 0xcda8ff, 0xffc270, 0x5fdfe4, 0xf6f5f4, 0xb7b6bc,
    ]),
    flag: Colour(0xffa348),
    exploded: Colour(0xd41a24),
    found: Colour(0x1c71d8),
    safe: Colour(0x1b7a4b),
    risky: Colour(0xa85200),
    clue: Colour(0x453c1a),
    ring: Colour(0xf8d45c),
};

const LIGHT_HIGH_CONTRAST: Palette = Palette {
    covered: Colour(0xa6a9b0),
    open: WHITE,
    edge: Some(Colour(0x3d3846)),
    ink: BLACK,
    numbers: colours([
        0x0040b0, 0x005c1e, 0xa50010, 0x5510a0, 0x733800, 0x005660, 0x000000, 0x4d4b53,
    ]),
    ..LIGHT
};

const DARK_HIGH_CONTRAST: Palette = Palette {
    covered: Colour(0x64676f),
    open: Colour(0x101012),
    edge: Some(Colour(0xc0bfc4)),
    ..DARK
};

impl Palette {
    pub(super) fn for_style(dark: bool, high_contrast: bool) -> &'static Self {
        match (dark, high_contrast) {
            (false, false) => &LIGHT,
            (true, false) => &DARK,
            (false, true) => &LIGHT_HIGH_CONTRAST,
            (true, true) => &DARK_HIGH_CONTRAST,
        }
    }

    /// A covered cell with this chance of a mine.
    pub(super) fn odds(&self, percent: u8) -> Colour {
        match percent {
            0 => self.safe,
            _ => self.covered.mix(self.risky, f64::from(percent) / 100.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL: [Palette; 4] = [LIGHT, DARK, LIGHT_HIGH_CONTRAST, DARK_HIGH_CONTRAST];

    /// As WCAG 2 defines it.
    fn contrast(a: Colour, b: Colour) -> f64 {
        let luminance = |colour: Colour| {
            let linear = |c: f64| {
                if c <= 0.04045 {
                    c / 12.92
                } else {
                    ((c + 0.055) / 1.055).powf(2.4)
                }
            };
            let [red, green, blue] = colour.channels().map(linear);
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
    }

    #[test]
    fn every_number_has_its_own_legible_colour() {
        for palette in ALL {
            for (index, &number) in palette.numbers.iter().enumerate() {
                assert!(!palette.numbers[..index].contains(&number));
                assert!(contrast(number, palette.open) >= 4.5, "{number:x?}");
                assert!(
                    contrast(number, palette.clue) >= 4.5,
                    "{number:x?} as a clue"
                );
            }
        }
    }

    #[test]
    fn odds_and_endings_are_legible() {
        for palette in ALL {
            for percent in 0..=100 {
                assert!(
                    contrast(palette.ink, palette.odds(percent)) >= 4.5,
                    "{percent}"
                );
            }
            assert!(contrast(WHITE, palette.exploded).min(contrast(WHITE, palette.found)) >= 4.5);
            assert!(contrast(palette.covered, palette.open) >= 1.6);
        }
    }
}
