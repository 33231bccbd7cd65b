//! The board styles, as data. The colours are our own, so that no theme can make the board unclear.

use super::palette::{BLACK, Colour, Palette, Shape, WHITE};
use crate::app::BoardStyle;

pub(super) fn palette(style: BoardStyle, dark: bool, high_contrast: bool) -> &'static Palette {
    let variants = match style {
        BoardStyle::Modern => [[&LIGHT, &LIGHT_HIGH_CONTRAST], [&DARK, &DARK_HIGH_CONTRAST]],
        BoardStyle::Classic => [
            [&CLASSIC, &CLASSIC_HIGH_CONTRAST],
            [&CLASSIC_DARK, &CLASSIC_DARK_HIGH_CONTRAST],
        ],
    };
    variants[usize::from(dark)][usize::from(high_contrast)]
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
    shape: Shape::Rounded { edge: None },
    ink: Colour(0x241f31),
    numbers: colours([
        0x1a5fc8, 0x17752f, 0xc01c28, 0x6a30b0, 0x8f4a00, 0x00707c, 0x241f31, 0x63616a,
    ]),
    finished: Colour(0x6b6a71),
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
    shape: Shape::Rounded { edge: None },
    ink: WHITE,
    numbers: colours([
        0x85b9ff, 0x6fdc8c, 0xff928a, 0xcda8ff, 0xffc270, 0x5fdfe4, 0xf6f5f4, 0xb7b6bc,
    ]),
    finished: Colour(0x9b9ba1),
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
    shape: Shape::Rounded {
        edge: Some(Colour(0x3d3846)),
    },
    ink: BLACK,
    numbers: colours([
        0x0040b0, 0x005c1e, 0xa50010, 0x5510a0, 0x733800, 0x005660, 0x000000, 0x4d4b53,
    ]),
    finished: Colour(0x56555c),
    ..LIGHT
};

const DARK_HIGH_CONTRAST: Palette = Palette {
    covered: Colour(0x64676f),
    open: Colour(0x101012),
    shape: Shape::Rounded {
        edge: Some(Colour(0xc0bfc4)),
    },
    finished: Colour(0x9f9fa5),
    ..DARK
};

const fn bevelled(light: u32, shadow: u32, line: u32) -> Shape {
    Shape::Bevelled {
        light: Colour(light),
        shadow: Colour(shadow),
        line: Colour(line),
    }
}

/// The traditional hues, darkened until each reads on grey.
const CLASSIC: Palette = Palette {
    shape: bevelled(0xffffff, 0x737373, 0x949494),
    covered: Colour(0xbdbdbd),
    open: Colour(0xd2d2d2),
    ink: BLACK,
    numbers: colours([
        0x0000f0, 0x006800, 0xb80000, 0x000078, 0x700000, 0x006266, 0x000000, 0x505050,
    ]),
    finished: Colour(0x5a5a5a),
    flag: Colour(0xd80000),
    ..LIGHT
};

const CLASSIC_DARK: Palette = Palette {
    shape: bevelled(0x949494, 0x1e1e1e, 0x1a1a1a),
    covered: Colour(0x565656),
    open: Colour(0x333333),
    finished: Colour(0x9d9d9d),
    flag: Colour(0xff7b6e),
    ..DARK
};

const CLASSIC_HIGH_CONTRAST: Palette = Palette {
    shape: bevelled(0xe8e8e8, 0x303030, 0x505050),
    covered: Colour(0xababab),
    open: WHITE,
    flag: Colour(0xb00000),
    numbers: colours([
        0x0000f0, 0x006000, 0xa80000, 0x000068, 0x600000, 0x005a5e, 0x000000, 0x484848,
    ]),
    ..LIGHT_HIGH_CONTRAST
};

const CLASSIC_DARK_HIGH_CONTRAST: Palette = Palette {
    shape: bevelled(0xd8d8d8, 0x2a2a2a, 0x8c8c8c),
    covered: Colour(0x626262),
    flag: Colour(0xff9c92),
    ..DARK_HIGH_CONTRAST
};

#[cfg(test)]
mod tests {
    use super::*;

    /// Each style in light and dark, with whether it is for high contrast.
    fn all() -> impl Iterator<Item = (&'static Palette, bool)> {
        let modes = [(false, false), (true, false), (false, true), (true, true)];
        let styles = [BoardStyle::Modern, BoardStyle::Classic].into_iter();
        styles.flat_map(move |style| modes.map(|(dark, high)| (palette(style, dark, high), high)))
    }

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
        for (palette, high_contrast) in all() {
            let least = if high_contrast { 7.0 } else { 4.5 };
            assert!(
                contrast(palette.finished, palette.open) >= least,
                "{palette:x?}"
            );
            for (index, &number) in palette.numbers.iter().enumerate() {
                assert!(!palette.numbers[..index].contains(&number));
                assert!(contrast(number, palette.open) >= least, "{number:x?}");
                assert!(
                    contrast(number, palette.clue) >= 4.5,
                    "{number:x?} as a clue"
                );
            }
        }
    }

    #[test]
    fn odds_and_endings_are_legible() {
        for (palette, _) in all() {
            for percent in 0..=100 {
                assert!(
                    contrast(palette.ink, palette.odds(percent)) >= 4.5,
                    "{percent}"
                );
            }
            assert!(contrast(WHITE, palette.exploded).min(contrast(WHITE, palette.found)) >= 4.5);
            assert!(
                contrast(palette.faint_ink(), palette.covered) >= 3.0,
                "{palette:x?}"
            );
        }
    }

    #[test]
    fn covered_and_open_cells_differ() {
        for (palette, high_contrast) in all() {
            let grounds = contrast(palette.covered, palette.open);
            let relief = match palette.shape {
                Shape::Rounded { .. } => 1.0,
                Shape::Bevelled { light, shadow, .. } => contrast(light, shadow),
            };
            assert!(grounds >= 1.6 || relief >= 4.5, "{palette:x?}");
            assert!(grounds >= 2.0 || !high_contrast, "{palette:x?}");
        }
    }
}
