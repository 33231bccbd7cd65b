"""What a record chaser may ask for: the pointer's path, and the live clock."""

import json
import re

import pytest

from boards import FIELD, FLAGGED, OPENED
from harness import wait_for


@pytest.mark.parametrize("display", ["game", "wayland_game"])
def test_the_pointer_is_saved_and_exported_with_its_detours_in_a_slow_frame(request, display):
    game = request.getfixturevalue(display)
    game.launch_with(FIELD)
    game.click(1, 1)
    game.wait_board(OPENED)
    detour = [game.cell_box(*cell).centre for cell in [(1, 5), (4, 1)]]
    with game.stopped():
        for point in detour:
            game.screen.move(*point)
    game.flag(3, 1)
    game.wait_board(FLAGGED)
    game.quit()
    game.run("convert", game.state / "minesweeper/resume.minesweeper", "game.evf")
    lines = game.run("info", "--json", game.state / "minesweeper/resume.minesweeper", "game.evf")
    saved, exported = (json.loads(line)["path"] for line in lines.stdout.splitlines())
    assert saved == exported == pytest.approx((4 + 5 + 1) * 16, abs=3)


def test_the_live_clock_runs_under_its_plain_name_and_gives_nothing_away(game):
    game.settings(live_figures=True, show_figures=True)
    game.launch_with(FIELD)
    game.find("Clicks: 0", "label")
    game.click(1, 1)
    game.flag(3, 1)
    game.find("Clicks: 2", "label")
    clock, pictures = game.find(re.compile(r"^Time \d:\d\d$")), {}
    place = game.box(clock)

    def changes_within_a_second():
        before, picture = clock.name, game.screen.picture(place).tobytes()
        if clock.name == before:
            pictures.setdefault(before, set()).add(picture)
        return len(pictures.get(before, ())) > 2

    wait_for(changes_within_a_second, "the hundredths to run")
    assert not game.shows("3BV") and not game.shows("ZiNi")
