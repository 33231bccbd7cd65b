"""A game played, saved, loaded and won with the mouse, on each display server and scale."""

import pytest

from boards import FIELD, FLAGGED, OPENED, clear, read_save, says


def play_save_load_and_win(game):
    save = game.home / "saved.minesweeper"
    game.launch_with(FIELD)
    game.click(1, 1)
    game.wait_board(OPENED)
    game.flag(3, 1)
    game.wait_board(FLAGGED)
    game.save(save)
    assert read_save(save)["cells"] == FLAGGED
    game.click(1, 5)
    says(game, "You Hit a Mine")
    game.restart()
    game.load(save)
    game.wait_board(FLAGGED)
    clear(game, FIELD)
    says(game, "You Won")
    game.quit()


@pytest.mark.parametrize("scale", [1, 2])
def test_on_x11(game, scale):
    game.environment["GDK_SCALE"] = str(scale)
    play_save_load_and_win(game)


@pytest.mark.parametrize("scale", [1, 2])
def test_on_wayland(wayland_game, scale):
    wayland_game.scale = scale
    play_save_load_and_win(wayland_game)
