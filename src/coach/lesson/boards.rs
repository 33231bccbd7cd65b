//! The boards of the lessons.

use crate::coach::Pattern;

/// `o` is open, `.` is covered and safe, `*` is a covered mine and `F` a flagged one.
/// `c`, `s` and `m` are a number, a safe cell and a mine that are marked.
/// `x` and `y` are the covered cells of two striped groups, and `X` and `Y` their mines.
pub(super) type Drawing = &'static [&'static str];

#[rustfmt::skip]
pub(super) const FIRST_CELL: Drawing = &[
    "....*.",
    ".s....",
    "......",
    ".....*",
    ".*....",
];

#[rustfmt::skip]
pub(super) const NUMBERS: Drawing = &[
    "ooooFs",
    "oooocs",
    "ooooos",
    "ooooo*",
    ".*ooo.",
];

#[rustfmt::skip]
pub(super) const WIN: Drawing = &[
    "ooooFo",
    "oooooo",
    "oooooo",
    "ooooo*",
    ".*ooo.",
];

#[rustfmt::skip]
pub(super) const FLAG: Drawing = &[
    "oooooo",
    "ocoooo",
    "oom..*",
    "oo....",
    "oo*.*.",
];

#[rustfmt::skip]
pub(super) const CHORD: Drawing = &[
    "oooooo",
    "ooocoo",
    "ooFss*",
    "oo....",
    "oo*.*.",
];

#[rustfmt::skip]
pub(super) const CLEAR_QUICKLY: Drawing = &[
    "oooooo",
    "oooooo",
    "ooFoo*",
    "oo....",
    "oo*.*.",
];

#[rustfmt::skip]
pub(super) const READ_ODDS: Drawing = &[
    "..**..*",
    ".o..*o.",
    "....*..",
    "*...*..",
];

#[rustfmt::skip]
pub(super) const JUDGE_ODDS: Drawing = &[
    "o*.....",
    "....*.*",
    ".....o.",
    ".*...*.",
];

#[rustfmt::skip]
pub(super) const COIN_TOSS: Drawing = &[
    "oo.oo",
    "oo*oo",
];

#[rustfmt::skip]
pub(super) const CHORD_PAYS: Drawing = &[
    "oooooo",
    "oooooo",
    "oo*os*",
    "oosss.",
    "oo*.*.",
];

#[rustfmt::skip]
pub(super) const SHARED_FLAG: Drawing = &[
    "oooooo",
    "oooooo",
    "oo*os*",
    "oooss.",
    "*sss..",
    "..*.*.",
];

#[rustfmt::skip]
pub(super) const NO_FLAG: Drawing = &[
    "oooooo",
    "oooooo",
    "oo*s.*",
    "oos...",
    "oo*.*.",
];

#[rustfmt::skip]
pub(super) fn idea(pattern: Pattern) -> Drawing {
    match pattern {
        Pattern::AllMines => &[
            ".*..*",
            "mm.*.",
            "coooo",
            "ooooo",
        ],
        Pattern::AllSafe => &[
            "..*oo",
            "*.soo",
            "..sco",
            "*.Foo",
            "ooooo",
        ],
        Pattern::OneOne => &[
            ".*..*",
            "Xxs*.",
            "ccooo",
            "ooooo",
        ],
        Pattern::OneTwo => &[
            ".*...*.",
            "*sxXm.*",
            "ooccooo",
            "ooooooo",
        ],
        Pattern::OneTwoOne => &[
            ".*..*",
            "smsms",
            "occco",
            "ooooo",
        ],
        Pattern::OneTwoTwoOne => &[
            "..*...*.",
            "*ssmmss*",
            "ooccccoo",
            "oooooooo",
        ],
        Pattern::Reduction => &[
            ".*..*",
            "smsms",
            "occco",
            "ooFoo",
            "ooooo",
        ],
        Pattern::Hole => &[
            "*..*.",
            ".sss.",
            ".Xcx*",
            "oocoo",
            "ooooo",
        ],
        Pattern::Triangle => &[
            "*..*.",
            ".sss.",
            ".xcX.",
            "*xcoo",
        ],
        Pattern::Corner => &[
            "***..",
            "sooo.",
            "xcoo*",
            "Xcco.",
            "myYs*",
        ],
        Pattern::Chain => &[
            "*.os..",
            "ooo*c.",
            "ooooc.",
            "ooo.c*",
            ".*F...",
        ],
        Pattern::MineCount => &[
            "ocxssYco",
            "ooXssyoo",
        ],
    }
}
