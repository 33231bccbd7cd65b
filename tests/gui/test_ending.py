"""The reveal of the mines."""

import pytest

from boards import DENSE, FIELD, OPENED, cells, says
from harness import Listener, save_text, wait_equal, wait_for

SCATTERED = ["*...*", ".....", "..*.*", "*..*."]


def shown(listener, state):
    names = [name.split(", ") for name in listener.names()]
    return [(int(n[1].split()[1]), int(n[2].split()[1])) for n in names if n[0] == state]


def lose_slowly(game):
    game.settings(reveal_speed="slow")
    game.launch_with(DENSE)
    game.click(1, 1)
    game.click(3, 2)
    wait_equal(lambda: game.cell(19, 5), "Mine")


@pytest.mark.parametrize("order, expected", [
    ("bottom-up", [(4, 4), (4, 1), (3, 5), (1, 5), (1, 1)]),
    ("outward", [(4, 4), (3, 5), (4, 1), (1, 5), (1, 1)]),
])
def test_mines_show_in_order_and_skip_the_one_that_was_hit(game, order, expected):
    game.settings(reveal_order=order)
    game.launch_with(SCATTERED)
    # GTK reports changes only to widgets that have been read.
    game.board()
    with Listener() as listener:
        game.click(3, 3)
        wait_equal(lambda: shown(listener, "Mine"), expected)
        assert shown(listener, "Exploded mine") == [(3, 3)]


def test_a_win_plays_the_same_reveal(game):
    game.launch_with(FIELD, ["0001.", "11011", ".1111", "111.."])
    game.board()
    with Listener() as listener:
        game.click(4, 5)
        wait_equal(lambda: shown(listener, "Found mine"), [(4, 4), (3, 1), (1, 5)])


def test_escape_finishes_the_reveal_and_clicks_open_nothing(game):
    lose_slowly(game)
    game.click(3, 1)
    game.key("Escape")
    assert game.cell(3, 4) == "Mine"
    assert cells(game.board(), "*X") == cells(DENSE, "*")
    assert game.cell(3, 1) == "Covered"


@pytest.mark.parametrize("command", ["load", "undo", "retry", "new"])
def test_no_stray_mine_follows_an_interrupted_reveal(game, command):
    lose_slowly(game)
    if command == "load":
        (game.home / "other").write_text(save_text(DENSE))
        game.run("other")
    else:
        game.key({"undo": "ctrl+z", "retry": "ctrl+r", "new": "ctrl+n"}[command])
    wait_for(lambda: not cells(game.board(), "*X"), "the mines to go")
    with Listener() as listener:
        game.click(1, 1)
        if command == "new":
            game.key("ctrl+n")
            game.click(5, 5)
        before = game.seconds()
        wait_for(lambda: game.seconds() > before or game.shows("You Won"), "the game to go on")
        assert shown(listener, "Mine") == []


def test_closing_during_the_reveal_is_clean(game):
    lose_slowly(game)
    game.restart()
    assert game.board() == ["." * 9] * 9


def test_without_animations_the_result_and_next_actions_still_appear(game):
    game.gtk_settings(enable_animations=0)
    game.settings(reveal_speed="slow")
    game.launch_with(["*" * 10] * 9 + ["*" * 9 + "."])
    game.click(10, 10)
    assert game.cell(1, 1) == "Found mine"
    says(game, "You Won")
    assert game.button("Retry").sensitive and game.button("Review").sensitive


def test_the_clock_stops_at_the_end(game):
    game.launch_with(FIELD, OPENED, elapsed_ms=65_000)
    game.click(1, 5)
    time = says(game, "1:0")
    game.wait_board(["0001X", "1101.", "*111.", "...*."])
    game.save(game.home / "lost.minesweeper")
    game.wait_message("Saved")
    assert says(game, "1:0") == time
