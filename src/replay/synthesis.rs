//! Moves to mouse events: makes up the clicks that would have played a game.

use super::playback::Playback;
use super::track::{Event, Input, Point, Screen, Track};
use crate::game::{Action, Game, Move, Sample, SavedGame, Tile};

/// A save merely claims its stray clicks, so only this many of a kind become events.
const MOST_STRAY_CLICKS: u32 = 10_000;
/// No mouse gives more in one tick of a clock, and a file that claims to must not slow the search.
const MOST_SAMPLES_AT_ONCE: usize = 100;

const LEFT: [Input; 2] = [Input::LEFT_DOWN, Input::LEFT_UP];
const RIGHT: [Input; 2] = [Input::RIGHT_DOWN, Input::RIGHT_UP];
const MIDDLE: [Input; 2] = [Input::MIDDLE_DOWN, Input::MIDDLE_UP];

/// The pointer follows `recorded`, the track that the game came from, or else the game's trail.
/// Unless `can_question`, a question mark becomes a covered cell.
pub(super) fn track(saved: &SavedGame, recorded: Option<&Track>, can_question: bool) -> Track {
    let game = &saved.game;
    let (size, side) = (game.size(), saved.trail.side().into());
    let screen = recorded.map_or(Screen { size, side }, |track| track.screen);
    let mut hand = Hand {
        track: Track::new(screen, false, Vec::new()),
        played: Game::new(game.layout().clone()),
        can_question,
        question_marks: false,
    };
    let steps = recorded.map_or_else(|| retrace(saved, screen), |track| follow(game, track));
    for (time_ms, at, played) in steps {
        let Some(played) = played else {
            hand.push(time_ms, at, &[Input::Motion]);
            continue;
        };
        // Stray clicks count only between the first move and the last.
        if hand.played.moves().len() + 1 == game.moves().len() {
            let stray = game.stray_clicks;
            for (count, click) in [(stray.left, LEFT), (stray.right, RIGHT)] {
                let clicks = click.repeat(count.min(MOST_STRAY_CLICKS) as usize);
                hand.push(time_ms, screen.outside(), &clicks);
            }
        }
        hand.act(time_ms, at, played);
    }
    hand.track
}

/// A time, where the pointer was, and the move made there.
type Step = (i64, Point, Option<Move>);

/// Puts the moves among the trail's samples. For a move that the pointer was not at, such as one
/// by a key, it jumps to the middle of the cell.
fn retrace(saved: &SavedGame, screen: Screen) -> Vec<Step> {
    let (game, trail) = (&saved.game, saved.trail.until(saved.elapsed_ms));
    let (samples, moves) = (trail.samples(), game.moves());
    let point = |sample: &Sample| (sample.at).map_or(screen.outside(), |[x, y]| Point::new(x, y));
    let motion = |sample: &Sample| (sample.time_ms.into(), point(sample), None);
    let first_open = moves.iter().position(|m| m.action == Action::Open);
    let (mut steps, mut passed) = (Vec::new(), 0);
    for (index, &played) in moves.iter().enumerate() {
        let time = |sample: &Sample| u64::from(sample.time_ms);
        let before = passed.max(samples.partition_point(|s| time(s) < played.time_ms));
        let by_then = before.max(samples.partition_point(|s| time(s) <= played.time_ms));
        // The clock does not tell the order within a millisecond, but the cell does.
        let mut candidates = before.saturating_sub(1)..by_then;
        let is_on_cell = |&at: &usize| screen.cell_at(point(&samples[at])) == Some(played.cell);
        let found = if Some(index) < first_open {
            None
        } else if index + 1 == moves.len() {
            candidates.rfind(is_on_cell)
        } else {
            candidates.take(MOST_SAMPLES_AT_ONCE).find(is_on_cell)
        };
        let reached = found.map_or(before, |at| at + 1);
        steps.extend(samples[passed..reached].iter().map(motion));
        passed = reached;
        let at = found.map_or(screen.centre(played.cell), |at| point(&samples[at]));
        let time_ms = played.time_ms.try_into().unwrap_or(i64::MAX);
        steps.push((time_ms, at, Some(played)));
    }
    steps.extend(samples[passed..].iter().map(motion));
    steps
}

fn follow(game: &Game, track: &Track) -> Vec<Step> {
    let sources = Playback::new(game.layout(), track).sources;
    let mut moves = sources.into_iter().zip(game.moves()).peekable();
    let events = track.events.iter().enumerate();
    events
        .filter(|(_, event)| event.input != Input::SwitchMarks)
        .map(|(index, event)| {
            let played = moves.next_if(|&(source, _)| source == index);
            (event.time_ms, event.at, played.map(|(_, &played)| played))
        })
        .collect()
}

struct Hand {
    track: Track,
    /// The game that the events so far give.
    played: Game,
    can_question: bool,
    question_marks: bool,
}

impl Hand {
    fn push(&mut self, time_ms: i64, at: Point, inputs: &[Input]) {
        let events = inputs.iter().map(|&input| Event { time_ms, input, at });
        self.track.events.extend(events);
    }

    fn act(&mut self, time_ms: i64, at: Point, mut next: Move) {
        if next.action == Action::Question && !self.can_question {
            next.action = Action::Unmark;
        }
        let before = self.played.position().tile(next.cell);
        self.played.play(next);
        match next.action {
            Action::Open => self.push(time_ms, at, &LEFT),
            Action::Chord => self.push(time_ms, at, &MIDDLE),
            _ => self.mark(time_ms, at, before, self.played.position().tile(next.cell)),
        }
    }

    /// Right-clicks round the cycle of marks, from one tile to another.
    fn mark(&mut self, time_ms: i64, at: Point, mut tile: Tile, wanted: Tile) {
        if tile == wanted {
            // The click changed nothing, but it counts.
            self.push(time_ms, self.track.screen.outside(), &RIGHT);
            self.push(time_ms, at, &[Input::Motion]);
        }
        while tile != wanted {
            if tile == Tile::Flag && self.question_marks != (wanted == Tile::Question) {
                self.question_marks = !self.question_marks;
                self.push(time_ms, at, &[Input::SwitchMarks]);
            }
            self.push(time_ms, at, &RIGHT);
            tile = match tile {
                Tile::Covered => Tile::Flag,
                Tile::Flag if self.question_marks => Tile::Question,
                _ => Tile::Covered,
            };
        }
    }
}
