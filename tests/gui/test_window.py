"""Layout, pausing, dialogs and styles."""

import pytest

from boards import FIELD, FLAGGED, OPENED, cells, read_save, says
from harness import RIGHT, wait_equal, wait_for

HIDDEN = ["....."] * 4


def corners(game):
    width, height = game.size()
    return game.cell_box(1, 1), game.cell_box(height, width)


def saved_time(game, name):
    game.save(game.home / f"{name}.minesweeper")
    return read_save(game.home / f"{name}.minesweeper")["elapsed_ms"]


@pytest.mark.parametrize("size", [None, (370, 600)])
def test_nothing_moves_during_play(game, size):
    def places():
        return corners(game), game.screen.box(game.window), game.box(game.button("New Game"))

    game.launch_with(FIELD, OPENED)
    if size:
        game.resize(*size)
        wait_for(lambda: places()[2].x < places()[1].x + 100)
    before = places()
    game.flag(3, 1)
    game.key("h", "h")
    says(game, "2 of 2")
    game.click(1, 5)
    says(game, "Blunder")
    game.key("ctrl+c")
    game.wait_message("Board copied")
    assert places() == before


def test_cells_stay_square_through_resizing_and_zoom(game):
    game.launch_with(FIELD, FLAGGED)
    fitted = game.cell_box(1, 1).width
    game.key("ctrl+minus")
    wait_for(lambda: game.cell_box(1, 1).width < fitted)
    game.flag(1, 5)
    game.key("ctrl+0")
    wait_equal(lambda: game.cell_box(1, 1).width, fitted)
    game.resize(1100, 800)
    wait_for(lambda: game.cell_box(1, 1).width > fitted)
    game.flag(4, 4)
    assert game.cell_box(4, 5).width == game.cell_box(4, 5).height
    assert (cells(game.board(), "F"), game.flags_left()) == (cells(FIELD, "*"), 0)


def test_beginner_fits_360_pixels(game):
    game.launch()
    # Without a compositor, GTK adds a border of 5 pixels.
    game.resize(370, 600)
    window = game.screen.box(game.window)
    wait_for(lambda: corners(game)[1].x + corners(game)[1].width < window.x + window.width)


def test_the_cursor_scrolls_a_large_board(game):
    game.launch("--board", "100x100/2000")
    game.key("ctrl+End", "space")
    wait_equal(lambda: game.cell(100, 100), "Empty")
    window = game.screen.box(game.window)
    wait_for(lambda: game.cell_box(100, 100).y < window.y + window.height)


def test_a_right_to_left_locale_does_not_mirror_the_board(game):
    game.environment["GTK_DEBUG"] = "invert-text-dir"
    game.launch_with(FIELD, OPENED)
    first, last = corners(game)
    assert game.box(game.button("New Game")).x < first.x < last.x
    game.flag(3, 1)
    game.key("Right")
    assert (game.board(), game.cells_in_state("focused")) == (FLAGGED, [(3, 2)])


def test_pause_hides_the_board_and_stops_the_clock(game):
    game.launch_with(FIELD, OPENED)
    game.key("p", "f")
    assert game.board() == HIDDEN
    assert saved_time(game, "first") == saved_time(game, "second")
    game.click(1, 5)
    game.wait_board(OPENED)


@pytest.mark.parametrize("pauses", [True, False])
def test_losing_the_focus_pauses_by_preference(game, pauses):
    game.settings(pause_when_unfocused=pauses)
    game.launch_with(FIELD, OPENED)
    with game.unfocused():
        if pauses:
            game.wait_board(HIDDEN)
        else:
            before = game.seconds()
            wait_for(lambda: game.seconds() > before, "the clock to go on")
    game.wait_board(OPENED)


@pytest.mark.parametrize("key, title", [
    ("ctrl+comma", "Preferences"), ("ctrl+question", "Keyboard Shortcuts"), ("F1", "How to Play"),
    ("ctrl+o", "Load Game"), ("ctrl+i", "Statistics"),
])
def test_our_own_dialogs_hold_the_game(game, key, title):
    game.settings(pause_when_unfocused=False)
    game.launch_with(FIELD, OPENED)
    game.key(key)
    game.dialog(title)
    game.wait_board(HIDDEN)
    game.key("Escape")
    game.wait_closed(title)
    game.wait_board(OPENED)


