"""The daily board and its calendar."""

import datetime
import re

import pytest

from boards import cells, choice, clear, run_json, says
from harness import wait_equal, wait_for

# Its board is Beginner.
MONDAY = "2026-12-21"


@pytest.fixture(autouse=True)
def at_noon(game):
    """A time zone in which no test meets midnight."""
    hour = datetime.datetime.now(datetime.timezone.utc).hour
    game.environment["TZ"] = f"NOON{hour - 12:+}"


def open_calendar(game):
    game.key("ctrl+d")
    return game.dialog("Daily Board")


def begin(game, *date):
    """Returns the day's board, once its start is open."""
    board = run_json(game, "generate", "--daily", *date)
    says(game, "Your first attempt counts")
    game.click(*cells(board["layout"], "*")[0])
    wait_equal(lambda: game.cell(*board["start"]), "Empty")
    return board


def test_todays_loss_is_shared_without_the_board_and_outlives_a_restart(game):
    game.launch()
    game.key("ctrl+b")
    entry = choice(game, "Daily Board")
    wait_for(lambda: entry.description.endswith("Not played"), "today's state")
    entry.activate()
    game.dialog("Daily Board")
    game.key("Return")
    game.wait_closed("Daily Board")
    game.click(*cells(begin(game)["layout"], "*")[0])
    game.click_on(game.button("Copy Result"))
    game.wait_message("Result copied")
    shared = game.desktop.clipboard()
    assert re.fullmatch(
        r"Minesweeper, daily board of [\d-]+\n.+\n🟦*💥⬜*\nLost after .+ cleared", shared)

    game.restart()
    game.desktop.set_clipboard("")
    calendar = open_calendar(game)
    says(game, "1-day streak")
    calendar.button("Copy Result").activate()
    wait_equal(game.desktop.clipboard, shared)
    calendar.button("Play Again").activate()
    says(game, "only the first attempt counts")


def test_a_past_day_goes_on_after_a_kill_and_is_won_late(game):
    game.launch("--daily", MONDAY)
    board = begin(game, MONDAY)
    opened = game.board()
    game.key("ctrl+n")
    game.wait_message("Unfinished game set aside")
    wait_for(lambda: list(game.state.glob("minesweeper/set-aside/*.minesweeper")), "its file")
    game.kill()
    game.launch("--daily", MONDAY)
    game.wait_board(opened)
    if game.shows("Paused"):
        game.key("p")
    clear(game, board["layout"])
    says(game, "Daily Board · late")
    assert not game.shows(re.compile("Record"))


def test_the_calendar_goes_by_keys_and_stops_at_today(game):
    def chosen():
        return calendar.button("Play Late") or calendar.button("Play")

    game.launch()
    calendar = open_calendar(game)
    today = chosen().description
    game.key("shift+Tab", "Left")
    game.button("Play Late")
    game.key("Page_Down", "Page_Down")
    wait_equal(lambda: chosen().description, today)
    game.key("Up", "Return")
    says(game, "is marked as late")
