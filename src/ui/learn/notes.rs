//! What the header and the panel say during an exercise.

use crate::app::{ExerciseState, Prompt, PuzzleRound, Subject};
use crate::coach::{Cause, Fault, Lesson, Stage};
use crate::game::{Cell, Size};
use crate::i18n::{tr, trn};
use crate::model::GameModel;
use crate::ui::actions::WindowAction;
use crate::ui::keyboard::key_name;
use crate::ui::sidebar::{Note, Tone};
use crate::wording::{history, lessons, numbers, progress, proofs, sentences};

pub fn heading(prompt: &Prompt) -> String {
    match (prompt.subject, prompt.number) {
        (Subject::Lesson { lesson, .. }, _) => lessons::title(lesson),
        (Subject::Drill(pattern), _) => proofs::pattern_name(pattern),
        (Subject::Clicks, _) => lessons::title(Lesson::SavingClicks),
        (_, Some(_)) => tr!("Puzzles"),
        (_, None) => tr!("Try Again"),
    }
}

pub fn of(prompt: &Prompt, model: &GameModel) -> Note {
    let size = model.board_model().size();
    let flag_key = key_name(&model.settings().0, WindowAction::Flag);
    let mut note = match prompt.state {
        ExerciseState::Open => question(prompt, flag_key),
        ExerciseState::Shown if prompt.walkthrough.is_none() => question(prompt, flag_key),
        ExerciseState::Shown => {
            let read = prompt
                .walkthrough
                .as_ref()
                .filter(|walkthrough| walkthrough.is_last());
            let title = read.map(|walkthrough| match walkthrough.proof().is_mine {
                true => tr!("Now Flag It"),
                false => tr!("Now Open It"),
            });
            Note::card(title.unwrap_or_default(), String::new())
        }
        ExerciseState::Wrong(fault) => refusal(fault),
        ExerciseState::Solved(_) => praise(prompt),
    };
    if prompt.walkthrough.is_none() && !prompt.subject.is_lesson() {
        note.footnote = outcome(prompt);
    }
    if let (Some([left, _]), ExerciseState::Open) = (prompt.clicks, prompt.state) {
        note.footnote = trn!("{n} click left", "{n} clicks left", left);
    }
    note.spoken_only = marks_in_words(prompt, size);
    note.suggests_last_offer = matches!(prompt.state, ExerciseState::Solved(_));
    note.offers = offers(prompt);
    note
}

fn question(prompt: &Prompt, flag_key: Option<String>) -> Note {
    let task = tr!("Open a cell that must be safe, or flag one that must be a mine.");
    let text = match prompt.subject {
        Subject::Clicks
        | Subject::Lesson {
            stage: Stage::FewestClicks,
            ..
        } if !prompt.highlighted.is_empty() => lessons::shown_way(),
        Subject::Clicks => lessons::fewest_clicks(prompt.clicks.map_or(0, |[_, all]| all)),
        Subject::Lesson { stage, .. } => lessons::instruction(stage, flag_key),
        Subject::Drill(_) | Subject::Puzzle => task,
        Subject::Mistake {
            mistake,
            played_at_ms,
            ..
        } => {
            let spot = match prompt.highlighted.len() {
                0 => task,
                numbers => trn!(
                    "Open or flag a cell that the highlighted number helps to prove.",
                    "Open or flag a cell that the highlighted numbers help to prove.",
                    numbers
                ),
            };
            sentences(slip(mistake.is_blunder, played_at_ms), spot)
        }
    };
    let title = match (prompt.subject, prompt.number) {
        (Subject::Lesson { lesson, index, .. }, _) => {
            tr!(
                "Step {number} of {total}",
                number = index + 1,
                total = lesson.stages().len()
            )
        }
        (_, Some(number)) => {
            tr!(
                "Puzzle {number} of {total}",
                number = number,
                total = PuzzleRound::LENGTH
            )
        }
        (_, None) => tr!("Find a Proven Move"),
    };
    Note::card(title, text)
}

fn slip(is_blunder: bool, played_at_ms: Option<i64>) -> String {
    match (is_blunder, played_at_ms.map(history::date)) {
        (true, Some(date)) => tr!("On {date} you opened a proven mine here.", date = date),
        (false, Some(date)) => tr!("On {date} you guessed here without need.", date = date),
        (true, None) => tr!("You opened a proven mine here."),
        (false, None) => tr!("You guessed here without need."),
    }
}

/// What is told once the first try is made. A drill's pattern is its heading.
fn outcome(prompt: &Prompt) -> String {
    let pattern = (prompt.pattern).filter(|_| !matches!(prompt.subject, Subject::Drill(_)));
    progress::lines([
        pattern.map(|it| tr!("Solved with: {pattern}", pattern = proofs::pattern_name(it))),
        prompt.rating.map(progress::rating_change),
    ])
}

