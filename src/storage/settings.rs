//! The settings file. People edit it, so a fault costs only its own line, and a write changes
//! only the values that the player changed.

use std::path::Path;

use serde::Deserialize;
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item};

use super::own_files::{self, Unreadable};
use super::stream::{self, StreamError};
use crate::app::Settings;
use crate::format::{self, Fault, Format, FormatError};

/// A file with more lines than this that are not TOML is no settings file.
const MOST_BAD_LINES: usize = 10;

/// A part of the file that is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ignored {
    Line(usize),
    Value {
        key: String,
    },
    /// Under it are settings that are unknown, or that have another value elsewhere in the file.
    Heading(String),
}

/// A value in the file. The game writes no headings, but people add them.
struct Entry {
    headings: Vec<String>,
    key: String,
    value: Value,
}

impl Entry {
    fn is(&self, setting: &str) -> bool {
        self.key.eq_ignore_ascii_case(setting)
    }

    /// The table that holds it.
    fn parent<'a>(&self, document: &'a mut DocumentMut) -> Option<&'a mut Item> {
        (self.headings.iter()).try_fold(document.as_item_mut(), |item, name| item.get_mut(name))
    }
}

pub fn load(path: &Path) -> Result<(Settings, Vec<Ignored>), Unreadable> {
    let read =
        |bytes: &[u8]| parse(bytes).map_err(|fault| FormatError::Unreadable(Format::Toml, fault));
    let (_, table, mut ignored) = own_files::read(path, read)?.unwrap_or_default();
    let mut usable = Table::new();
    for entry in entries(table, &[]) {
        let (key, name) = (entry.key.clone(), entry.key.to_lowercase());
        let value = match entry.value.as_str().map(str::trim) {
            Some(text) if name == "name" => text.into(),
            Some(text) => text.to_lowercase().into(),
            None => entry.value,
        };
        let Ok(alone) = Settings::deserialize(Table::from_iter([(name.clone(), value.clone())]))
        else {
            ignored.push(Ignored::Value { key });
            continue;
        };
        let is_list_of_tables = value.get(0).is_some_and(Value::is_table);
        let applies = values(&alone).contains_key(&name)
            && *usable.entry(name).or_insert(value.clone()) == value;
        let mut headings = entry.headings;
        headings.extend(is_list_of_tables.then_some(key));
        let notice = Ignored::Heading(headings.join("."));
        if !applies && !headings.is_empty() && !ignored.contains(&notice) {
            ignored.push(notice);
        }
    }
    Ok((Settings::deserialize(usable).unwrap_or_default(), ignored))
}

/// Writes what differs between `before` and `after`, and any key that the file lacks.
/// A key that only `before` has is removed.
pub fn change(path: &Path, before: &Settings, after: &Settings) -> Result<(), StreamError> {
    let (text, table, _) = match stream::read(&stream::local_file(path)) {
        Err(StreamError::NotFound) => Default::default(),
        bytes => parse(&bytes?).map_err(|_| StreamError::Denied)?,
    };
    let mut document: DocumentMut = text.parse().map_err(|_| StreamError::Denied)?;
    let (entries, before, after) = (entries(table, &[]), values(before), values(after));
    for entry in &entries {
        let name = entry.key.to_lowercase();
        let parent = entry.parent(&mut document);
        if before.get(&name) != after.get(&name)
            && let Some(parent) = parent.and_then(Item::as_table_like_mut)
        {
            match (
                after.get(&name).and_then(editable),
                parent.get_mut(&entry.key),
            ) {
                (Some(mut new), Some(Item::Value(old))) => {
                    new.decor_mut().clone_from(old.decor());
                    *old = new;
                }
                _ => drop(parent.remove(&entry.key)),
            }
        }
    }
    for (name, value) in &after {
        // A heading may have taken the name. It gives way only to a choice of the player's.
        let has_room = !document.contains_key(name) || before.get(name) != Some(value);
        if has_room && !entries.iter().any(|entry| entry.is(name)) {
            document.extend(editable(value).map(|value| (name, value)));
        }
    }
    own_files::write(path, &document.to_string())
}

fn values(settings: &Settings) -> Table {
    Table::try_from(settings).unwrap_or_default()
}

fn editable(value: &Value) -> Option<toml_edit::Value> {
    value.to_string().parse().ok()
}

