use serde_json::{Value, json};

use crate::support::run;
use crate::written;

const PATTERNS: &str =
    "all-mines all-safe 1-1 1-2 1-2-1 1-2-2-1 reduction hole triangle corner chain mine-count";

fn drills(pattern: &str, seed: &str) -> Vec<Value> {
    let printed = run(&[
        &"drill",
        &"--pattern",
        &pattern,
        &"--seed",
        &seed,
        &"--count=2",
        &"--json",
    ]);
    printed.succeeded().json()
}

#[test]
fn a_drill_lists_what_analyze_proves_in_it_apart_from_its_flags() {
    let folder = tempfile::tempdir().unwrap();
    for pattern in PATTERNS.split(' ') {
        let drill = &drills(pattern, "1")[0];
        assert_eq!(drill["pattern"], pattern);
        let rows: Vec<String> = serde_json::from_value(drill["cells"].clone()).unwrap();
        let [width, height, mines] = ["width", "height", "mines"].map(|key| &drill[key]);
        let text = format!(
            "{width}x{height}x{mines}\n{}\n",
            rows.join("\n").replace('.', "H")
        );
        let file = written(&folder, "drill.mine", &text);
        let analysis = &run(&[&"analyze", &file, &"--json"]).succeeded().json()[0];
        let proven: Vec<[usize; 2]> = serde_json::from_value(analysis["mined"].clone()).unwrap();
        let (flagged, others): (Vec<_>, Vec<_>) = (proven.into_iter())
            .partition(|[row, column]| rows[row - 1].as_bytes()[column - 1] == b'F');
        assert_eq!(flagged.len(), rows.concat().matches('F').count());
        assert_eq!(
            (&drill["safe"], &drill["mined"]),
            (&analysis["safe"], &json!(others))
        );
    }
}

#[test]
fn a_seed_repeats_its_drills() {
    let first = drills("hole", "5");
    assert_eq!(first, drills("hole", "5"));
    assert!(first.len() == 2 && first[0] != first[1] && first != drills("hole", "6"));
}

#[test]
fn people_get_a_board_with_the_answer_under_it() {
    let text = run(&[&"drill", &"--pattern=1-2-1"]).succeeded().stdout;
    assert!(
        text.starts_with("1-2-1 Pattern: find a proven move."),
        "{text}"
    );
    assert!(
        text.contains("\n  1 ") && text.contains("\nSafe (row,column): "),
        "{text}"
    );
}

#[test]
fn an_unknown_pattern_is_refused_with_the_known_ones() {
    let refused = run(&[&"drill", &"--pattern=1-9"]);
    assert_eq!(refused.status, Some(2));
    assert!(refused.stderr.contains("mine-count"), "{}", refused.stderr);
}