fn refusal(fault: Fault) -> Note {
    let (title, text) = match (fault.cause, fault.is_flag) {
        (Cause::Disproven, false) => (tr!("That Is a Mine"), String::new()),
        (Cause::Disproven, true) => (tr!("That Cell Is Safe"), String::new()),
        (Cause::Unproven { is_lucky }, is_flag) => (
            if is_lucky {
                tr!("Only a Lucky Guess")
            } else {
                tr!("That Was a Guess")
            },
            match is_flag {
                true => tr!(
                    "That cell need not be a mine. The mines shown would fit every number without it."
                ),
                false => tr!("That cell could be a mine. The mines shown would fit every number."),
            },
        ),
        (Cause::OutOfClicks, _) => (
            tr!("Out of Clicks"),
            tr!(
                "The marked cells are still covered. A flag pays only if its chords open more than they cost."
            ),
        ),
        (Cause::Risky { risk, least }, _) => (
            tr!("There Is a Safer Cell"),
            tr!(
                "That cell’s chance of a mine is {risk}. The safest has {least}.",
                risk = numbers::chance(risk),
                least = numbers::chance(least)
            ),
        ),
    };
    Note::card(title, text)
}

fn praise(prompt: &Prompt) -> Note {
    let title = match prompt.subject {
        subject if subject.ends_lesson() => tr!("Lesson Finished"),
        _ => tr!("Right"),
    };
    let text = match prompt.subject {
        _ if prompt.walkthrough.is_some() => return Note::card(String::new(), String::new()),
        _ if prompt.clicks.is_some() => tr!("No way is shorter."),
        Subject::Lesson { stage, .. } => match stage {
            Stage::FirstCell => tr!("A cell with no mine beside it opens its neighbours too."),
            Stage::Win | Stage::ClearQuickly => tr!("Only the mines are left, so you have won."),
            Stage::ReadOdds | Stage::JudgeOdds | Stage::CoinToss => tr!("No cell is safer."),
            _ => String::new(),
        },
        _ => String::new(),
    };
    let text = match prompt.marked.is_empty() {
        true => text,
        false => tr!("The marked cells are proven too."),
    };
    Note {
        tone: Tone::Win,
        ..Note::card(title, text)
    }
}

/// The last one is what the player most likely wants next, so the pointer can stay where it is.
fn offers(prompt: &Prompt) -> Vec<(String, WindowAction)> {
    let show = |label| prompt.can_show.then_some((label, WindowAction::Hint));
    let onward = |label| Some((label, WindowAction::NextExercise));
    let is_scored = prompt.pattern.is_some() && !prompt.subject.is_lesson();
    let (skip, retry) = (
        onward(if is_scored {
            tr!("Continue")
        } else {
            tr!("Skip")
        }),
        Some((tr!("Retry"), WindowAction::Retry)),
    );
    let walkthrough = prompt.walkthrough.as_ref();
    let back = walkthrough.map(|_| (tr!("Back"), WindowAction::PreviousLine));
    // At the last line Next stays, disabled, so that one press too many undoes nothing.
    let turns = (walkthrough.filter(|walkthrough| walkthrough.place().1 > 1))
        .map(|_| (tr!("Next"), WindowAction::NextLine));
    let offers = match prompt.state {
        ExerciseState::Open if prompt.clicks.is_some() => [skip, show(tr!("Show")), retry],
        ExerciseState::Open if prompt.marked.is_empty() => [None, skip, show(tr!("Show"))],
        ExerciseState::Open => [None, skip, show(tr!("Explain"))],
        ExerciseState::Shown => [skip, back, turns.or(retry)],
        ExerciseState::Wrong(_) if turns.is_some() => [retry, back, turns],
        ExerciseState::Wrong(_) => [skip, show(tr!("Show")), retry],
        ExerciseState::Solved(_) => {
            let is_last = match prompt.subject {
                Subject::Lesson { .. } => prompt.subject.ends_lesson(),
                _ => prompt.number.is_none_or(|it| it == PuzzleRound::LENGTH),
            };
            let label = match (is_last, prompt.has_next_lesson) {
                (true, true) => tr!("Next Lesson"),
                (true, false) => tr!("Done"),
                (false, _) => tr!("Continue"),
            };
            let next = turns.filter(|_| walkthrough.is_some_and(|it| !it.is_last()));
            [back, show(tr!("Explain")), next.or(onward(label))]
        }
    };
    offers.into_iter().flatten().collect()
}

/// What is pointed out on the board, for a player who cannot see it.
fn marks_in_words(prompt: &Prompt, size: Size) -> String {
    let named = |cells: &[Cell]| (!cells.is_empty()).then(|| proofs::places(size, cells));
    let marked = |are_mines: bool| {
        let marked = prompt.marked.iter().filter(|marked| marked.1 == are_mines);
        named(&Vec::from_iter(marked.map(|marked| marked.0)))
    };
    let numbers =
        named(&prompt.highlighted).map(|cells| tr!("Highlighted: {cells}.", cells = cells));
    let striped = (prompt.striped.iter())
        .filter_map(|group| named(&group.cells))
        .map(|cells| tr!("Striped: {cells}.", cells = cells));
    let mines = marked(true).map(|cells| tr!("Mines: {cells}.", cells = cells));
    let safe = marked(false).map(|cells| tr!("Safe: {cells}.", cells = cells));
    let parts = numbers.into_iter().chain(striped).chain(mines).chain(safe);
    parts.reduce(sentences).unwrap_or_default()
}
