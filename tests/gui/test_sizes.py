"""The window at small sizes, and the size that it remembers."""

import pytest

from boards import begin, cells, clear, read_save, says
from harness import wait_equal, wait_for


def is_inside(inner, outer):
    return (outer.x <= inner.x and inner.x + inner.width <= outer.x + outer.width
            and outer.y <= inner.y and inner.y + inner.height <= outer.y + outer.height)


def size(game):
    return tuple(game.screen.box(game.window)[2:])


# Without a compositor, GTK takes 5 pixels on each side for a border.
@pytest.mark.parametrize("board, window, side", [
    ("expert", (800, 600), 22), ("expert", (683, 736), 22), ("beginner", (370, 650), 28),
])
def test_the_board_and_a_result_show_whole(game, board, window, side):
    game.launch("--board", board)
    game.resize(*window)
    layout = begin(game)
    game.click(*cells(layout, "*")[0])
    says(game, "You Hit a Mine")
    last = game.cell_box(len(layout), len(layout[0]))
    assert last.width >= side
    assert is_inside(last, game.screen.box(game.window))
    why, undo = game.box(game.button("Why?")), game.box(game.button("Undo"))
    assert last.y + last.height <= why.y and why.y + why.height <= undo.y
    assert is_inside(undo, game.screen.box(game.window))


def test_the_players_size_is_remembered_and_stands_while_the_board_fits(game):
    game.launch()
    fitted = size(game)
    game.restart()
    assert (size(game), read_save(game.settings_file).get("window_width", 0)) == (fitted, 0)
    game.resize(500, 700)
    game.restart()
    assert size(game) == (500, 700)
    game.run("--board", "intermediate")
    wait_equal(game.size, (16, 16))
    assert size(game) == (500, 700)
    game.run("--board", "expert")
    wait_for(lambda: size(game)[0] > 1000, "a window that fits Expert")


def test_a_maximised_window_comes_back_so(game):
    game.launch()
    fitted = size(game)
    game.button("Maximize").activate()
    wait_for(lambda: size(game) != fitted, "the window to grow")
    maximised = size(game)
    game.restart()
    wait_equal(lambda: size(game), maximised)
    game.button("Maximize").activate()
    wait_equal(lambda: size(game), fitted)


def test_a_win_needs_no_scrolling_on_a_phone(game):
    game.launch("--board", "intermediate")
    game.resize(370, 650)
    clear(game, begin(game))
    text, retry = game.find("Your first record on this board", "label"), game.button("Retry")
    wait_for(lambda: game.box(text).y + game.box(text).height <= game.box(retry).y)
    assert game.box(game.button("Figures")).y < game.box(text).y


# The screen is 1600 pixels wide.
@pytest.mark.parametrize("board, scale", [("63x20/99", "1"), ("24x16/60", "2")])
def test_the_first_window_shows_the_last_column_if_the_screen_has_room(game, board, scale):
    game.launch("--board", board, GDK_SCALE=scale)
    view = game.grid.parent.parent
    wait_for(lambda: 0 < game.grid.extents.width <= view.extents.width, "the whole board")
