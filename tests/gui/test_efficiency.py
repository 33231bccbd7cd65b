"""A review's account of the clicks, its pauses and its plan."""

import re

import pytest

from boards import says
from harness import Listener, save_text, wait_equal, wait_for

FIELD = ["....*.", "..*...", "......"]
WON = ["0112*1", "01F211", "011100"]
MOVES = "0o1,1 500c1,1 4000o1,3 4500f2,3 5000o3,4 9500o3,6 9600o1,4 9650o3,3 9700o1,6"


@pytest.fixture
def reviewing(game):
    cells = [row.replace("*", ".") for row in WON]
    text = save_text(FIELD, cells, elapsed_ms=9700) + f"moves = {MOVES!r}"
    (game.home / "won.minesweeper").write_text(text)
    game.launch("won.minesweeper")
    game.click_on(game.button("Review"))
    game.find("Timeline")
    return game


def part(game, name):
    """The figure over a name, which may follow a sign."""
    label = game.find(re.compile(f"^(\\S+ )?{name}$"), "label")
    return int(label.parent.children()[0].name)


def test_the_parts_add_up_and_the_board_marks_the_waste(reviewing):
    game = reviewing
    game.click_on(game.button("Efficiency"))
    says(game, "This game took 9 clicks. A plan that knows the mines takes")
    names = ["Useful", "No effect", "Unused flag", "Poor chord", "Opened early"]
    assert [part(game, name) for name in names] == [6, 1, 1, 0, 1]
    marks = {(1, 1): "No effect", (2, 3): "Unused flag", (3, 4): "Opened early", (1, 3): ""}
    wait_equal(lambda: {cell: game.cell_node(*cell).description for cell in marks}, marks)
    says(game, "(2) 4.000 s · 1-1 Pattern")
    game.click_on(game.button("Guesses"))
    wait_equal(lambda: game.cell_node(1, 1).description, "")


def test_keys_and_speech_reach_all_of_it_in_a_small_window(reviewing):
    game = reviewing
    game.resize(360, 640)
    game.board()
    game.find("Timeline").description
    with Listener() as listener:
        def hear(keys, *words):
            game.key(*keys.split())
            wait_for(lambda: any(all(w in text for w in words) for text in listener.speech()),
                     f"{words} to be said")

        hear("e", "took 9 clicks", "knows the mines", "Unused flag 1", "Longest pauses")
        hear("Home g g", "Pause of 4.000 s", "1-1 Pattern")
        hear("g", "Unused flag", "Flag row 2, column 3")
        hear("shift+e", "knows the mines", "Plan: Click")
        hear("Home Right", "Plan: Click 1 of", "Open row 1, column 1")
    game.key("End")
    wait_equal(game.flags_left, 0)
    game.key("e")
    says(game, "Unused flag")
    game.button("Watch the Plan")


def test_a_sign_on_the_timeline_can_be_clicked(reviewing):
    game = reviewing
    game.key("e")
    says(game, "Longest pauses")
    slider = game.box(game.find("Timeline"))
    # GTK versions differ on whether a widget's box holds its padding.
    for x in range(0, 24, 4):
        game.screen.click(slider.x + x + slider.width * 500 // 9700, slider.y - 14)
    says(game, "A click that changed nothing")