/// Those under fewer headings come first, and count first.
fn entries(table: Table, headings: &[String]) -> Vec<Entry> {
    let mut found = Vec::new();
    for (key, value) in table {
        match value {
            Value::Table(inner) => found.extend(entries(inner, &[headings, &[key]].concat())),
            value => found.push(Entry {
                headings: headings.to_vec(),
                key,
                value,
            }),
        }
    }
    found.sort_by_key(|entry| entry.headings.len());
    found
}

/// The text as valid TOML, and its keys. A bad line is tried in lower case, and then made a comment.
fn parse(bytes: &[u8]) -> Result<(String, Table, Vec<Ignored>), Fault> {
    let text = format::decode_text(bytes);
    let mut lines = Vec::from_iter(
        text.replace("\r\n", "\n")
            .split_terminator(['\n', '\r'])
            .map(str::to_owned),
    );
    let (typed, mut ignored) = (lines.clone(), Vec::new());
    loop {
        let text: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
        let number = match format::read_toml(&text) {
            Ok(table) => return Ok((text, table, ignored)),
            Err(fault) if ignored.len() >= MOST_BAD_LINES => return Err(fault),
            Err(Fault::Line(number)) if (1..=lines.len()).contains(&number) => number,
            Err(Fault::Truncated) => {
                let has_value =
                    |line: &String| !line.split('#').next().unwrap_or_default().trim().is_empty();
                lines.iter().rposition(has_value).ok_or(Fault::Truncated)? + 1
            }
            Err(fault) => return Err(fault),
        };
        let line = &mut lines[number - 1];
        *line = if *line == line.to_lowercase() {
            ignored.push(Ignored::Line(number));
            format!("# {}", format::plain_text(&typed[number - 1]))
        } else {
            line.to_lowercase()
        };
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::app::{BoardStyle, ColorScheme, LongPress, RevealOrder, RevealSpeed};

    const VERSION_1: &str = include_str!("../../tests/fixtures/settings-v1.toml");
    const CONTROLS: &str = include_str!("../../tests/fixtures/settings-controls.toml");

    fn with_file<R>(text: &str, work: impl FnOnce(&Path) -> R) -> R {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, text).unwrap();
        work(&path)
    }

    fn read(text: &str) -> (Settings, Vec<Ignored>) {
        with_file(text, load).unwrap()
    }

    #[test]
    fn the_first_released_settings_open_whole_however_they_were_saved_or_typed() {
        let expected = Settings {
            board: "expert".parse().unwrap(),
            custom_board: "12x7/20".parse().unwrap(),
            no_guess: true,
            question_marks: true,
            pause_when_unfocused: false,
            reveal_order: RevealOrder::Outward,
            reveal_speed: RevealSpeed::Fast,
            ..Settings::default()
        };
        for text in [
            VERSION_1.to_owned(),
            VERSION_1.replace('\n', "\r"),
            format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")),
            VERSION_1.to_uppercase(),
            format!("{VERSION_1}unknown = 3"),
            format!("[Settings]\n{VERSION_1}"),
            format!("[games.minesweeper]\n{VERSION_1}"),
            format!("{VERSION_1}[again]\n{VERSION_1}"),
            VERSION_1.replace("\nreveal_order", "\n[looks]\nreveal_order"),
            VERSION_1.replace("\nreveal_", "\nlooks.reveal_"),
        ] {
            assert_eq!(read(&text), (expected.clone(), Vec::new()), "{text}");
        }
    }

    #[test]
    fn a_heading_is_named_if_something_under_it_does_not_apply() {
        for (text, heading) in [
            ("[keys]\nflag = 'x'\nopen = 'z'", "keys"),
            ("cell_size = 0\n[my.own]\ncell_size = 30", "my.own"),
            ("[[settings]]\ncell_size = 30", "settings"),
            ("[board]\nwidth = 30", "board"),
        ] {
            let named = vec![Ignored::Heading(heading.into())];
            assert_eq!(read(text), (Settings::default(), named), "{text}");
        }
    }

    #[test]
    fn a_setting_under_a_heading_is_changed_where_it_stands() {
        let text = "[mine]\ncell_size = 30 # big\nkey_flag = 'x'\nno_guess = true\n[board]\n";
        let before = read(text).0;
        let after = Settings {
            cell_size: 40,
            keys: Default::default(),
            ..before.clone()
        };
        let written = with_file(text, |path| {
            change(path, &before, &after).unwrap();
            fs::read_to_string(path).unwrap()
        });
        let end = "[mine]\ncell_size = 40 # big\nno_guess = true\n[board]\n";
        assert!(written.ends_with(end), "{written}");
        assert_eq!(read(&written), (after, Vec::new()));
    }

    #[test]
    fn the_players_name_keeps_its_capitals() {
        assert_eq!(read("NAME = ' Ada Lovelace '").0.name, "Ada Lovelace");
    }

    #[test]
    fn a_difficulty_goes_by_its_name() {
        let (settings, _) = read("difficulty = 'Evil'");
        assert_eq!(settings.difficulty, Some(crate::game::Difficulty::Evil));
        let written = with_file("", |path| {
            change(path, &settings, &Settings::default()).unwrap();
            fs::read_to_string(path).unwrap()
        });
        assert!(written.contains("difficulty = \"any\""), "{written}");
        assert_eq!(read("difficulty = 'brutal'").1.len(), 1);
    }

    #[test]
    fn a_bad_value_or_line_resets_only_itself() {
        let expected = Settings {
            reveal_speed: RevealSpeed::Normal,
            ..read(VERSION_1).0
        };
        let key = "reveal_speed".to_owned();
        for (value, ignored) in [
            ("'turbo'", Ignored::Value { key: key.clone() }),
            ("3", Ignored::Value { key }),
            ("Fast", Ignored::Line(7)),
            ("[", Ignored::Line(7)),
        ] {
            let text = VERSION_1.replace("\"fast\"", value);
            assert_eq!(read(&text), (expected.clone(), vec![ignored]), "{value}");
        }
        assert!(with_file(&"Dear Sir,\n".repeat(20), load).is_err());
    }

    #[test]
    fn the_controls_open_whole_and_are_written_as_they_were_read() {
        let (settings, ignored) = read(CONTROLS);
        let expected = Settings {
            color_scheme: ColorScheme::Dark,
            board_style: BoardStyle::Classic,
            dim_finished: true,
            cell_size: 24,
            left_click_chords: false,
            chord_flags: true,
            keys_follow_pointer: true,
            long_press: LongPress::Short,
            keys: settings.keys.clone(),
            ..Settings::default()
        };
        assert_eq!((&settings, ignored), (&expected, Vec::new()));
        let written = with_file("", |path| {
            change(path, &Settings::default(), &settings).unwrap();
            fs::read_to_string(path).unwrap()
        });
        assert!(
            CONTROLS.lines().all(|line| written.contains(line)),
            "{written}"
        );
    }

    #[test]
    fn a_bad_key_or_cell_size_resets_only_itself() {
        for (key, value) in [
            ("key_flag", "'hyper+f'"),
            ("key_flag", "'tab'"),
            ("key_flag", "3"),
            ("cell_size", "7"),
            ("cell_size", "161"),
        ] {
            let others = CONTROLS
                .lines()
                .filter(|line| !line.starts_with(&format!("{key} ")));
            let others = Vec::from_iter(others).join("\n");
            let ignored = vec![Ignored::Value { key: key.into() }];
            assert_eq!(
                read(&format!("{others}\n{key} = {value}")),
                (read(&others).0, ignored)
            );
        }
    }

    #[test]
    fn keys_that_are_reset_leave_the_file() {
        let before = read(CONTROLS).0;
        let after = Settings {
            keys: Default::default(),
            ..before.clone()
        };
        let reread = with_file(&CONTROLS.to_uppercase(), |path| {
            change(path, &before, &after).unwrap();
            load(path).unwrap()
        });
        assert_eq!(reread, (after, Vec::new()));
    }

    #[test]
    fn a_write_keeps_comments_unknown_keys_and_what_another_window_changed() {
        let text = "# Mine\nsound = 3\nNo_Guess = false # why\nboard = 'expert'\nnot TOML\n";
        let after = Settings {
            no_guess: true,
            ..Settings::default()
        };
        let written = with_file(text, |path| {
            change(path, &Settings::default(), &after).unwrap();
            fs::read_to_string(path).unwrap()
        });
        let start = "# Mine\nsound = 3\nNo_Guess = true # why\nboard = 'expert'\n";
        assert!(
            written.starts_with(start) && written.contains("# not TOML"),
            "{written}"
        );
        assert_eq!(
            read(&written).0,
            Settings {
                board: "expert".parse().unwrap(),
                ..after
            }
        );
    }
}
