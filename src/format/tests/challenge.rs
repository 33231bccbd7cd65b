//! Challenges, as chats and mail pass them on.

use proptest::prelude::*;

use crate::format::challenge::{seal, write};
use crate::format::{Fault, Format, FormatError, read, read_pasted, round_trip};
use crate::game::{
    Dealing, Difficulty, Game, Guesses, Layout, Level, Run, SavedGame, Status, testing,
};

/// An Expert board that was cleared at an uneven pace.
fn race(name: &str) -> SavedGame {
    let size = Level::Expert.board().size;
    let layout = Layout::new(size, |cell| cell * cell % 97 < 20 && cell > 0);
    let splits_ms = Vec::from_iter((0..layout.bbbv() as u64).map(|it| it * 200 + it * it));
    let rival = Run {
        player: Some(name.into()),
        status: Status::Won,
        elapsed_ms: *splits_ms.last().unwrap(),
        clicks: Some(212),
        splits_ms,
    };
    let mut race = SavedGame::new(Game::new(layout));
    race.rules.dealing = Dealing::NoGuess(Some(Difficulty::Hard));
    race.rules.guesses = Guesses::Strict;
    (race.start, race.rival) = (Some(0), Some(rival.into()));
    race
}

fn word(race: &SavedGame) -> String {
    write(race, race.rival.as_ref().unwrap())
}

fn pasted(text: &str) -> Result<SavedGame, Fault> {
    match read_pasted(text) {
        Ok(content) => {
            round_trip::check(&content);
            Ok(content.saved().unwrap().clone())
        }
        Err(FormatError::Unreadable(Format::Challenge, fault)) => Err(fault),
        Err(error) => panic!("{error:?}"),
    }
}

#[test]
fn an_expert_challenge_is_short_and_keeps_the_pace() {
    let race = race("Zoë");
    let (word, again) = (word(&race), pasted(&word(&race)).unwrap());
    assert!(word.len() <= 200, "{}", word.len());
    assert_eq!(
        (&again.game, again.rules, again.start),
        (&race.game, race.rules, race.start)
    );
    let [sent, got] = [race, again].map(|it| it.rival.unwrap());
    assert_eq!((&got.player, got.score(0)), (&sent.player, sent.score(0)));
    assert!((sent.splits_ms.iter().zip(&got.splits_ms)).all(|(a, b)| a.abs_diff(*b) < 100));
}

#[test]
fn a_challenge_is_found_in_what_chats_and_mail_make_of_it() {
    let word = word(&race("Zoë"));
    let wrapped = |width, between: &str| {
        Vec::from_iter(word.as_bytes().chunks(width).map(String::from_utf8_lossy)).join(between)
    };
    let texts = [
        format!("[12:01] zoe: beat this MSRACE: {word} lol\n[12:02] bob: ok"),
        format!("```\n{word}\n``` version = 2, with more mines and width"),
        format!(
            "On Monday, Zoë wrote:\r\n> > {}\r\n\r\nBob",
            wrapped(60, "\r\n> > ")
        ),
        format!("\u{FEFF}“{}”.", wrapped(4, "\u{200B}")),
        format!("||{}||", wrapped(75, "=\r\n")),
        format!("{}… sorry, again: {word}", &word[..50]),
    ];
    for text in texts {
        assert_eq!(pasted(&text), pasted(&word), "{text}");
        let file = read(text.as_bytes(), Some("txt")).unwrap();
        assert_eq!(file.content.saved(), Some(&pasted(&word).unwrap()));
    }
}

#[test]
fn no_cut_and_no_changed_letter_goes_unnoticed() {
    let word = word(&race("Zoë"));
    for at in "MSRACE1".len()..word.len() {
        assert_eq!(pasted(&word[..at]), Err(Fault::Truncated));
        let other = if word[at..].starts_with('g') {
            "Q"
        } else {
            "g"
        };
        assert!(pasted(&format!("{}{other}{}", &word[..at], &word[at + 1..])).is_err());
    }
    let shortened = format!("{}{} and some more words", &word[..40], &word[45..]);
    assert_eq!(pasted(&shortened), Err(Fault::Altered));
}

#[test]
fn a_refusal_names_the_limit() {
    assert_eq!(pasted(&seal(vec![1; 4000])), Err(Fault::TooManyLetters));
    assert_eq!(pasted(&seal(vec![101; 20])), Err(Fault::BoardSize));
    assert_eq!(pasted("MSRACE2AAAA"), Err(Fault::Newer { version: 2 }));
    assert!(pasted(&"MSRACE1".repeat(100_000)).is_err());
}

#[test]
fn the_largest_board_fits_with_the_longest_name_which_stays_text() {
    let size = crate::game::Size::new(100, 100).unwrap();
    let mut large = race(&format!("<b>\x1b\u{202E}\n{}", "💣".repeat(500)));
    large.game = Game::new(Layout::new(size, |cell| cell % 3 == 1));
    std::sync::Arc::make_mut(large.rival.as_mut().unwrap()).status = Status::Lost;
    let name = pasted(&word(&large)).unwrap().rival.unwrap().player.clone();
    assert_eq!(name, Some(format!("<b>{}", "💣".repeat(97))));
}

#[test]
fn a_released_challenge_stays_readable() {
    let race = pasted("MSRACE1AAAbBgIHAAAABwQHAGRkZGRkZABab8OrKAC31e3T").unwrap();
    assert_eq!(race.game.layout().rows(), ["..*.*.", "......"]);
    let rival = race.rival.unwrap();
    assert_eq!(
        (race.start, rival.player.as_deref(), rival.clicks),
        (Some(6), Some("Zoë"), Some(7))
    );
    assert_eq!(rival.splits_ms, [0, 100, 200, 300, 400, 500, 600]);
}

proptest! {
    #![proptest_config(testing::seeded(300))]

    #[test]
    fn a_small_game_comes_back_exactly(game in testing::any_game(5)) {
        let rival = Run::of(&SavedGame::new(game.clone()));
        let race = SavedGame { rival: Some(rival.into()), ..SavedGame::new(Game::new(game.layout().clone())) };
        prop_assert_eq!(pasted(&word(&race)), Ok(race));
    }

    #[test]
    fn a_true_check_over_nonsense_is_refused_or_makes_a_whole_race(
        head in prop::collection::vec(0..4_u8, 8),
        rest in prop::collection::vec(any::<u8>(), 0..40),
    ) {
        if let Ok(race) = pasted(&seal([head, rest].concat())) {
            prop_assert!(race.rival.unwrap().fits(race.game.layout().bbbv()));
        }
    }
}
