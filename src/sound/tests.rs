use super::mixer::Mixer;
use super::notes::frames;
use super::*;
use crate::app::{Change, ExerciseState, Face, LearnNews, News, Settings, SoundMode};
use crate::game::{Action, Board, Cell};

const FACES: [Face; 6] = [
    Face::Covered,
    Face::Open(0),
    Face::Open(3),
    Face::Flag,
    Face::Question,
    Face::Exploded,
];

fn kinds() -> impl Iterator<Item = Kind> {
    use Kind::*;
    let effects = [
        Flag, Question, Unflag, Refusal, Mine, FoundMine, Loss, Win, Solved,
    ];
    (effects.into_iter())
        .chain([Open(1), Open(9999), Edge])
        .chain(FACES.map(Cursor))
}

fn loudest() -> Settings {
    Settings {
        sound: SoundMode::Cues,
        volume: Settings::FULL_VOLUME,
        ..Settings::default()
    }
}

fn plain(kind: Kind) -> Sound {
    Sound::plain(kind, &loudest()).unwrap()
}

/// On a covered board of 9x9, in an exercise that is solved.
fn sound_of(news: News, settings: &Settings) -> Option<Sound> {
    let stage = Stage {
        size: Board::default().size,
        face: &|_| Face::Covered,
        exercise: Some(ExerciseState::Solved(0)),
    };
    Sound::of(&news, &stage, settings)
}

fn cue(cell: Cell) -> Sound {
    sound_of(News::CursorMoved(cell), &loudest()).unwrap()
}

fn change(action: Action, count: usize) -> Change {
    let cells = Vec::from_iter(0..count);
    Change {
        action,
        at: 0,
        cells,
    }
}

/// Starts each sound `gap_ms` after the one before.
fn played(sounds: impl IntoIterator<Item = Sound>, gap_ms: usize) -> Vec<Frame> {
    let (mut mixer, mut wave) = (Mixer::default(), Vec::new());
    for sound in sounds {
        mixer.start(sound);
        wave.extend(mixer.mix(frames(gap_ms)));
    }
    while !mixer.is_silent() {
        wave.extend(mixer.mix(frames(1)));
    }
    wave
}

fn alone(sound: Sound) -> Vec<Frame> {
    played([sound], 0)
}

