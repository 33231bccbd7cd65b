use crate::support::{Outcome, command, run};

#[test]
fn the_result_does_not_depend_on_the_threads() {
    let [one, five] = ["1", "5"].map(|threads| {
        let mut command = command(&[
            &"autoplay",
            &"--board=expert",
            &"--games=200",
            &"--seed=3",
            &"--json",
        ]);
        Outcome::of(command.env("RAYON_NUM_THREADS", threads))
            .succeeded()
            .json()
            .remove(0)
    });
    assert_eq!(one, five);
    assert_eq!(one["games"], 200);
    assert_eq!(one["win_rate"], one["wins"].as_f64().unwrap() / 200.0);
    assert!((80..135).contains(&one["wins"].as_u64().unwrap()));
}

#[test]
fn text_gives_the_rate_and_no_games_is_wrong_usage() {
    let outcome = run(&[&"autoplay", &"--board=4x4/7", &"--games=2"]).succeeded();
    assert!(
        outcome.stdout.contains("won 2 of 2 games (100.00%)"),
        "{}",
        outcome.stdout
    );
    assert_eq!(
        run(&[&"autoplay", &"--board=expert", &"--games=0"]).status,
        Some(2)
    );
}

#[test]
fn fair_and_strict_guesses_win_the_games_that_luck_loses() {
    let wins = |guesses| {
        let outcome = run(&[
            &"autoplay",
            &"--board=9x9/22",
            &"--games=40",
            &"--seed=1",
            &"--json",
            &guesses,
        ]);
        outcome.succeeded().json()[0]["wins"].as_u64().unwrap()
    };
    assert!(wins("--guesses=classic") < 35);
    assert_eq!([wins("--guesses=fair"), wins("--guesses=strict")], [40, 40]);
}
