"""Closing a toast is safe at any moment of its animations."""

import time

import pytest

from boards import FIELD, FLAGGED, OPENED
from harness import POISONED_MEMORY, wait_equal, wait_for

# These are the input, not waits: they spread the clicks over a slide of half a second.
DELAYS = [0, 0.05, 0.1, 0.2, 0.35, 0.6]


def close_button(game):
    return wait_for(lambda: game.toast_nodes()[-1].find_all(role="push button"), "its button")[-1]


@pytest.mark.parametrize("first_has_gone", [True, False])
def test_a_toast_can_be_closed_while_it_slides_in(game, first_has_gone):
    game.environment.update(POISONED_MEMORY)
    game.launch_with(FIELD, OPENED)
    for delay in DELAYS:
        game.strike("ctrl+c")
        game.wait_toast("Board copied")
        time.sleep(DELAYS[-1])
        place = game.box(close_button(game)).centre
        game.screen.click(*place)
        if first_has_gone:
            wait_equal(game.toasts, [])
        game.strike("ctrl+c")
        time.sleep(delay)

        def closed():
            game.screen.click(*place)
            game.settle()
            return not game.toasts()

        wait_for(closed, "the toast to close")
    game.flag(3, 1)
    game.wait_board(FLAGGED)
    game.quit()
