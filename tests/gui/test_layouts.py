"""Keys do the same on a Russian or a Greek layout as on a Latin one."""

import pytest

from boards import COVERED, FIELD, FLAGGED, OPENED, says
from harness import wait_equal


# The Latin layout may come first or second. The last pair shows that the tests themselves hold.
@pytest.fixture(params=[("us,ru", "ru"), ("gr,us", "gr"), ("us,ru", "us")], ids=lambda p: p[1])
def typing(request, game):
    with game.desktop.keyboard_layouts(*request.param):
        game.launch_with(FIELD)
        game.strike("space")
        game.wait_board(OPENED)
        yield game


def test_keys_without_shift(typing):
    game = typing
    game.strike("Down", "Down", "f")
    game.wait_board(FLAGGED)
    game.strike("ctrl+z")
    game.wait_board(OPENED)
    game.strike("h")
    says(game, "Look at")
    game.strike("p")
    game.wait_board(COVERED)


def test_shift_ctrl_z_redoes(typing):
    typing.strike("ctrl+z")
    typing.wait_board(COVERED)
    typing.strike("shift+ctrl+z")
    typing.wait_board(OPENED)


def test_shift_ctrl_t_restores(typing):
    typing.strike("Down", "Down", "f", "ctrl+n")
    wait_equal(typing.size, (9, 9))
    typing.strike("shift+ctrl+t")
    typing.wait_board(FLAGGED)


def test_shift_j_goes_back(typing):
    for key, cell in [("j", (1, 4)), ("j", (2, 1)), ("shift+j", (1, 4))]:
        typing.strike(key)
        wait_equal(lambda: typing.cells_in_state("focused"), [cell])
