//! TOML to a saved game. Keys are taken one by one, so that a fault names its key and a
//! malformed optional key costs only itself.

use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::de::DeTable;

use super::keys::{Rival, TITLE, VERSION, result};
use super::{moves, pointer, syntax};
use crate::format::content::Notice;
use crate::format::error::{Fault, checked_size};
use crate::format::grid;
use crate::format::text::plain_name;
use crate::game::{
    Attempt, Board, Clicks, Daily, Dealing, Difficulty, Game, Layout, Life, Origin, Practice,
    PracticeReason, Rules, Run, SavedGame, Size, Status, Tile,
};

/// Whether the text is meant to be a save, even if it is damaged.
pub(in crate::format) fn recognise(text: &str) -> bool {
    text.starts_with(TITLE)
        || text.contains("elapsed_ms")
        || ["version", "mines", "width", "="]
            .iter()
            .all(|word| text.contains(word))
}

pub(in crate::format) fn read(text: &str) -> Result<(SavedGame, Vec<Notice>), Fault> {
    syntax::parse(text, read_keys).map_err(|fault| match fault {
        // A later version may have none of today's keys.
        Fault::Newer { .. } => fault,
        _ if recognise(text) => fault,
        _ => Fault::Foreign,
    })
}

fn read_keys(table: DeTable) -> Result<(SavedGame, Vec<Notice>), Fault> {
    let mut keys = Keys {
        table,
        notices: Vec::new(),
    };
    match keys.required("version")? {
        VERSION => {}
        0 => return Err(Fault::Value("version")),
        version => return Err(Fault::Newer { version }),
    }
    let layout = read_layout(&mut keys)?;
    let shown = read_cells("cells", &keys.required::<Vec<String>>("cells")?, layout)?;
    let elapsed_ms = keys.required::<i64>("elapsed_ms")?.try_into();
    let elapsed_ms = elapsed_ms.map_err(|_| Fault::Value("elapsed_ms"))?;

    let mut game = with_history(&mut keys, shown);
    let Board { size, mines } = game.layout().board();
    let dealt = |rows: Vec<String>| layout_from_rows(size, mines, &rows).ok();
    if let Some(dealt) = keys.optional("dealt_layout", dealt) {
        game.set_dealt_layout(dealt);
    }
    let start = keys.optional("start", |place| {
        let cell = game.size().cell_at_coordinates(place)?;
        (!game.dealt_layout().is_mine(cell)).then_some(cell)
    });
    let trail = keys.optional("pointer", |text: String| pointer::read(&text, size));
    let life = read_life(&mut keys, &game);
    let rival = keys.optional("rival", |rival| read_rival(rival, game.dealt_layout()));
    let saved = SavedGame {
        rules: Rules {
            board: game.layout().board(),
            dealing: Dealing::new(
                keys.optional("no_guess", Some).unwrap_or(false),
                (keys.optional("difficulty", |id: String| Difficulty::choice_from_id(&id)))
                    .flatten(),
            ),
            guesses: keys.optional("guesses", Some).unwrap_or_default(),
        }
        .merged(),
        game,
        elapsed_ms,
        seed: keys.optional("seed", |digits: String| digits.parse().ok()),
        start,
        practice: read_practice(&mut keys),
        daily: keys.optional("daily", |(day, attempt): (String, String)| {
            let (day, attempt) = (day.parse().ok()?, Attempt::from_id(&attempt)?);
            Some(Daily { day, attempt })
        }),
        unbroken: keys.optional("unbroken", Some),
        life,
        identity: keys.optional("id", Some),
        player: (keys.optional("player", |name: String| Some(plain_name(&name)))).flatten(),
        origin: keys.optional("origin", |(program, mode): (String, u16)| {
            let program = plain_name(&program).unwrap_or_default();
            Some(Origin { program, mode })
        }),
        rival: rival.map(Into::into),
        trail: trail.unwrap_or_default(),
    };
    Ok((saved, keys.notices))
}

fn read_layout(keys: &mut Keys) -> Result<Layout, Fault> {
    let size = checked_size(
        keys.required::<i64>("width")?,
        keys.required::<i64>("height")?,
    )?;
    let mines = keys.required("mines")?;
    layout_from_rows(size, mines, &keys.required::<Vec<String>>("layout")?)
}

