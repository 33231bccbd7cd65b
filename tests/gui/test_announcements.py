"""Orca stops speaking when the focus moves, so words about a cell must not come before that."""

import pytest

from boards import FIELD
from harness import Listener, wait_equal, wait_for
from harness.listener import FOCUS, SPEECH


@pytest.mark.parametrize("before, key, words", [
    (["space", "Down", "h"], "h", "Safe: row 4, columns 1 to 3"),
    (["space", "Down", "Down", "f", "Page_Up"], "ctrl+z", "undone"),
    (["space", "Down", "Down", "f", "ctrl+z", "Page_Up"], "ctrl+shift+z", "redone"),
], ids=["hint", "undo", "redo"])
def test_the_focus_does_not_cut_off_what_is_said(game, before, key, words):
    game.launch_with(FIELD)
    # GTK reports changes only to widgets that have been read.
    game.board()
    with Listener() as listener:
        game.key(*before)
        if key == "h":
            wait_for(lambda: any("Look at" in text for text in listener.speech()), "the first step")
        start = len(listener.events())
        game.key(key)
        place = (4, 1) if key == "h" else (3, 1)
        wait_equal(lambda: game.cells_in_state("focused"), [place])
        cell = game.cell_node(*place)

        def order():
            kinds = [
                kind for kind, text in listener.events()[start:]
                if (kind, text) == (FOCUS, cell.accessible.path) or kind == SPEECH and words in text
            ]
            return kinds if {FOCUS, SPEECH} <= set(kinds) else None

        heard = wait_for(order, "the focus and the words")
    if game.gtk_version() >= (4, 14):
        assert heard[-1] == SPEECH and heard.count(SPEECH) == 1, heard
    else:
        # There the words are the cell's description, which Orca reads as the focus arrives.
        assert words in cell.description
