//! Moves to mouse events: makes up the clicks that would have played a game.

use super::playback::Playback;
use super::track::{Event, Input, Point, Screen, Track};
use crate::game::{Action, Game, Move, Tile};

/// A save merely claims its stray clicks, so only this many of a kind become events.
const MOST_STRAY_CLICKS: u32 = 10_000;

const LEFT: [Input; 2] = [Input::LEFT_DOWN, Input::LEFT_UP];
const RIGHT: [Input; 2] = [Input::RIGHT_DOWN, Input::RIGHT_UP];
const MIDDLE: [Input; 2] = [Input::MIDDLE_DOWN, Input::MIDDLE_UP];

/// The pointer follows `recorded`, the track that `game` came from, or else jumps from cell
/// to cell. Unless `can_question`, a question mark becomes a covered cell.
pub(super) fn track(game: &Game, recorded: Option<&Track>, can_question: bool) -> Track {
    let screen = recorded.map_or(Screen::classic(game.size()), |track| track.screen);
    let mut hand = Hand {
        track: Track::new(screen, false, Vec::new()),
        played: Game::new(game.layout().clone()),
        can_question,
        question_marks: false,
    };
    let steps = recorded.map_or_else(|| jumps(game, screen), |track| follow(game, track));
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

fn jumps(game: &Game, screen: Screen) -> Vec<Step> {
    let step = |&played: &Move| {
        let time_ms = played.time_ms.try_into().unwrap_or(i64::MAX);
        (time_ms, screen.centre(played.cell), Some(played))
    };
    game.moves().iter().map(step).collect()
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