def test_the_main_menu_leads_to_about(game):
    game.launch()
    game.key("F10")
    game.find("About Minesweeper", "menu item")
    game.key("Up", "Return")
    wait_for(lambda: len(game.titles()) == 2, "the About window")


def test_preferences_and_the_level_are_remembered(game):
    game.launch()
    game.key("ctrl+comma")
    game.dialog("Preferences").find("Question Marks", "check box").activate()
    wait_for(game.settings_file.exists)
    game.key("Escape")
    game.wait_closed("Preferences")
    game.key("ctrl+b")
    game.find("Expert", "push button").activate()
    wait_equal(game.size, (30, 16))
    game.restart()
    assert game.size() == (30, 16)
    assert read_save(game.settings_file)["question_marks"] is True


@pytest.mark.parametrize("style", [
    {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"}, {"ADW_DEBUG_HIGH_CONTRAST": "1"},
    {"GTK_THEME": "Default:dark"},
])
def test_flags_numbers_and_edges_show_in_every_style(game, style):
    def difference(first, second):
        pictures = [game.screen.picture(game.cell_box(*cell)) for cell in (first, second)]
        greys = [picture.convert("L").getdata() for picture in pictures]
        return max(abs(a - b) for a, b in zip(*greys))

    game.gtk_settings(icon_theme_name="no-such-icons")
    game.environment.update(style)
    game.launch_with(FIELD, FLAGGED)
    wait_for(lambda: difference((3, 1), (4, 1)) > 100, "a flag to stand out")
    assert difference((1, 4), (1, 3)) > 100
    assert difference((1, 5), (1, 3)) > 35


def test_new_game_offers_the_unfinished_one_back(game):
    game.launch_with(FIELD, FLAGGED, elapsed_ms=61_000)
    game.click_on(game.button("New Game"))
    game.wait_message("Unfinished game")
    assert game.board() == ["." * 9] * 9
    game.button("Restore").activate()
    game.wait_board(FLAGGED)
    assert game.seconds() >= 61


def test_messages_in_quick_succession_do_no_harm(game):
    game.launch("--board", "expert")
    for _ in range(15):
        game.click(8, 8)
        game.key("ctrl+z", "ctrl+c", "ctrl+n")
    game.wait_message("Unfinished game")
    game.click(8, 8)
    wait_equal(game.messages, [])


def test_the_game_stays_paused_when_the_focus_goes_on_from_the_statistics(game):
    game.launch_with(FIELD, OPENED)
    game.key("ctrl+i")
    game.dialog("Statistics")
    game.wait_board(HIDDEN)
    with game.unfocused():
        game.wait_at_rest()
        assert game.board() == HIDDEN


def test_a_click_counts_at_once_after_a_menu(game):
    game.launch_with(FIELD, OPENED)
    game.flag(3, 1)
    place = game.cell_box(3, 1).centre
    for state in ["Covered", "Flag"] * 2:
        game.key("F10")
        wait_for(lambda: game.settle() or game.screen.menus(), "the menu")
        game.strike("Escape")
        game.screen.click(*place, RIGHT)
        game.wait_at_rest()
        assert game.cell(3, 1) == state


def test_the_keys_go_back_to_the_board_after_the_main_menu(game):
    game.launch_with(FIELD)
    game.key("F10")
    game.find("About Minesweeper", "menu item")
    game.key("Escape")
    wait_equal(lambda: game.cells_in_state("focused"), [(1, 1)])


@pytest.mark.parametrize("key, title", [("ctrl+comma", "Preferences"), ("ctrl+i", "Statistics")])
def test_the_closing_keys_work_in_other_windows(game, key, title):
    game.launch()
    game.key(key)
    game.dialog(title)
    game.key("ctrl+w")
    game.wait_closed(title)
    game.key(key)
    game.dialog(title)
    game.key("ctrl+q")
    game.wait_exit()
