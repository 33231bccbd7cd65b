//! What the panel beside the board says, for each situation of a game or a replay.

use crate::game::{Cell, Position, Score, Size, Status};
use crate::i18n::{tr, trn};
use crate::model::{GameModel, Outcome, ReplayModel, Situation};
use crate::review::{Explanation, Judgement, Kind};
use crate::solver::Hint;
use crate::wording::{boards, figures, reasons};

/// Empty parts are not shown. All of it is plain text, never markup.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Note {
    pub(super) title: String,
    /// A few words that stand out, such as a new record or a verdict.
    pub(super) badge: String,
    pub(super) is_good_news: bool,
    pub(super) text: String,
    pub(super) figures: Vec<(String, String)>,
    pub(super) footnote: String,
    /// The next actions: a label and a window action each.
    pub(super) offers: Vec<(String, &'static str)>,
    /// What a sighted player reads off the board.
    pub(super) spoken_only: String,
}

impl Note {
    fn quiet(footnote: String) -> Self {
        Self {
            footnote,
            ..Self::default()
        }
    }

    pub(super) fn spoken(&self) -> String {
        let figures = self
            .figures
            .iter()
            .take(1)
            .map(|(name, value)| format!("{name} {value}"));
        let words = [&self.title, &self.badge, &self.text, &self.spoken_only].map(String::clone);
        let parts = words
            .into_iter()
            .chain(figures)
            .chain([self.footnote.clone()]);
        parts
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }
}

pub(super) fn of_game(game: &GameModel) -> Note {
    match game.situation() {
        Situation::Blank { no_guess: false } => {
            Note::quiet(tr!("Open any cell to start. The first one is always safe."))
        }
        Situation::Blank { no_guess: true } => Note::quiet(tr!(
            "Open any cell to start. Logic alone will clear this board."
        )),
        Situation::Dealing => Note {
            text: tr!("Looking for a board that needs no guess…"),
            offers: vec![(tr!("Cancel"), "win.escape")],
            ..Note::default()
        },
        Situation::DealFailed(error) => Note {
            title: tr!("No Board Found"),
            text: reasons::deal_error(error),
            ..Note::default()
        },
        Situation::Ready {
            start_is_marked: true,
        } => Note::quiet(tr!("The marked cell is where this board starts.")),
        Situation::Ready {
            start_is_marked: false,
        } => Note::quiet(tr!(
            "The mines are already placed, so the first cell may not be safe."
        )),
        Situation::Playing => Note::default(),
        Situation::Odds { exact } => of_odds(exact, game.is_studying()),
        Situation::Hint { hint, explained } => game
            .board_model()
            .with_position(|position| of_hint(&hint, explained, game.is_studying(), position)),
        Situation::Unsolvable(error) => Note {
            title: tr!("Impossible Position"),
            text: reasons::solve_error(&error),
            ..Note::default()
        },
        Situation::Over(outcome) => of_outcome(&outcome, game.can_undo()),
    }
}

fn of_odds(exact: bool, is_study: bool) -> Note {
    let mut note = Note::quiet(if exact {
        tr!("Each covered cell shows its chance of a mine, in percent.")
    } else {
        tr!(
            "This position is too hard to count exactly, so the odds are approximate. 0 and 100 are proven."
        )
    });
    if is_study {
        note.title = tr!("Position");
        note.text = tr!("It has no cells to open, only numbers to study. Hints work here too.");
    }
    note
}

fn of_hint(hint: &Hint, explained: bool, is_study: bool, position: &Position) -> Note {
    let place = |cell| place(position.size(), cell);
    let play = match hint {
        Hint::Proven(proof) if proof.is_mine => tr!("Flag It"),
        Hint::WrongFlag(_) => tr!("Remove Flag"),
        _ if is_study => tr!("Next Hint"),
        _ => tr!("Open It"),
    };
    let (text, spoken_only, next) = if explained {
        (
            reasons::hint(hint, position),
            tr!("The cell is in {place}.", place = place(hint.cell())),
            play,
        )
    } else {
        let name = |&clue: &usize| {
            tr!(
                "{number} in {place}.",
                number = position.tile(clue).symbol(),
                place = place(clue)
            )
        };
        let clues = hint.proof().into_iter().flat_map(|proof| &proof.clues);
        let clues: Vec<_> = clues.take(8).map(name).collect();
        (reasons::hint_lead(hint), clues.join(" "), tr!("Explain"))
    };
    Note {
        title: tr!("Hint"),
        text,
        spoken_only,
        offers: vec![(next, "win.hint")],
        ..Note::default()
    }
}