fn layout_from_rows(size: Size, mines: usize, rows: &[String]) -> Result<Layout, Fault> {
    let mined = grid::read("layout", size, rows, |symbol| match symbol {
        '*' => Some(true),
        '.' => Some(false),
        _ => None,
    })?;
    grid::with_mine_count(Layout::new(size, |cell| mined[cell]), mines)
}

fn read_cells(key: &'static str, rows: &[String], layout: Layout) -> Result<Game, Fault> {
    let tiles = grid::read(key, layout.size(), rows, Tile::from_symbol)?;
    grid::game(layout, &tiles)
}

/// Puts the moves behind the position that the file shows, if they lead there.
fn with_history(keys: &mut Keys, shown: Game) -> Game {
    let mut game = match keys.take::<String>("moves") {
        None => shown,
        Some(text) => match text.ok().and_then(|text| replay(keys, &text, &shown)) {
            Some(game) => game,
            None => {
                keys.notices.push(Notice::MovesDropped);
                return shown;
            }
        },
    };
    if let Some([left, right, double]) = keys.optional("stray_clicks", Some::<[u32; 3]>) {
        game.stray_clicks = Clicks {
            left,
            right,
            double,
        };
    }
    if let Some(redo) = keys.optional("redo", |text: String| moves::read(&text, game.size())) {
        game.set_undone(redo.into_iter().rev().collect());
    }
    game
}

fn replay(keys: &mut Keys, text: &str, shown: &Game) -> Option<Game> {
    let layout = shown.layout().clone();
    let mut game = match keys.take::<Vec<String>>("first_cells") {
        Some(rows) => read_cells("first_cells", &rows.ok()?, layout).ok()?,
        None => Game::new(layout),
    };
    let mut latest = 0;
    for mut played in moves::read(text, game.size())? {
        latest = played.time_ms.max(latest);
        played.time_ms = latest;
        game.play(played);
    }
    (game.position() == shown.position()).then_some(game)
}

fn read_rival((name, id, elapsed_ms, clicks, splits_ms): Rival, layout: &Layout) -> Option<Run> {
    let mut results = [Status::Won, Status::Lost, Status::Playing].into_iter();
    let run = Run {
        player: plain_name(&name),
        status: results.find(|&status| result(status) == id)?,
        elapsed_ms,
        clicks: (clicks > 0).then_some(clicks),
        splits_ms,
    };
    run.fits(layout.bbbv()).then_some(run)
}

fn read_life(keys: &mut Keys, game: &Game) -> Life {
    let is_counted = keys.optional("counted", Some).unwrap_or(false);
    match keys.optional("finished_at_ms", Some) {
        ended_at_ms if is_counted => Life::Counted { ended_at_ms },
        Some(at_ms) if game.status().is_over() => Life::Ended { at_ms },
        Some(at_ms) => Life::Abandoned { at_ms },
        None => Life::Resting,
    }
}

/// A reason that cannot be read is still a reason.
fn read_practice(keys: &mut Keys) -> Practice {
    if !keys.table.contains_key("practice") {
        return Practice::default();
    }
    let reasons =
        |ids: Vec<String>| Some(ids.iter().map(|id| PracticeReason::from_id(id)).collect());
    keys.optional("practice", reasons)
        .unwrap_or(PracticeReason::Other.into())
}

struct Keys<'a> {
    table: DeTable<'a>,
    notices: Vec<Notice>,
}

impl Keys<'_> {
    fn take<T: DeserializeOwned>(&mut self, key: &'static str) -> Option<Result<T, Fault>> {
        let value = self.table.remove(key)?;
        Some(T::deserialize(value.into_deserializer()).map_err(|_| Fault::Value(key)))
    }

    fn required<T: DeserializeOwned>(&mut self, key: &'static str) -> Result<T, Fault> {
        self.take(key).unwrap_or(Err(Fault::Missing(key)))
    }

    fn optional<T: DeserializeOwned, U>(
        &mut self,
        key: &'static str,
        check: impl FnOnce(T) -> Option<U>,
    ) -> Option<U> {
        let value = self.take(key)?.ok().and_then(check);
        if value.is_none() {
            self.notices.push(Notice::KeyIgnored(key));
        }
        value
    }
}
