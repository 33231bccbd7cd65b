"""Messages have a place of their own, and stay until they are closed or overtaken."""

import pytest

from boards import FIELD, FLAGGED, OPENED, says
from harness import wait_equal, wait_for


def is_apart(a, b):
    return (a.x + a.width <= b.x or b.x + b.width <= a.x
            or a.y + a.height <= b.y or b.y + b.height <= a.y)


@pytest.mark.parametrize("size", [(1250, 600), (800, 600), (370, 650)])
def test_a_message_covers_no_cell_and_moves_nothing(game, size):
    def places():
        buttons = [game.button("Hint"), game.button("New Game")]
        return [game.box(node) for node in (game.cell_node(1, 1), game.cell_node(16, 9), *buttons)]

    game.settings(welcomed=True)
    game.launch("--board", "expert", "--seed", "1")
    game.resize(*size)
    game.click(8, 8)
    before = places()
    game.flag(*next((row, 1) for row in range(1, 17) if game.cell(row, 1) == "Covered"))
    game.key("F2")
    game.wait_message("Unfinished game")
    message = game.box(game.find("Messages"))
    assert places() == before
    assert is_apart(message, game.box(game.grid.parent))
    assert not is_apart(message, game.box(game.button("Restore")))
    game.click(16, 9)
    wait_equal(lambda: game.cell(16, 9), "Empty")
    wait_equal(game.messages, [])


def test_an_offer_stays_beside_a_notice(game):
    game.launch_with(FIELD, FLAGGED)
    game.desktop.set_clipboard("no board")
    game.key("ctrl+n")
    game.wait_message("Unfinished game")
    game.key("ctrl+l")
    says(game, "Learn by Playing")
    game.key("Escape", "ctrl+v")
    game.wait_message("The clipboard holds no")
    game.click_on(game.button("Restore"))
    game.wait_board(FLAGGED)
    wait_equal(game.messages, [])


def test_warnings_join_up_and_stay_until_they_are_closed(game):
    game.settings(reveal_speed="turbo", key_open="")
    game.launch_with(FIELD, OPENED)
    game.key("ctrl+c")
    game.wait_message("Board copied")
    game.flag(3, 1)
    wait_equal(lambda: len(game.messages()), 1)
    game.key("ctrl+l")
    says(game, "Learn by Playing")
    game.wait_message("reveal_speed", "key_open")
    game.key("Escape")
    wait_for(lambda: not game.shows("Learn by Playing"), "the game")
    game.click_on(game.button("Close the Message"))
    wait_equal(game.messages, [])
