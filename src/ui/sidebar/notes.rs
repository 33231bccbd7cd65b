//! What the panel beside the board says, for each situation of a game or a replay.

use crate::app::{Ending, Moment, Situation};
use crate::game::{Cell, Dealing, Position, Score, Size, Status};
use crate::i18n::{tr, trn};
use crate::model::GameModel;
use crate::review::{Explanation, Judgement, Kind};
use crate::solver::Hint;
use crate::ui::actions::WindowAction;
use crate::wording::{boards, figures, reasons};

/// Empty parts are not shown. All of it is plain text, never markup.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Note {
    pub(crate) title: String,
    /// A few words that stand out, such as a new record or a verdict.
    pub(crate) badge: String,
    pub(crate) is_good_news: bool,
    pub(crate) text: String,
    pub(crate) figures: Vec<(String, String)>,
    pub(crate) footnote: String,
    /// The next actions: a label and an action each.
    pub(crate) offers: Vec<(String, WindowAction)>,
    /// What a sighted player reads off the board.
    pub(crate) spoken_only: String,
}

impl Note {
    fn quiet(footnote: String) -> Self {
        Self {
            footnote,
            ..Self::default()
        }
    }

    pub(crate) fn spoken(&self) -> String {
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

pub(crate) fn of(model: &GameModel) -> Note {
    match model.situation().0 {
        Situation::Blank(Dealing::Ordinary) => {
            Note::quiet(tr!("Open any cell to start. The first one is always safe."))
        }
        Situation::Blank(Dealing::NoGuess) => Note::quiet(tr!(
            "Open any cell to start. Logic alone will clear this board."
        )),
        Situation::Dealing => Note {
            text: tr!("Looking for a board that needs no guess…"),
            offers: vec![(tr!("Cancel"), WindowAction::Escape)],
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
        Situation::Odds {
            exact,
            interior,
            is_study,
        } => of_odds(exact, interior, is_study),
        Situation::Hint {
            hint,
            explained,
            is_study,
        } => model
            .board_model()
            .with_position(|position| of_hint(&hint, explained, is_study, position)),
        Situation::Unsolvable(error) => Note {
            title: tr!("Impossible Position"),
            text: reasons::solve_error(&error),
            ..Note::default()
        },
        Situation::HelpWithheld => Note {
            text: tr!(
                "Help has to wait: the game must first be marked as practice, and that cannot be written to the disk."
            ),
            ..Note::default()
        },
        Situation::Over(ending) => of_ending(&ending),
        Situation::Replay(moment) => of_replay(&moment, model.board_model().size()),
    }
}

fn of_odds(exact: bool, interior: Option<u8>, is_study: bool) -> Note {
    let mut note = Note::quiet(if exact {
        tr!("The figures are the chances of a mine, in percent.")
    } else {
        tr!(
            "This position is too hard to count exactly, so the odds are approximate. 0 and 100 are proven."
        )
    });
    if let Some(percent) = interior {
        note.footnote.push(' ');
        note.footnote += &tr!(
            "Away from the numbers, every cell has {chance}.",
            chance = figures::percent(f64::from(percent) / 100.0)
        );
    }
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
        offers: vec![(next, WindowAction::Hint)],
        ..Note::default()
    }
}

fn of_ending(ending: &Ending) -> Note {
    let mut note = Note {
        title: if ending.won {
            tr!("You Won")
        } else {
            tr!("You Hit a Mine")
        },
        figures: score_figures(ending.score),
        ..Note::default()
    };
    if let Some(verdict) = &ending.verdict {
        explain(&mut note, verdict);
    }
    let best_ms = ending.standing.and_then(|standing| standing.old_best_ms);
    let practice = boards::practice_reasons(ending.practice);
    if ending.standing.is_some_and(|standing| standing.is_record()) {
        (note.badge, note.is_good_news) = (tr!("New record"), true);
    } else if !practice.is_empty() {
        note.footnote = tr!(
            "Practice game ({reasons}), so it sets no record.",
            reasons = practice.join(", ")
        );
    } else if let Some(best_ms) = best_ms.filter(|_| ending.won) {
        note.footnote = tr!("Your best is {time}.", time = figures::exact_time(best_ms));
    }
    if ending.has_moves && !ending.won {
        note.offers.push((tr!("Undo"), WindowAction::Undo));
    }
    note.offers.push((tr!("Retry"), WindowAction::Retry));
    if ending.has_moves {
        note.offers.push((tr!("Review"), WindowAction::Review));
    }
    note
}

fn of_replay(moment: &Moment, size: Size) -> Note {
    let mut note = Note {
        figures: score_figures(moment.score),
        ..Note::default()
    };
    let (shown, moves) = (moment.shown, moment.moves);
    note.title = match moment.status {
        Status::Won => tr!("Won"),
        Status::Lost => tr!("Lost"),
        _ => tr!("Move {number} of {total}", number = shown, total = moves),
    };
    if let Some(cell) = moment.last_cell {
        note.spoken_only = move_place(size, cell);
    }
    match &moment.lesson {
        Some(lesson) => {
            note.title = tr!("Before Move {number}", number = shown + 1);
            explain(&mut note, lesson);
            note.figures.truncate(2);
        }
        None => {
            note.footnote = moment
                .marks
                .as_deref()
                .map_or_else(|| tr!("Reviewing…"), summary)
        }
    }
    note.offers
        .push((tr!("Play from Here"), WindowAction::PlayFromHere));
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
        (tr!("Clicks"), score.clicks.map(|clicks| clicks.to_string())),
        (tr!("Efficiency"), score.efficiency().map(figures::percent)),
    ];
    rows.into_iter()
        .map(|(name, value)| (name, value.unwrap_or_else(|| "–".into())))
        .collect()
}
