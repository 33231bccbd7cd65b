"""Watching a game again, with its review."""

import pytest

import boards
from boards import games_in_history, says
from harness import save_text, wait_equal, wait_for

FIELD = [*boards.FIELD, ".....", "*..*."]
COVERED, OPENED, FLAGGED = (
    [*rows, ".....", "....."] for rows in (boards.COVERED, boards.OPENED, boards.FLAGGED)
)
GUESSED = [*FLAGGED[:5], "....1"]
LOST = ["0001X", "1101.", "*111.", "...*.", ".....", "*..*1"]


@pytest.fixture
def reviewing(game):
    """The replay of a game with a needless guess and a blunder, stopped at its start."""
    game.launch_with(FIELD)
    game.click(1, 1)
    game.flag(3, 1)
    game.click(6, 5)
    game.click(1, 5)
    game.click_on(game.button("Review"))
    says(game, "Blunder")
    assert game.board() == GUESSED
    game.key("Home")
    says(game, "1 blunder")
    game.wait_board(COVERED)
    return game


def test_keys_and_buttons_step_through_the_moves(reviewing):
    game = reviewing
    game.key("Right")
    assert game.board() == OPENED
    game.click_on(game.button("Next Move"))
    assert game.board() == FLAGGED
    game.key("End")
    assert game.board() == LOST
    game.key("Left")
    assert game.board() == GUESSED


def test_it_plays_to_the_end_at_any_speed(reviewing):
    reviewing.key("plus", "space")
    reviewing.wait_board(LOST)
    reviewing.find("2×")
    reviewing.button("Play")


def test_the_slider_scrubs(reviewing):
    slider = reviewing.box(reviewing.find("Timeline"))
    reviewing.screen.move(*slider.centre)
    reviewing.press()
    reviewing.move_to(slider.x + slider.width + 20, slider.centre[1])
    reviewing.release()
    reviewing.wait_board(LOST)


def test_a_mark_shows_the_proof_that_was_missed(reviewing):
    game = reviewing
    game.key("g")
    says(game, "Needless guess")
    assert game.board() == FLAGGED
    game.click_on(game.button("Next Line of a Proof"))
    says(game, "2 of ")
    game.key("h")
    descriptions = [cell.description for row in game.grid.children() for cell in row.children()]
    assert {"Proven safe", "Clue"} <= set(descriptions)
    game.key("g")
    says(game, "Blunder")


def test_play_from_here_is_practice_and_is_not_counted(reviewing):
    game = reviewing
    game.key("Right", "Right")
    game.click_on(game.button("Play from Here"))
    wait_for(lambda: not game.shows("Timeline"))
    assert game.board() == FLAGGED
    game.click(1, 5)
    game.find("Practice", "label")
    game.quit()
    assert games_in_history(game) == 1


def test_watching_does_not_disturb_the_game_in_progress(game):
    game.launch_with(FIELD)
    game.click_all([(1, 1), (1, 5)])
    game.save(game.home / "lost.minesweeper")
    game.wait_message("Saved")
    assert game.run("convert", "lost.minesweeper", "lost.evf").returncode == 0
    (game.home / "live").write_text(save_text(["*...*."], [".10..."]))
    game.run("live")
    game.wait_board([".10..."])
    game.run("lost.evf")
    wait_equal(game.size, (5, 6))
    game.click(4, 1)
    game.key("f", "ctrl+z")
    game.click_on(game.button("Back to the Game"))
    game.wait_board([".10..."])
    game.click(1, 4)
    assert game.board() == [".101.."]


def test_a_replay_opened_at_launch_takes_the_timeline_keys(reviewing):
    game = reviewing
    game.key("ctrl+e")
    game.choose_to_save(game.home / "game.evf", "Export")
    game.wait_message("Saved")
    game.restart("game.evf")
    game.wait_board(LOST)
    game.key("Home")
    assert game.board() == COVERED


def test_marks_that_fall_together_can_each_be_clicked(game):
    game.launch_with(FIELD, FLAGGED, elapsed_ms=3_000_000)
    game.click_all([(6, 5), (1, 5)])
    game.click_on(game.button("Review"))
    says(game, "Blunder")
    slider = game.box(game.find("Timeline"))
    for verdict, steps in [("Needless guess", range(0, 64, 8)), ("Blunder", range(40, -16, -8))]:
        # GTK versions differ on whether a widget's box holds its padding.
        for back in steps:
            game.screen.click(slider.x + slider.width - back, slider.y - 18)
        says(game, verdict)


def test_review_scrolls_to_the_move_that_lost(game):
    tall = [*boards.FIELD, *["*...."] * 56]
    game.settings(cell_size=40)
    game.launch_with(tall, [*boards.FLAGGED, *["....."] * 56])
    game.key("Page_Down", "space", "Page_Up")
    game.click_on(game.button("Review"))
    says(game, "Before Move")
    slider = game.box(game.find("Timeline"))
    wait_for(lambda: 0 < game.cell_box(60, 1).y < slider.y, "the last row to come into view")


def test_a_forced_guess_tells_the_odds_of_the_interior(game):
    game.launch_with(["*.....*"], [".1....."])
    game.click(1, 1)
    game.click_on(game.button("Review"))
    says(game, "Away from the numbers, every cell has 25%")
