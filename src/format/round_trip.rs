//! What must hold for anything that can be read. The unit tests and the fuzzer both check it.

use crate::format::{self, Content, Format, FormatError, Loss, Notice};
use crate::game::{Position, SavedGame, Tile};

/// Writes `content` in every format, and checks that all but the stated losses comes back.
pub fn check(content: &Content) {
    check_promises(content);
    for format in Format::ALL.into_iter().filter(|format| format.can_write()) {
        let written = match format::write(content, format) {
            Ok(written) => written,
            Err(FormatError::NoLayout(_) | FormatError::NoMoves(_) | FormatError::TooLong(_)) => {
                continue;
            }
            Err(error) => panic!("{format:?} was not written: {error:?}"),
        };
        let again = format::read(&written.bytes, Some(format.extension())).unwrap();
        assert_eq!(again.format, format);
        assert!(matches!(again.notices[..], [] | [Notice::OtherRules]));
        let (before, after) = (content.saved(), again.content.saved());
        match format {
            Format::Toml => assert_eq!(after, before),
            Format::Evf | Format::Rawvf => {
                check_replay(before.unwrap(), after.unwrap(), &written.losses);
                assert_eq!(again.content.player(), content.player());
            }
            Format::Mine => assert_eq!(
                again.content.position(),
                &without(&[Tile::Question, Tile::Exploded], content.position())
            ),
            _ => assert_eq!(after.unwrap().game.layout(), before.unwrap().game.layout()),
        }
    }
}

fn check_promises(content: &Content) {
    let moves = content.saved().map_or(&[][..], |saved| saved.game.moves());
    assert!(moves.is_sorted_by_key(|played| played.time_ms));
    if let Content::Replay(recording) = content {
        assert!(
            moves
                .iter()
                .all(|played| played.time_ms <= recording.saved.elapsed_ms)
        );
        assert!(
            !content
                .player()
                .unwrap_or_default()
                .contains(char::is_control)
        );
    }
}

fn check_replay(before: &SavedGame, after: &SavedGame, losses: &[Loss]) {
    assert_eq!(after.game.layout(), before.game.layout());
    assert_eq!(after.elapsed_ms, before.elapsed_ms);
    let [kept, wanted] = [after, before].map(|saved| saved.rules);
    assert_eq!(kept.board, wanted.board);
    assert_eq!(
        kept.dealing != wanted.dealing,
        losses.contains(&Loss::NoGuess) || losses.contains(&Loss::Difficulty)
    );
    assert_eq!(
        kept.guesses != wanted.guesses,
        losses.contains(&Loss::Guesses)
    );
    assert!(after.life.is_counted());
    if before.origin.is_none() && !before.practice.is_empty() {
        assert!(!after.practice.is_empty());
    }
    let lost = if losses.contains(&Loss::QuestionMarks) {
        &[Tile::Question][..]
    } else {
        &[]
    };
    assert_eq!(
        after.game.position(),
        &without(lost, before.game.position())
    );
    assert_eq!(
        after.game.clicks() != before.game.clicks(),
        losses.contains(&Loss::ClickCounts)
    );
}

fn without(lost: &[Tile], position: &Position) -> Position {
    Position::new(position.board(), |cell| match position.tile(cell) {
        tile if lost.contains(&tile) => Tile::Covered,
        tile => tile,
    })
}
