use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const TABLE: [(&str, Freedom, &str); 5] = [
    ("open", Freedom::Needed, "space enter"),
    ("flag", Freedom::Needed, "f"),
    ("hint", Freedom::Free, "h"),
    ("redo", Freedom::Free, "ctrl+shift+z"),
    ("quit", Freedom::Fixed, "ctrl+q"),
];

fn strokes(text: &str) -> Vec<Stroke> {
    let parse = |word| Stroke::parse(word).unwrap();
    text.split_whitespace().map(parse).collect()
}

fn keymap_of(rebindings: &Rebindings) -> Keymap<&'static str> {
    let bindings = TABLE.map(|(id, freedom, keys)| Binding {
        id,
        setting: Rebindings::setting(id),
        freedom,
        defaults: strokes(keys),
        spares: strokes(if id == "redo" { "ctrl+y" } else { "" }),
    });
    Keymap::new(&bindings, rebindings)
}

fn keymap(file: &str) -> Keymap<&'static str> {
    keymap_of(&toml::from_str(file).unwrap())
}

fn written(file: &str, id: &'static str, keys: &str) -> Result<String, Refusal<&'static str>> {
    let change = keymap(file).assign(id, &strokes(keys))?;
    Ok(toml::to_string(&change.rebindings).unwrap())
}

#[test]
fn a_key_reads_back_as_it_is_written() {
    for text in [
        "f",
        "ctrl+alt+shift+z",
        "page_up",
        "ctrl+plus",
        "enter",
        "f2",
        "ö",
        "/",
    ] {
        assert_eq!(Stroke::parse(text).unwrap().to_string(), text);
    }
    assert_eq!(
        strokes("Shift+Ctrl+Z Return ,"),
        strokes("ctrl+shift+z enter comma")
    );
    for text in [
        "", "+", "ctrl+", "ctrl", "ff", "super+f", "shift+1", "tab", "f10", "\u{7}",
    ] {
        assert_eq!(Stroke::parse(text), None, "{text:?}");
    }
}

#[test]
fn a_free_key_is_simply_given_and_a_default_is_not_written() {
    assert_eq!(written("", "flag", "d").unwrap(), "key_flag = \"d\"\n");
    assert_eq!(written("key_flag = 'd'", "flag", "f").unwrap(), "");
    assert_eq!(written("", "hint", "").unwrap(), "key_hint = \"\"\n");
}

#[test]
fn a_clash_takes_the_key_away_or_swaps_where_one_is_needed() {
    let clashes = |id, keys| keymap("").assign(id, &strokes(keys)).unwrap().clashes;
    let clash = |id, lost, left| vec![(id, strokes(lost)[0], strokes(left))];
    assert_eq!(clashes("flag", "h"), clash("hint", "h", ""));
    assert_eq!(clashes("flag", "space"), clash("open", "space", "enter"));
    assert_eq!(clashes("hint", "f"), clash("flag", "f", "h"));
    assert_eq!(clashes("flag", "f"), []);
}

#[test]
fn the_player_cannot_be_locked_out() {
    assert_eq!(written("", "hint", "ctrl+q"), Err(Refusal::Fixed("quit")));
    assert_eq!(written("", "open", ""), Err(Refusal::Needed("open")));
    assert_eq!(
        written("key_hint = ''", "hint", "f"),
        Err(Refusal::Needed("flag"))
    );
}

#[test]
fn a_line_that_breaks_the_rules_resets_only_itself() {
    for (id, keys) in [
        ("hint", "f"),
        ("hint", "ctrl+q"),
        ("open", ""),
        ("quit", "q"),
        ("hint", "enter space"),
    ] {
        let keymap = keymap(&format!("key_{id} = '{keys}'\nkey_redo = 'y'"));
        assert_eq!(keymap.ignored(), [format!("key_{id}")]);
        assert_eq!(keymap.keys(id), keymap.defaults(id));
        assert_eq!(keymap.keys("redo"), strokes("y"));
    }
    assert_eq!(
        keymap("key_flag = 'x'\nkey_hint = 'x'").ignored(),
        ["key_hint"]
    );
}

#[test]
fn a_spare_key_goes_with_the_defaults_and_gives_way() {
    let finds = |file| keymap(file).find(strokes("ctrl+y")[0]);
    assert_eq!(finds(""), Some("redo"));
    assert_eq!(finds("key_redo = 'y'"), None);
    assert_eq!(finds("key_hint = 'ctrl+y'"), Some("hint"));
}

fn choices() -> impl Strategy<Value = Vec<(usize, Vec<Stroke>)>> {
    let keys = prop::sample::subsequence(strokes("space enter f h x y ctrl+q"), 0..3);
    prop::collection::vec((0..TABLE.len(), keys), 0..6)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_rules_hold_for_any_file_and_any_changes(file in choices(), changes in choices()) {
        let line = |(row, keys): (usize, _)| (Rebindings::setting(TABLE[row].0), keys);
        let mut keymap = keymap_of(&Rebindings(file.into_iter().map(line).collect()));
        for (row, keys) in changes {
            if let Ok(change) = keymap.assign(TABLE[row].0, &keys) {
                keymap = keymap_of(&change.rebindings);
                prop_assert!(keymap.ignored().is_empty());
                prop_assert_eq!(keymap.keys(TABLE[row].0), keys);
            }
        }
        for (id, freedom, defaults) in TABLE {
            let keys = keymap.keys(id);
            prop_assert!(keys.iter().all(|&key| keymap.find(key) == Some(id)));
            prop_assert!(freedom == Freedom::Free || !keys.is_empty());
            prop_assert!(freedom != Freedom::Fixed || keys == strokes(defaults));
        }
    }
}
