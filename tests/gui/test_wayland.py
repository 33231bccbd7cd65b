"""The mouse under Wayland, where GTK reports buttons and places differently."""

import itertools

import pytest

from boards import FIELD, FLAGGED, OPENED, resume_file, run_json
from harness import LEFT, MIDDLE, RIGHT

CHORDED = ["0001.", "1101.", "F111.", "111.."]


@pytest.fixture
def flagged(wayland_game):
    """A game in which the number in row 3, column 2 can be chorded."""
    wayland_game.launch_with(FIELD)
    wayland_game.click(1, 1)
    wayland_game.wait_board(OPENED)
    wayland_game.flag(3, 1)
    wayland_game.wait_board(FLAGGED)
    return wayland_game


def clicks(game):
    """Left, right and double. Quitting comes after all the input, so none is still under way."""
    game.quit()
    info = run_json(game, "info", resume_file(game))
    assert info["cells"] == CHORDED
    return info["left"], info["right"], info["double"]


def test_the_left_button_opens_the_right_flags_and_the_middle_chords(flagged):
    flagged.click(3, 2, MIDDLE)
    flagged.wait_board(CHORDED)
    assert clicks(flagged) == (1, 1, 1)


@pytest.mark.parametrize("down, up", itertools.product([(LEFT, RIGHT), (RIGHT, LEFT)], repeat=2))
def test_both_buttons_chord_exactly_once(flagged, down, up):
    game = flagged
    game.point_at(3, 2)
    game.press(down[0])
    game.press(down[1])
    game.release(up[0])
    # A release that was taken for a plain click would explode this mine.
    game.point_at(4, 4)
    game.release(up[1])
    game.wait_board(CHORDED)
    assert clicks(game) == (1, 1, 1)


def test_the_keys_come_back_from_a_chooser(wayland_game):
    game = wayland_game
    game.launch_with(FIELD)
    for _ in range(2):
        game.strike("ctrl+o")
        game.dialog("Load Game")
        game.strike("Escape")
        game.wait_closed("Load Game")
    game.strike("space")
    game.wait_board(OPENED)