fn peak(wave: &[Frame]) -> f32 {
    (wave.as_flattened().iter()).fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// A click is a corner in the wave, which shows in its second difference.
fn sharpest_corner(wave: &[Frame]) -> f32 {
    let padded = [&[[0.0; 2]; 2], wave, &[[0.0; 2]; 2]].concat();
    let corner = |at: &[Frame]| [0, 1].map(|ear| at[0][ear] - 2.0 * at[1][ear] + at[2][ear]);
    peak(&Vec::from_iter(padded.windows(3).map(corner)))
}

/// The right ear's share of the power.
fn balance(wave: &[Frame]) -> f32 {
    let power = |ear: usize| wave.iter().map(|frame| frame[ear].powi(2)).sum::<f32>();
    power(1) / (power(0) + power(1))
}

fn hertz(wave: &[Frame]) -> f32 {
    let rises = (1..wave.len()).filter(|&at| wave[at - 1][0] < 0.0 && wave[at][0] > 0.0);
    let rises = Vec::from_iter(rises);
    (rises.len() - 1) as f32 * RATE as f32 / (rises[rises.len() - 1] - rises[0]) as f32
}

#[test]
fn each_sound_is_its_own_and_starts_and_ends_softly() {
    let mut waves = Vec::new();
    for kind in kinds() {
        let wave = alone(plain(kind));
        let (level, edge) = (peak(&wave), frames(1) / 4);
        assert!((0.03..0.5).contains(&level), "{kind:?}: {level}");
        assert!(peak(&wave[..edge]) < level / 50.0, "{kind:?}");
        assert!(
            peak(&wave[wave.len() - edge..]) < level / 1000.0,
            "{kind:?}"
        );
        assert!(sharpest_corner(&wave) < level / 15.0, "{kind:?}");
        assert!(!kind.is_cue() || wave.len() < frames(80), "{kind:?}");
        assert!(!waves.contains(&wave), "{kind:?}");
        waves.push(wave);
    }
}

#[test]
fn a_cue_gives_the_column_by_its_side_and_the_row_by_its_pitch() {
    let sides = Vec::from_iter((0..9).map(|column| balance(&alone(cue(column)))));
    assert!(sides.is_sorted_by(|a, b| a < b), "{sides:?}");
    assert!(sides[0] < 0.01 && sides[4] == 0.5 && sides[8] > 0.99);
    let pitches = Vec::from_iter((0..9).map(|row| hertz(&alone(cue(9 * row)))));
    assert!(pitches.is_sorted_by(|a, b| *a > b * 1.15), "{pitches:?}");
}

#[test]
fn a_cue_cuts_off_the_one_before_without_a_click_and_leaves_effects_alone() {
    let (low, gap) = (cue(72), frames(10));
    let wave = played([low, plain(Kind::Edge)], 10);
    let edge = alone(plain(Kind::Edge));
    assert_eq!(wave[gap + frames(5)..], edge[frames(5)..]);
    assert!(sharpest_corner(&wave) < sharpest_corner(&alone(low)) + sharpest_corner(&edge));
    let win = alone(plain(Kind::Win));
    assert_eq!(played([plain(Kind::Win), low], 10).len(), win.len());
}

#[test]
fn a_larger_flood_sounds_longer() {
    let lengths = [1, 3, 10, 50, 400, 9999].map(|cells| alone(plain(Kind::Open(cells))).len());
    assert!(lengths.is_sorted_by(|a, b| a < b) && lengths[5] < frames(600));
}

#[test]
fn no_pile_of_sounds_clips() {
    let pile = (1..40).map(Kind::Open).chain(kinds()).map(plain);
    assert!((0.9..1.0).contains(&peak(&played(pile, 0))));
}

#[test]
fn mines_that_show_together_sound_as_one_and_those_of_an_expert_ending_each() {
    let mine = plain(Kind::Mine);
    assert_eq!(played([mine; 2000], 0), alone(mine));
    let last = played([mine; 99], 24).len() - 98 * frames(24);
    assert_eq!(last, alone(mine).len());
}

#[test]
fn news_has_its_sound() {
    let ended = |is_won| News::Ended {
        change: change(Action::Open, 1),
        is_won,
    };
    for (news, kind) in [
        (News::Moved(change(Action::Chord, 5)), Some(Kind::Open(5))),
        (News::Moved(change(Action::Chord, 0)), Some(Kind::Refusal)),
        (News::Redone(change(Action::Flag, 1)), Some(Kind::Flag)),
        (News::Undone(change(Action::Flag, 1)), Some(Kind::Unflag)),
        (ended(true), Some(Kind::Win)),
        (ended(false), Some(Kind::Loss)),
        (
            News::MineShown(0, Face::FoundMine { flagged: true }),
            Some(Kind::FoundMine),
        ),
        (News::Learn(LearnNews::Ruled), Some(Kind::Solved)),
        (News::Paused(true), None),
    ] {
        assert_eq!(sound_of(news, &loudest()).map(|sound| sound.kind), kind);
    }
}

#[test]
fn the_settings_choose_what_sounds_how_loud_and_where() {
    let heard = |sound, volume, mono| {
        let settings = Settings {
            sound,
            volume,
            mono,
            ..loudest()
        };
        [News::Moved(change(Action::Flag, 1)), News::EdgeMet(0)]
            .map(|news| sound_of(news, &settings).map(alone))
    };
    assert_eq!(heard(SoundMode::Off, 100, false), [None, None]);
    assert_eq!(heard(SoundMode::Cues, 0, false), [None, None]);
    let [full, no_cue] = heard(SoundMode::Effects, 100, false);
    let [half, cue] = heard(SoundMode::Cues, 50, false);
    assert!(no_cue.is_none() && cue.is_some());
    assert_eq!(peak(&full.unwrap()), 4.0 * peak(&half.unwrap()));
    for wave in heard(SoundMode::Cues, 100, true) {
        assert!(wave.unwrap().iter().all(|[left, right]| left == right));
    }
}

#[test]
fn switching_sound_back_on_brings_the_same_kind() {
    let mut settings = Settings::default();
    settings.toggle_sound();
    assert_eq!(settings.sound, SoundMode::Effects);
    settings.sound = SoundMode::Cues;
    for expected in [SoundMode::Off, SoundMode::Cues] {
        settings.toggle_sound();
        assert_eq!(settings.sound, expected);
    }
}
