//! What players pass round: links, copied boards and other programs' saves.

use std::fs;

use serde_json::{Map, Value, json};

use crate::data;
use crate::support::run;

#[test]
fn each_case_gives_its_known_values() {
    let text = fs::read_to_string(data("cases/expected.json")).unwrap();
    let mut cases: Map<String, Value> = serde_json::from_str(&text).unwrap();
    assert_eq!(cases.len(), 3);
    let board = json!({"width": 6, "height": 6, "mines": 5, "state": "ready"});
    cases.insert("tatham.sav".into(), board);
    for (name, expected) in cases {
        let file = data(&format!("cases/{name}"));
        let facts = run(&[&"info", &"--json", &file]).succeeded().json();
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&facts[0][key], value, "{key} of {name}");
        }
    }
}

#[test]
fn each_typed_case_gives_its_known_values() {
    let text = fs::read_to_string(data("cases/typed/expected.json")).unwrap();
    let cases: Map<String, Value> = serde_json::from_str(&text).unwrap();
    assert_eq!(cases.len(), 7);
    for (name, expected) in cases {
        let file = data(&format!("cases/typed/{name}"));
        let facts = run(&[&"info", &"--json", &file]).succeeded().json();
        let games = (expected["games"].as_array().cloned()).unwrap_or(vec![expected]);
        assert_eq!(facts.len(), games.len(), "{name}");
        for (facts, game) in facts.iter().zip(games) {
            for (key, value) in game.as_object().unwrap() {
                assert_eq!(&facts[key], value, "{key} of {name}");
            }
        }
    }
}

#[test]
fn every_position_link_gives_the_position_that_was_shared() {
    let text = fs::read_to_string(data("links.jsonl")).unwrap();
    assert_eq!(text.lines().count(), 40);
    for line in text.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let content = minesweeper::format::read_pasted(case["link"].as_str().unwrap()).unwrap();
        let position = content.position();
        assert_eq!(json!(position.rows()), case["cells"], "{line}");
        assert_eq!(position.board().mines, case["mines"], "{line}");
    }
}
