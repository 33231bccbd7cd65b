"""A held key moves, steps or undoes again and again, and does anything else once."""

import pytest

from boards import FIELD, FLAGGED, OPENED, resume_file, run_json
from harness import wait_equal


def test_a_held_flag_key_flags_once_and_a_second_press_acts_again(game):
    game.launch_with(FIELD, OPENED)
    game.strike("Down", "Down")
    game.hold("f", repeats=5)
    game.wait_board(FLAGGED)
    game.strike("f")
    game.wait_board(OPENED)
    game.quit()
    assert resume_file(game).read_text().count("f3,1") == 1


def test_a_held_space_chords_once(game):
    game.launch_with(FIELD)
    game.hold("space", repeats=5)
    game.wait_board(OPENED)
    game.quit()
    info = run_json(game, "info", resume_file(game))
    assert (info["left"], info["double"]) == (1, 0)


@pytest.mark.parametrize("repeats", [3, 4])
def test_a_held_pause_key_pauses_once(game, repeats):
    game.launch_with(FIELD)
    game.click(1, 1)
    game.hold("p", repeats)
    game.find("Paused")


def test_held_arrows_and_undo_repeat(game):
    game.launch_with(FIELD)
    game.strike("space")
    game.hold("Right", repeats=5)
    wait_equal(lambda: game.cells_in_state("focused"), [(1, 5)])
    game.strike("f", "Down", "f", "Down", "f")
    wait_equal(game.flags_left, 0)
    game.hold("ctrl+z", repeats=3)
    wait_equal(game.flags_left, 3)
