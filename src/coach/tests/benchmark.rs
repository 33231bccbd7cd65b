//! The time and the size of hints. `scripts/bench/hints` runs this.

use std::collections::BTreeMap;

use super::games::{board, is_within_six_numbers, only_asserts, play, solved_hint};
use crate::coach::{Hint, Pattern, Walkthrough};

fn cpu_ms() -> f64 {
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: the call writes only to `time`.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &raw mut time) };
    time.tv_sec as f64 * 1e3 + time.tv_nsec as f64 / 1e6
}

struct Sample {
    ms: f64,
    lines: usize,
    is_short: bool,
    only_asserts: bool,
}

impl Sample {
    fn of(walkthrough: &Walkthrough, ms: f64) -> Self {
        Self {
            ms,
            lines: walkthrough.place().1,
            is_short: is_within_six_numbers(walkthrough.proof()),
            only_asserts: only_asserts(walkthrough.proof()),
        }
    }
}

fn print_row<'a>(name: &str, samples: impl Iterator<Item = &'a Sample> + Clone) {
    let count = samples.clone().count();
    let ranked = |figure: fn(&Sample) -> f64| {
        let mut all: Vec<f64> = samples.clone().map(figure).collect();
        all.sort_by(f64::total_cmp);
        [count / 2, count * 99 / 100, count - 1].map(|rank| all[rank])
    };
    let (ms, lines) = (ranked(|it| it.ms), ranked(|it| it.lines as f64));
    let short = samples.clone().filter(|it| it.is_short).count() as f64 / count as f64;
    let asserting = samples.filter(|it| it.only_asserts).count();
    println!(
        "| {name} | {count} | {ms:.2?} | {lines:.0?} | {:.1}% | {asserting} |",
        short * 100.0
    );
}

#[test]
#[ignore = "a benchmark: run scripts/bench/hints"]
fn hints() {
    for (board, games) in [(board(30, 16, 99), 1000), (board(30, 20, 130), 200)] {
        let mut samples: BTreeMap<Pattern, Vec<Sample>> = BTreeMap::new();
        for seed in 0..games {
            play(board, seed, |position, near| {
                let start = cpu_ms();
                let hint = solved_hint(position, near);
                let ms = cpu_ms() - start;
                if let Hint::Proof(walkthrough) = &hint {
                    let alike = samples.entry(walkthrough.proof().pattern()).or_default();
                    alike.push(Sample::of(walkthrough, ms));
                }
                hint
            });
        }
        let (width, height) = (board.size.width(), board.size.height());
        println!(
            "\n{width}x{height}/{}, {games} games. Triples are the median, 99 in 100, and the most.",
            board.mines
        );
        println!(
            "| pattern | hints | CPU ms | lines | at most six numbers a step | only asserted |"
        );
        for (pattern, alike) in &samples {
            print_row(pattern.id(), alike.iter());
        }
        for (name, from) in [
            ("all", Pattern::AllMines),
            ("past one number", Pattern::OneOne),
            ("past two", Pattern::Corner),
        ] {
            print_row(name, samples.range(from..).flat_map(|(_, alike)| alike));
        }
    }
}
