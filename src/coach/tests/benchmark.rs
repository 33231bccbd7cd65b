//! The time and the size of hints, and the stalls of Evil boards. `scripts/bench/hints` runs this.

use std::collections::{BTreeMap, HashSet};

use super::evil;
use super::games::{board, is_within_six_numbers, only_asserts, play, solved_hint};
use crate::coach::{Hint, Pattern, Walkthrough};
use crate::generate::random_start;

fn cpu_ms() -> f64 {
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: the call writes only to `time`.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &raw mut time) };
    time.tv_sec as f64 * 1e3 + time.tv_nsec as f64 / 1e6
}

fn timed<T>(times: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let start = cpu_ms();
    let result = work();
    times.push(cpu_ms() - start);
    result
}

/// The median, 99 in 100, and the most.
fn ranks(mut all: Vec<f64>) -> [f64; 3] {
    all.sort_by(f64::total_cmp);
    [all.len() / 2, all.len() * 99 / 100, all.len() - 1].map(|rank| all[rank])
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
    let ranked = |figure: fn(&Sample) -> f64| ranks(samples.clone().map(figure).collect());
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

#[test]
#[ignore = "a benchmark: run scripts/bench/hints"]
fn evil_boards() {
    println!("\nEvil boards. Triples of times are the median, 99 in 100, and the most.");
    println!(
        "| board | start | boards | CPU ms to deal | first stalls that differ | stalls by thirds \
         | stalls that need no count | suppose | over six lines | CPU ms for a stall's hint |"
    );
    for (board, corner, games) in [
        (board(30, 16, 99), None, 300),
        (board(30, 16, 99), Some(0), 60),
        (board(16, 16, 40), Some(0), 60),
        (board(9, 9, 10), Some(0), 60),
    ] {
        let (mut deal_ms, mut hint_ms, mut proofs) = (Vec::new(), Vec::new(), Vec::new());
        let (mut firsts, mut thirds) = (HashSet::new(), [0; 3]);
        for seed in 0..games {
            let start = corner.unwrap_or(random_start(board.size, seed));
            let layout = timed(&mut deal_ms, || evil::deal(board, start, seed));
            let stalls = evil::stalls(&layout, start);
            firsts.insert(stalls[0].rows());
            for stall in &stalls {
                thirds[evil::third(stall)] += 1;
                proofs.extend(timed(&mut hint_ms, || evil::proof_by_numbers(stall)));
            }
        }
        let percent = |part: usize| 100.0 * part as f64 / proofs.len() as f64;
        println!(
            "| {}x{}/{} | {} | {games} | {:.0?} | {} | {thirds:?} | {} | {:.1}% | {:.1}% | {:.2?} |",
            board.size.width(),
            board.size.height(),
            board.mines,
            corner.map_or("random", |_| "a corner"),
            ranks(deal_ms),
            firsts.len(),
            proofs.len(),
            percent(proofs.iter().filter(|it| evil::supposes(it)).count()),
            percent(proofs.iter().filter(|it| it.lines().count() > 6).count()),
            ranks(hint_ms),
        );
    }
}