fn of_outcome(outcome: &Outcome, can_undo: bool) -> Note {
    let mut note = Note {
        title: if outcome.won {
            tr!("You Won")
        } else {
            tr!("You Hit a Mine")
        },
        figures: score_figures(outcome.score),
        ..Note::default()
    };
    if let Some(verdict) = &outcome.verdict {
        explain(&mut note, verdict);
    }
    let best_ms = outcome.standing.and_then(|standing| standing.best_ms);
    let practice = boards::practice_reasons(outcome.practice);
    if outcome.standing.is_some_and(|standing| standing.new_record) {
        (note.badge, note.is_good_news) = (tr!("New record"), true);
    } else if !practice.is_empty() {
        note.footnote = tr!(
            "Practice game ({reasons}), so it sets no record.",
            reasons = practice.join(", ")
        );
    } else if let Some(best_ms) = best_ms.filter(|_| outcome.won) {
        note.footnote = tr!("Your best is {time}.", time = figures::exact_time(best_ms));
    }
    if can_undo && !outcome.won {
        note.offers.push((tr!("Undo"), "win.undo"));
    }
    note.offers.push((tr!("Retry"), "win.retry"));
    if can_undo {
        note.offers.push((tr!("Review"), "win.review"));
    }
    note
}

pub(super) fn of_replay(replay: &ReplayModel) -> Note {
    let mut note = Note {
        figures: score_figures(replay.score()),
        ..Note::default()
    };
    let (shown, moves) = replay.progress();
    note.title = match replay.status() {
        Status::Won => tr!("Won"),
        Status::Lost => tr!("Lost"),
        _ => tr!("Move {number} of {total}", number = shown, total = moves),
    };
    if let Some(cell) = replay.last_cell() {
        note.spoken_only = move_place(replay.board_model().size(), cell);
    }
    match replay.lesson() {
        Some(lesson) => {
            note.title = tr!("Before Move {number}", number = shown + 1);
            explain(&mut note, &lesson);
            note.figures.truncate(2);
        }
        None => {
            note.footnote = replay
                .marks()
                .map_or_else(|| tr!("Reviewing…"), |m| summary(&m))
        }
    }
    note.offers
        .push((tr!("Play from Here"), "win.play-from-here"));
    note
}

fn explain(note: &mut Note, explanation: &Explanation) {
    note.badge = reasons::kind(explanation.judgement.kind);
    note.text = reasons::explanation(explanation);
    note.spoken_only = move_place(explanation.position.size(), explanation.judgement.cell);
}

fn move_place(size: Size, cell: Cell) -> String {
    tr!("The move is in {place}.", place = place(size, cell))
}

fn place(size: Size, cell: Cell) -> String {
    let [row, column] = size.coordinates(cell);
    // Translators: This fills in {place} in other texts.
    tr!("row {row}, column {column}", row = row, column = column)
}

fn summary(marks: &[Judgement]) -> String {
    if marks.is_empty() {
        return tr!("Every move was proven safe.");
    }
    let count =
        |kind| Some(marks.iter().filter(|mark| mark.kind == kind).count()).filter(|&n| n > 0);
    let lines = [
        count(Kind::ForcedGuess).map(|n| trn!("{n} forced guess", "{n} forced guesses", n)),
        count(Kind::NeedlessGuess).map(|n| trn!("{n} needless guess", "{n} needless guesses", n)),
        count(Kind::Blunder).map(|n| trn!("{n} blunder", "{n} blunders", n)),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn score_figures(score: Score) -> Vec<(String, String)> {
    let bbbv = if score.bbbv_solved == score.bbbv {
        score.bbbv.to_string()
    } else {
        tr!(
            "{solved} of {total}",
            solved = score.bbbv_solved,
            total = score.bbbv
        )
    };
    let rows = [
        (tr!("Time"), Some(figures::exact_time(score.elapsed_ms))),
        (tr!("3BV"), Some(bbbv)),
        (
            tr!("3BV/s"),
            score
                .bbbv_per_second()
                .map(|speed| figures::decimal(speed, 2)),
        ),
        (
            tr!("Clicks"),
            score.clicks.map(|clicks| clicks.total().to_string()),
        ),
        (tr!("Efficiency"), score.efficiency().map(figures::percent)),
    ];
    rows.into_iter()
        .map(|(name, value)| (name, value.unwrap_or_else(|| "–".into())))
        .collect()
}
