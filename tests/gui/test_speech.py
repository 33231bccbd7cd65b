"""What a screen reader is told."""

import re

import pytest

from boards import DENSE, FIELD, OPENED, cells
from harness import Listener, wait_for

CONTROLS = {"push button", "toggle button", "check box", "slider", "spin button", "combo box"}


def hear(game, keys, words):
    with Listener() as listener:
        game.key(*keys)
        return wait_for(lambda: [text for text in listener.speech() if words in text], words)[0]


def test_a_move_speaks_its_result(game):
    game.launch_with(FIELD)
    hear(game, ["space"], "Opened 11 cells")
    hear(game, ["space"], "Nothing opened")
    hear(game, ["Down", "Down", "f"], "2 flags left")
    game.key("Right", "space", "Page_Down", "End", "space", "Up", "space", "Up")
    hear(game, ["space"], "You Won")


def test_keys_read_the_neighbours_the_gauges_and_find_work(game):
    game.launch_with(FIELD, OPENED)
    hear(game, ["n"], "Right: Empty. Below: 1. Below right: 1.")
    hear(game, ["s"], "3 flags left. Time 0:")
    game.key("j")
    assert game.cells_in_state("focused") == [(1, 4)]


def test_the_reveal_does_not_flood_the_speech(game):
    game.launch_with(DENSE)
    game.key("space", "Down", "Down", "Right")
    with Listener() as listener:
        game.key("space")
        wait_for(lambda: cells(game.board(), "*X") == cells(DENSE, "*"), "all the mines")
        assert len([text for text in listener.speech() if "You Hit a Mine" in text]) == 1
        assert len(listener.speech()) < 10


@pytest.mark.parametrize("keys, sign", [
    ([], "New Game"), (["r"], "Timeline"), (["ctrl+b"], "No Guessing"),
    (["ctrl+comma"], "Question Marks"),
])
def test_every_control_has_a_name(game, keys, sign):
    game.launch_with(FIELD, OPENED)
    game.click(1, 5)
    if keys:
        game.key(*keys)
    game.find(sign)
    controls = [node for node in game.root.walk() if node.role in CONTROLS]
    assert len(controls) > 5
    assert [node for node in controls if re.search("^$|Gtk|Adw", node.name)] == []
