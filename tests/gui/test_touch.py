"""A touchscreen, by real Wayland events."""

import pytest

from boards import FIELD, FLAGGED, OPENED, cells, dealt_layout, resume_file, run_json, says
from harness import TouchGame, wait_for


@pytest.fixture
def game(desktop, tmp_path):
    with TouchGame(desktop, tmp_path / "home") as player:
        yield player


def drift(game, finger, start, across, down=0):
    for step in range(1, 7):
        game.relay.move(finger, start[0] + across * step / 6, start[1] + down * step / 6)


def test_tap_hold_slide_and_two_thumbs_play_a_whole_game(game):
    game.launch_with(FIELD)
    game.tap((1, 1))
    game.wait_board(OPENED)
    mine = game.spot(3, 1)
    with game.relay.at_once():
        game.relay.down(0, *mine)
        drift(game, 0, mine, 9)
    game.wait_board(FLAGGED)
    game.relay.up(0)
    start, end = game.spot(4, 2), game.spot(4, 4)
    with game.relay.at_once():
        game.relay.down(0, *start)
        drift(game, 0, start, end[0] - start[0])
        game.relay.up(0)
    game.tap((4, 5), (2, 5))
    game.wait_board(["0001.", "11011", "F111.", "....1"])
    game.tap((3, 2), (3, 5))
    says(game, "You Won")
    game.key("d")
    game.find("ZiNi")
    assert not game.shows("Path")


def test_a_hold_shows_its_progress_round_the_finger(game):
    game.gtk_settings(long_press_time=16000)
    game.launch_with(FIELD, OPENED)
    box = game.cell_box(4, 2)
    above = box._replace(y=box.y - box.height)
    before = game.screen.picture(above)
    game.relay.down(0, *game.spot(4, 2))
    wait_for(lambda: game.screen.picture(above) != before, "the ring")
    drift(game, 0, game.spot(4, 2), 40)
    wait_for(lambda: game.screen.picture(above) == before, "the ring to go")
    assert game.board() == OPENED


def test_expert_on_a_phone_grows_under_a_finger_and_pans_and_pinches(game):
    def side():
        return game.cell_node(1, 1).extents.width

    def under(point):
        x, y = game.spot(1, 1)
        return round((point[1] - y) / side()) + 1, round((point[0] - x) / side()) + 1

    game.settings(window_width=360, window_height=640, welcomed=True)
    game.launch("--board", "expert", "--seed", "1")
    spot, small = game.spot(8, 9), side()
    game.tap((8, 9))
    wait_for(lambda: side() == 40 > small, "cells for a finger")
    assert (game.cell(8, 9), under(spot)) == ("Empty", (8, 9))
    layout, opened = dealt_layout(game), game.board()

    with game.relay.at_once():
        game.relay.down(0, *spot)
        drift(game, 0, spot, -80, -40)
        game.relay.up(0)
    wait_for(lambda: under(spot) == (9, 11), "the board to follow the finger")
    left, right = (spot[0] - 40, spot[1]), (spot[0] + 40, spot[1])
    with game.relay.at_once():
        game.relay.down(0, *left)
        game.relay.down(1, *right)
        drift(game, 0, left, -20)
        drift(game, 1, right, 20)
        game.relay.up(0)
        game.relay.up(1)
    wait_for(lambda: side() == 60, "the pinch")
    assert (under(spot), game.board()) == ((9, 11), opened)

    # A hold that drifts is not taken for a pan, though this board can scroll.
    mine = min(cells(layout, "*"), key=lambda at: abs(at[0] - 9) + abs(at[1] - 11))
    place = game.spot(*mine)
    with game.relay.at_once():
        game.relay.down(0, *place)
        drift(game, 0, place, 12)
    wait_for(lambda: game.cell(*mine) == "Flag", "the flag")
    game.relay.up(0)
    game.key("ctrl+0")
    wait_for(lambda: side() == small, "the board to fit again")

    # In the middle of a game, neither thumb makes a move on cells too small to hit.
    game.tap(under(spot), (2, 2))
    wait_for(lambda: side() == 40, "cells for a finger")
    game.quit()
    info = run_json(game, "info", resume_file(game))
    assert (info["left"], info["right"], info["double"]) == (1, 1, 0)


def test_a_finger_that_slides_beside_an_idle_mouse_leaves_the_cursor(game):
    game.launch_with(FIELD, OPENED)
    game.point_at(4, 4)
    start, end = game.spot(4, 2), game.spot(4, 5)
    with game.relay.at_once():
        game.relay.down(0, *start)
        drift(game, 0, start, end[0] - start[0])
        game.relay.up(0)
    game.key("Down", "Down", "f")
    game.wait_board(FLAGGED)


def test_a_mouse_that_is_plugged_in_again_is_followed_once(game):
    game.launch_with(FIELD)
    game.click(1, 1)
    game.wait_board(OPENED)
    game.relay.plug_mouse(False)
    game.relay.plug_mouse(True)
    game.tap((4, 5))
    game.wait_board([*OPENED[:3], "....1"])
    detour = [game.cell_box(*cell).centre for cell in [(1, 5), (4, 1)]]
    with game.stopped():
        for point in detour:
            game.screen.move(*point)
    game.flag(3, 1)
    game.wait_board([*FLAGGED[:3], "....1"])
    game.quit()
    assert run_json(game, "info", resume_file(game))["path"] == pytest.approx(160, abs=3)
