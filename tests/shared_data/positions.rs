//! Probabilities on which several other solvers agree, 3BV as ms_toollib counts it, and grades.

use std::fs;

use serde_json::{Value, json};

use crate::data;
use crate::support::{Outcome, command};

fn cases(name: &str) -> Vec<Value> {
    let text = fs::read_to_string(data(name)).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn rows(case: &Value) -> Vec<String> {
    serde_json::from_value(case["rows"].clone()).unwrap()
}

/// Writes one file a case, and runs `subcommand` over them all.
fn reports(subcommand: &str, cases: &[Value], text: impl Fn(&Value) -> String) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = command(&[&subcommand, &"--json"]);
    for (index, case) in cases.iter().enumerate() {
        let path = folder.path().join(index.to_string());
        fs::write(&path, text(case)).unwrap();
        command.arg(path);
    }
    let reports = Outcome::of(&mut command).succeeded().json();
    assert_eq!(reports.len(), cases.len());
    reports
}

fn position_text(case: &Value) -> String {
    let rows = rows(case).join("\n").replace('.', "H");
    format!(
        "{}x{}x{}\n{rows}\n",
        case["width"], case["height"], case["mines"]
    )
}

/// A board to play.
fn save(case: &Value) -> String {
    let layout = rows(case);
    let (width, height) = (layout[0].len(), layout.len());
    let mines = layout.concat().matches('*').count();
    let cells = vec![".".repeat(width); height];
    format!(
        "version = 1\nwidth = {width}\nheight = {height}\nmines = {mines}\nelapsed_ms = 0\nlayout = {layout:?}\ncells = {cells:?}\n"
    )
}

/// The covered cells with their chances.
fn chances(object: &Value) -> Vec<([usize; 2], f64)> {
    let rows: Vec<Vec<Option<f64>>> =
        serde_json::from_value(object["probability"].clone()).unwrap();
    let cells = (1..).zip(rows).flat_map(|(row, chances)| {
        (1..)
            .zip(chances)
            .filter_map(move |(column, chance)| Some(([row, column], chance?)))
    });
    cells.collect()
}

fn assert_positions(name: &str, count: usize) {
    let cases = cases(name);
    assert_eq!(cases.len(), count);
    for (case, report) in cases.iter().zip(reports("analyze", &cases, position_text)) {
        let (id, found) = (&case["id"], chances(&report));
        assert_eq!(report["exact"], true, "{id}");
        assert_consistent(case, &found);
        if case["probability"].is_null() {
            continue;
        }
        let expected = chances(case);
        assert_eq!(found.len(), expected.len(), "{id}");
        for (found, expected) in found.iter().zip(&expected) {
            assert!(
                found.0 == expected.0 && (found.1 - expected.1).abs() < 1e-6,
                "{id}: {found:?}"
            );
        }
        for (key, chance) in [("safe", 0.0), ("mined", 1.0)] {
            let cells: Vec<_> = expected
                .iter()
                .filter(|cell| cell.1 == chance)
                .map(|cell| cell.0)
                .collect();
            assert_eq!(report[key], json!(cells), "{id}: {key}");
        }
        let least = expected.iter().map(|cell| cell.1).fold(1.0, f64::min);
        let best = expected.iter().find(|cell| report["best"] == json!(cell.0));
        let is_riskier = best.map_or(1.0, |cell| cell.1) > least + 1e-9;
        let reason = report["reason"].as_str().unwrap();
        assert_eq!(is_riskier, reason.contains("Another cell is safer"), "{id}");
        assert!(least > 0.0 || !is_riskier, "{id}");
    }
}

/// True chances add up to each number, and to the total. This holds where no reference exists.
fn assert_consistent(case: &Value, chances: &[([usize; 2], f64)]) {
    let total: f64 = chances.iter().map(|cell| cell.1).sum();
    assert!(
        (total - case["mines"].as_f64().unwrap()).abs() < 1e-6,
        "{}",
        case["id"]
    );
    for (row, text) in (1_usize..).zip(rows(case)) {
        for (column, symbol) in (1_usize..).zip(text.chars()) {
            let Some(number) = symbol.to_digit(10) else {
                continue;
            };
            let near = chances
                .iter()
                .filter(|([r, c], _)| row.abs_diff(*r) <= 1 && column.abs_diff(*c) <= 1);
            let sum: f64 = near.map(|cell| cell.1).sum();
            assert!((sum - f64::from(number)).abs() < 1e-9, "{}", case["id"]);
        }
    }
}

#[test]
fn ordinary_positions_match() {
    assert_positions("positions.jsonl", 400);
}

#[test]
fn hard_positions_are_exact() {
    assert_positions("hard-positions.jsonl", 13);
}

#[test]
fn bbbv_matches() {
    let cases = cases("board-metrics.jsonl");
    assert_eq!(cases.len(), 100);
    for (case, report) in cases.iter().zip(reports("info", &cases, save)) {
        assert_eq!(report["bbbv"], case["bbbv"], "{}", case["rows"]);
    }
}

#[test]
fn grades_match() {
    let cases = cases("grades.jsonl");
    assert_eq!(cases.len(), 80);
    let with_start = |case: &Value| format!("{}start = {}\n", save(case), case["start"]);
    for (case, report) in cases.iter().zip(reports("info", &cases, with_start)) {
        assert_eq!(report["difficulty"], case["difficulty"], "{case}");
    }
}
