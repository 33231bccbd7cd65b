use super::*;
use crate::coach::Feedback;
use crate::game::Action;
use crate::solver::tests::brute;

static NEVER: AtomicBool = AtomicBool::new(false);

/// What a pupil does who follows the marks, and asks for the solution where there are none.
fn obedient_move(exercise: &Exercise) -> (Action, Cell) {
    let (marks, position) = (exercise.marks(), exercise.position());
    let left = |cells: &[Cell]| cells.iter().copied().find(|&c| position.tile(c).can_open());
    let risk = |&cell: &Cell| exercise.analysis().probability[cell].map_or(u64::MAX, f64::to_bits);
    match (exercise.goal(), left(&marks.mined), left(&marks.safe)) {
        (Goal::Chord, ..) => (Action::Chord, marks.numbers[0]),
        (Goal::Safest, ..) => (
            Action::Open,
            position.size().cells().min_by_key(risk).unwrap(),
        ),
        (_, Some(mine), _) => (Action::Flag, mine),
        (Goal::Clicks(_), _, Some(safe)) => {
            let mut numbers = marks.numbers.iter().copied();
            let number = numbers.find(|&it| !position.chord_targets(it).is_empty());
            number.map_or((Action::Open, safe), |it| (Action::Chord, it))
        }
        (_, _, Some(safe)) => (Action::Open, safe),
        _ => match exercise.solution(None, &NEVER).unwrap() {
            proof if proof.is_mine => (Action::Flag, proof.cell),
            proof => (Action::Open, proof.cell),
        },
    }
}

#[test]
fn every_lesson_can_be_completed() {
    for stage in Lesson::all().flat_map(Lesson::stages) {
        let mut exercise = stage.exercise(3, &NEVER).unwrap();
        if exercise.clicks_left().is_some() {
            exercise = exercise.with_way_shown();
        }
        let last = loop {
            match exercise.judge(&[obedient_move(&exercise)]) {
                Feedback::Good(_) => {}
                other => break other,
            }
        };
        assert!(matches!(last, Feedback::Solved(_)), "{stage:?}: {last:?}");
    }
}

#[test]
fn every_board_could_come_up_in_a_game_and_its_flags_and_marks_are_proven() {
    let stages = Lesson::all().flat_map(Lesson::stages);
    for stage in stages.filter(|&stage| stage != Stage::FirstCell) {
        let exercise = stage.exercise(3, &NEVER).unwrap();
        let (position, marks) = (exercise.position(), exercise.marks());
        for cell in position.size().cells() {
            let risk = exercise.analysis().probability[cell];
            let is_sound = match position.tile(cell) {
                Tile::Open(0) => position.chord_targets(cell).is_empty(),
                tile if tile == Tile::Flag || marks.mined.contains(&cell) => risk == Some(1.0),
                _ => !marks.safe.contains(&cell) || risk == Some(0.0),
            };
            assert!(is_sound, "{stage:?}, cell {cell}");
        }
        let has_safe_cell = !exercise.analysis().safe.is_empty();
        assert_eq!(has_safe_cell, exercise.goal() != Goal::Safest, "{stage:?}");
    }
}

#[test]
fn each_idea_is_explained_by_its_own_pattern() {
    for pattern in Pattern::ALL {
        let exercise = Stage::Idea(pattern).exercise(0, &NEVER).unwrap();
        assert_eq!(exercise.solution(None, &NEVER).unwrap().pattern(), pattern);
    }
}

#[test]
fn a_striped_group_holds_its_mines_by_the_highlighted_numbers_alone() {
    let mut groups = 0;
    for pattern in Pattern::ALL {
        let exercise = Stage::Idea(pattern).exercise(0, &NEVER).unwrap();
        let marks = exercise.marks();
        for group in &marks.groups {
            for layout in brute::layouts(exercise.position(), &marks.numbers, false) {
                let mines = group.cells.iter().filter(|&&cell| layout >> cell & 1 == 1);
                assert_eq!(
                    group.mines,
                    Some(Amount::Exactly(mines.count())),
                    "{pattern:?}"
                );
            }
            groups += 1;
        }
    }
    assert_eq!(groups, 8);
}

#[test]
fn a_chord_is_asked_for_by_name_and_a_riskier_guess_is_wrong() {
    let mut chord = Stage::Chord.exercise(0, &NEVER).unwrap();
    let single = (Action::Open, chord.marks().safe[0]);
    assert_eq!(chord.judge(&[single]), Feedback::Beside);
    let mut guess = Stage::JudgeOdds.exercise(0, &NEVER).unwrap();
    assert!(matches!(
        guess.judge(&[(Action::Open, 7)]),
        Feedback::Wrong(_)
    ));
    assert_eq!(guess.judge(&[(Action::Open, 2)]), Feedback::Solved(2));
}

#[test]
fn lessons_follow_one_another_and_are_found_by_their_ids() {
    let walked = std::iter::successors(Some(Lesson::Rules), |lesson| lesson.next());
    assert!(walked.eq(Lesson::all()) && Lesson::all().count() == 16);
    assert!(Lesson::all().all(|lesson| Lesson::from_id(lesson.id()) == Some(lesson)));
}
