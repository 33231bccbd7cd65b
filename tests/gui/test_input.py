"""The mouse, the keys and a screen reader's clicks."""

import itertools
import re
import time

import pytest

from boards import FIELD, FLAGGED, OPENED, cells, read_save, says
from harness import BACK, LEFT, MIDDLE, RIGHT, Listener, wait_equal, wait_for

CHORDED = ["0001.", "1101.", "F111.", "111.."]


def colour(game, row, column):
    box = game.cell_box(row, column)
    return game.screen.picture(box).getpixel((box.width // 5, box.height // 2))


def wait_pressed(game, pressed, raised):
    """Compares cells with a covered one that is never pressed."""
    def differing():
        return [cell for cell in pressed + raised if colour(game, *cell) != colour(game, 1, 5)]

    wait_equal(differing, pressed)


def saved_clicks(game):
    game.save(game.home / "clicks.minesweeper")
    read_save(game.home / "clicks.minesweeper")
    return game.run("info", "clicks.minesweeper", "--json").stdout


def test_a_press_brings_the_focus_unless_it_ends_a_pause(game):
    game.launch_with(FIELD, OPENED)
    game.point_at(4, 3)
    game.press()
    wait_equal(lambda: game.cells_in_state("focused"), [(4, 3)])
    game.release()
    game.key("p")
    game.find("Paused")
    game.click(1, 1)
    game.button("Pause")
    assert game.cells_in_state("focused") == [(4, 3)]


def test_a_press_that_is_dragged_off_the_board_gives_the_cursor_back(game):
    game.launch_with(FIELD, OPENED)
    game.key("Page_Down")
    game.point_at(4, 4)
    game.press()
    wait_equal(lambda: game.cells_in_state("focused"), [(4, 4)])
    game.screen.move(0, 0)
    game.release()
    wait_equal(lambda: game.cells_in_state("focused"), [(4, 1)])


def test_a_press_ends_when_a_board_of_another_size_comes(game):
    game.launch_with(FIELD, OPENED)
    game.key("Page_Down")
    game.point_at(4, 4)
    game.press()
    game.move_to(0, 0)
    game.key("ctrl+n")
    wait_equal(game.size, (9, 9))
    game.release()
    game.key("Right")
    wait_equal(lambda: game.cells_in_state("focused"), [(1, 2)])


def test_a_press_that_another_window_cuts_short_gives_the_cursor_back(game):
    game.settings(pause_when_unfocused=False)
    game.launch_with(FIELD, OPENED)
    game.point_at(4, 4)
    game.press()
    wait_equal(lambda: game.cells_in_state("focused"), [(4, 4)])
    with game.unfocused():
        game.screen.move(0, 0)
        game.release()
    game.key("Right")
    wait_equal(lambda: game.cells_in_state("focused"), [(1, 2)])


def test_the_forward_button_leaves_the_cursor_where_it_is(game):
    game.launch_with(FIELD, OPENED)
    game.click(4, 4, BACK + 1)
    game.key("Right")
    wait_equal(lambda: game.cells_in_state("focused"), [(1, 2)])


def test_a_launch_gives_the_focus_to_the_board_and_nothing_else(game):
    with Listener() as listener:
        game.launch_with(FIELD, OPENED)
        wait_equal(lambda: game.cells_in_state("focused"), [(1, 1)])
        assert len({path for kind, path in listener.events() if kind == "focus"}) == 1


def test_a_cell_opens_on_release_where_the_pointer_is_by_then(game):
    game.launch_with(FIELD, OPENED)
    game.point_at(4, 4)
    game.press()
    wait_pressed(game, [(4, 4)], [(4, 5)])
    game.point_at(4, 5)
    wait_pressed(game, [(4, 5)], [(4, 4)])
    assert game.board() == OPENED
    game.release()
    assert game.board()[3] == "....1"


def test_a_flag_goes_down_on_the_press(game):
    game.launch_with(FIELD, OPENED)
    game.point_at(3, 1)
    game.press(RIGHT)
    assert game.board() == FLAGGED


def test_a_release_outside_the_window_cancels(game):
    game.launch_with(FIELD, OPENED)
    game.point_at(4, 4)
    game.press()
    game.move_to(1, 1)
    game.release()
    wait_pressed(game, [], [(4, 4)])
    game.click(4, 5)
    assert game.board() == [*OPENED[:3], "....1"]


def test_losing_the_focus_ends_a_press(game):
    game.settings(pause_when_unfocused=False)
    game.launch_with(FIELD, OPENED)
    game.point_at(4, 4)
    game.press()
    wait_pressed(game, [(4, 4)], [])
    with game.unfocused():
        game.release()
    wait_pressed(game, [], [(4, 4)])
    assert game.board() == OPENED


@pytest.mark.parametrize("button", [LEFT, MIDDLE])
def test_one_button_chords_and_shows_the_neighbours_pressed(game, button):
    game.launch_with(FIELD, FLAGGED)
    game.point_at(3, 2)
    game.press(button)
    wait_pressed(game, [(4, 1), (4, 2), (4, 3)], [(4, 4)])
    game.release(button)
    assert game.board() == CHORDED


@pytest.mark.parametrize("down, up", itertools.product([(LEFT, RIGHT), (RIGHT, LEFT)], repeat=2))
def test_both_buttons_chord_exactly_once(game, down, up):
    game.launch_with(FIELD)
    game.click(1, 1)
    game.flag(3, 1)
    game.point_at(3, 2)
    game.press(down[0])
    game.press(down[1])
    game.release(up[0])
    game.point_at(4, 4)
    game.release(up[1])
    assert game.board() == CHORDED
    assert '"left":1,"right":1,"double":1' in saved_clicks(game)


def test_500_rapid_clicks_all_land(game):
    layout = ["*" * 50 if row % 2 else "." * 50 for row in range(21)]
    game.launch_with(layout)
    safe = cells(layout, ".")[:500]
    game.click_all(safe)
    assert cells(game.board(), "12345678") == safe


def test_flag_mode_flags_and_still_chords(game):
    game.launch_with(FIELD, OPENED)
    game.click_on(game.button("Flag Mode"))
    game.click(3, 1)
    game.click(3, 2)
    assert game.board() == CHORDED


def test_the_cursor_goes_everywhere(game):
    game.launch_with(FIELD, OPENED)
    assert game.cells_in_state("focused") == [(1, 1)]
    for key, cell in [
        ("Up", (1, 1)), ("Right", (1, 2)), ("Down", (2, 2)), ("End", (2, 5)), ("Right", (2, 5)),
        ("Page_Down", (4, 5)), ("Left", (4, 4)), ("Home", (4, 1)), ("Page_Up", (1, 1)),
    ]:
        game.key(key)
        assert game.cells_in_state("focused") == [cell], key


def test_the_board_is_one_tab_stop(game):
    game.launch_with(FIELD, OPENED)
    game.key("Down", "Tab")
    assert game.cells_in_state("focused") == []
    game.key("shift+Tab")
    assert game.cells_in_state("focused") == [(2, 1)]


def test_a_whole_game_by_keyboard(game):
    game.launch_with(FIELD)
    game.key("space", "Down", "Down", "f", "Right", "Return", "Page_Down", "End", "space")
    game.key("Up", "space", "Up", "space")
    says(game, "You Won")


def test_a_screen_reader_can_open_a_cell(game):
    game.launch_with(FIELD)
    game.cell_node(1, 1).activate()
    game.wait_board(OPENED)
    game.cell_node(1, 1).activate()
    game.cell_node(4, 5).activate()
    wait_for(lambda: game.cell(4, 5) == "1")
    assert game.cells_in_state("pressed") == cells(game.board(), "01")


@pytest.mark.parametrize("buttons", [[MIDDLE], [LEFT, RIGHT]])
def test_a_chord_on_a_finished_board_starts_a_new_game(game, buttons):
    def chord():
        for act in (game.screen.press, game.screen.release):
            for button in buttons:
                act(button)

    game.launch_with(FIELD, OPENED)
    game.point_at(4, 4)
    # This button is down from before the loss, so its chord was meant for the lost game.
    game.press(MIDDLE)
    game.click(4, 4)
    says(game, "You Hit a Mine")
    wait_for(lambda: game.cell(1, 5) == game.cell(3, 1) == "Mine")
    game.release(MIDDLE)
    assert game.cell(4, 4) == "Exploded mine"
    wait_for(lambda: chord() or game.settle() or game.size() == (9, 9), "a new game")


def test_the_back_button_starts_a_new_game_at_any_time(game):
    game.launch_with(FIELD, FLAGGED)
    game.click(4, 4, BACK)
    game.wait_board(["." * 9] * 9)
    game.click(1, 1)
    wait_equal(lambda: game.cell(1, 1), "Empty")
    game.click_on(game.button("Load Game"), BACK)
    game.wait_board(["." * 9] * 9)


def test_a_side_button_loses_no_click_on_another_widget(game):
    game.launch_with(FIELD, FLAGGED)
    game.click(4, 4, BACK)
    game.wait_board(["." * 9] * 9)
    game.click_on(game.button("Restore"))
    game.wait_board(FLAGGED)
    game.click_on(game.button("Load Game"), BACK + 1)
    game.flag(4, 4)
    wait_equal(lambda: game.cell(4, 4), "Flag")


def test_the_back_button_leaves_a_lesson_for_the_game_that_waits(game):
    game.launch_with(FIELD, OPENED)
    game.key("h", "h")
    game.click_on(game.find(re.compile("^Lesson: ")))
    game.find("Step 1 of 4")
    game.click(1, 1, BACK)
    game.wait_board(OPENED)


@pytest.mark.parametrize("by_key", [False, True])
def test_a_move_is_timed_by_its_event_though_the_game_was_stopped(game, by_key):
    game.launch_with(FIELD)
    start = time.monotonic()
    game.click(1, 1)
    game.key("Page_Down", "End", "Left")
    mine = game.cell_box(4, 4).centre
    with game.stopped():
        if by_key:
            game.screen.strike("space")
        else:
            game.screen.click(*mine)
        longest_ms = (time.monotonic() - start) * 1000
        time.sleep(2)
    says(game, "You Hit a Mine")
    game.save(game.home / "timed.minesweeper")
    assert read_save(game.home / "timed.minesweeper")["elapsed_ms"] < longest_ms + 1000
