"""What a toast holds, and that closing it is safe at any moment of its animations."""

import time

import pytest

from boards import FIELD, FLAGGED, OPENED
from harness import POISONED_MEMORY, wait_for

# These are input, not waits: they spread the clicks over a slide of half a second.
DELAYS = [0, 0, 0.05, 0.1, 0.2, 0.4]
SLIDE = 0.6


def close_button(game):
    """The place of a toast's close button, and the lowest that it shows while it slides in."""
    def measure():
        # On a busy machine the toast may go while it is measured.
        game.strike("ctrl+c")
        time.sleep(SLIDE)
        for toast in game.toast_nodes():
            for button in toast.find_all(role="push button"):
                area = game.box(toast.parent)
                return *game.box(button).centre, area.y + area.height

    return wait_for(measure, "a toast")


@pytest.mark.parametrize("first_has_gone", [True, False])
def test_a_toast_can_be_closed_while_it_slides_in(game, first_has_gone):
    def sweep():
        # Asking where the button is by now would take longer than its slide.
        for y in range(bottom - 4, rest, -16):
            game.screen.click(x, y)
            game.settle()

    def closed():
        game.screen.click(x, rest)
        game.settle()
        return not game.toasts()

    game.environment.update(POISONED_MEMORY)
    # A click that misses the toast lands on the board, where the flag keeps it off a mine.
    game.launch_with(FIELD, [*OPENED[:3], "...F."])
    x, rest, bottom = close_button(game)
    for delay in DELAYS:
        game.strike("ctrl+c")
        time.sleep(SLIDE)
        game.screen.click(x, rest)
        if first_has_gone:
            wait_for(lambda: not game.toasts(), "the first toast to go")
        game.strike("ctrl+c")
        time.sleep(delay)
        for _ in range(10):
            sweep()
            time.sleep(0.01)
        wait_for(closed, "the second toast to go")
    game.flag(3, 1)
    wait_for(lambda: game.cell(3, 1) == "Flag")
    game.quit()


def test_an_offer_waits_behind_a_notice(game):
    game.launch_with(FIELD, FLAGGED)
    game.desktop.set_clipboard("no board")
    game.key("ctrl+n")
    game.wait_toast("Unfinished game")
    game.key("ctrl+v")
    wait_for(lambda: not game.shows("Restore"), "the notice to take the offer's place")
    game.click_on(game.button("Restore"))
    game.wait_board(FLAGGED)


def test_warnings_join_up_and_outlast_a_load_and_a_notice(game):
    game.settings(reveal_speed="turbo", key_open="")
    game.launch_with(FIELD, OPENED)
    game.key("ctrl+c")
    game.wait_toast("Board copied")
    game.wait_toast("reveal_speed", "key_open")


def test_a_toast_wraps_again_in_a_narrower_window(game):
    def right_edge(box):
        return box.x + box.width

    game.settings(reveal_speed="turbo", key_open="", key_flag="", long_press="never")
    game.launch()
    game.wait_toast("reveal_speed")
    game.resize(370, 650)
    wait_for(lambda: right_edge(game.cell_box(1, 9)) <= 370, "the board to fit")
    assert right_edge(game.box(game.toast_nodes()[0])) <= 370
