"""The preferences reach the board, and the keys can be changed."""

import re

import pytest

from boards import COVERED, FIELD, FLAGGED, OPENED, read_save, says
from harness import MIDDLE, wait_equal, wait_for

CHORDED = ["0001.", "1101.", "F111.", "111.."]
WHEEL_UP, WHEEL_DOWN = 4, 5
# GTK draws this many pixels round a window where there is no compositor.
FRAME = 5
FLAG, OPEN = "Flag the Cell", "Open the Cell, or a Number’s Neighbours"


def open_page(game, page):
    game.key("ctrl+comma")
    dialog = game.dialog("Preferences")
    wait_for(lambda: dialog.find(page, "page tab")).activate()
    return dialog


def close(game, title="Preferences"):
    game.dialog(title)
    game.key("Escape")
    game.wait_closed(title)


def wait_setting(game, key, value):
    wait_equal(lambda: read_save(game.settings_file).get(key), value)


def choose_last(game, dialog, row):
    game.click_on(wait_for(lambda: dialog.find(row, "label")))
    wait_for(lambda: game.settle() or game.screen.menus(), "the list")
    game.key("End", "Return")


def key_row(game, action):
    return game.find(re.compile(f"^{action}: "))


def ask_for_key(game, action):
    game.dialog("Preferences")
    game.click_on(key_row(game, action))
    game.dialog("Change Key")


def side(game):
    return game.cell_box(1, 1).width


def turn_wheel(game, button):
    game.screen.xdotool("keydown", "ctrl", "click", str(button), "keyup", "ctrl")
    game.settle()


def test_the_colours_change_at_once_and_overrule_the_system(game):
    def is_dark():
        box = game.screen.box(game.screen.focused())
        return sum(game.screen.picture(box).getpixel((12, box.height // 2))[:3]) < 384

    game.settings(color_scheme="light")
    game.launch(ADW_DEBUG_COLOR_SCHEME="prefer-dark")
    dialog = open_page(game, "Appearance")
    wait_for(lambda: not is_dark(), "light colours")
    choose_last(game, dialog, "Colours")
    wait_setting(game, "color_scheme", "dark")
    wait_for(is_dark, "dark colours")


@pytest.mark.parametrize("page, switches, row, key, last", [
    ("Playing", {"Flag by Chord": "chord_flags", "Keys Follow the Pointer": "keys_follow_pointer",
                 "Hundredths and Clicks": "live_figures"},
     "Long Press", "long_press", "longest"),
    ("Appearance", {"Dim Finished Numbers": "dim_finished"}, "Style", "board_style", "classic"),
])
def test_each_row_sets_its_own_setting(game, page, switches, row, key, last):
    game.launch()
    dialog = open_page(game, page)
    for name, setting in switches.items():
        wait_for(lambda: dialog.find(name, "check box")).activate()
        wait_setting(game, setting, True)
    choose_last(game, dialog, row)
    wait_setting(game, key, last)


def test_without_the_left_chord_the_middle_button_and_the_keys_still_chord(game):
    game.launch_with(FIELD, FLAGGED)
    open_page(game, "Playing").find("Chord by Left Click", "check box").activate()
    wait_setting(game, "left_click_chords", False)
    close(game)
    game.wait_board(FLAGGED)
    game.click(3, 2)
    assert game.board() == FLAGGED
    game.key("space")
    game.wait_board(CHORDED)
    game.key("ctrl+z")
    game.wait_board(FLAGGED)
    game.click(3, 2, MIDDLE)
    game.wait_board(CHORDED)


def test_a_chord_flags_and_the_flag_is_an_ordinary_move(game):
    game.settings(chord_flags=True)
    game.launch_with(FIELD, OPENED)
    game.click(2, 1)
    game.wait_board(FLAGGED)
    game.key("ctrl+z")
    game.wait_board(OPENED)


def test_keys_act_under_the_pointer_until_they_move_the_cursor(game):
    game.settings(keys_follow_pointer=True)
    game.launch_with(FIELD, OPENED)
    game.key("Tab")
    game.point_at(3, 1)
    game.key("f")
    game.wait_board(FLAGGED)
    game.point_at(3, 2)
    game.key("space")
    game.wait_board(CHORDED)
    game.key("End", "space")
    wait_equal(lambda: game.cell(3, 5), "1")
    game.point_at(4, 4)
    game.move_to(1, 1)
    game.key("Page_Up", "f")
    wait_equal(lambda: game.cell(1, 5), "Flag")


def test_by_default_keys_ignore_the_pointer(game):
    game.launch_with(FIELD, OPENED)
    game.key("Down", "Down")
    game.point_at(4, 4)
    game.key("f")
    game.wait_board(FLAGGED)


def test_the_wheel_zooms_with_ctrl_and_the_size_outlives_the_board_and_the_run(game):
    game.settings(cell_size=30)
    game.launch_with(FIELD)
    wait_equal(lambda: side(game), 30)
    game.point_at(2, 3)
    game.press(WHEEL_DOWN)
    game.release(WHEEL_DOWN)
    turn_wheel(game, WHEEL_UP)
    wait_equal(lambda: side(game), 36)
    game.key("ctrl+n")
    wait_equal(game.size, (9, 9))
    game.restart()
    wait_equal(lambda: side(game), 36)
    game.key("ctrl+0")
    wait_setting(game, "cell_size", 0)


def test_zooming_keeps_the_cell_under_the_pointer(game):
    game.settings(board="100x100/999", cell_size=30)
    game.launch()
    x, y = game.cell_box(12, 14).centre
    game.move_to(x, y)
    turn_wheel(game, WHEEL_UP)
    wait_equal(lambda: side(game), 36)
    now_x, now_y = game.cell_box(12, 14).centre
    assert abs(now_x - x) <= 2 and abs(now_y - y) <= 2


def test_fixing_the_cell_size_starts_from_the_present_one(game):
    game.launch()
    fitted = side(game)
    dialog = open_page(game, "Appearance")
    wait_for(lambda: dialog.find("Fixed Cell Size", "check box")).activate()
    wait_setting(game, "cell_size", fitted)
    dialog.find(role="spin button").accessible.set_current_value(24)
    wait_equal(lambda: side(game), 24)


def test_a_new_key_works_is_kept_and_shows_in_the_help(game):
    game.launch_with(FIELD, OPENED)
    open_page(game, "Keys")
    ask_for_key(game, FLAG)
    game.key("ctrl+s")
    says(game, "Ctrl+S is reserved for “Save Game”.")
    game.key("x")
    wait_setting(game, "key_flag", "x")
    close(game)
    game.wait_board(OPENED)
    game.key("Page_Down", "f", "Up", "x")
    game.wait_board(FLAGGED)
    game.key("F1")
    game.find(re.compile("Press X on it"))
    close(game, "How to Play")
    game.key("ctrl+question")
    listed = game.dialog("Keyboard Shortcuts").find_all(re.compile(": "))
    assert [row.name for row in listed[:2]] == [f"{OPEN}: Space, Return", f"{FLAG}: X"]


def test_a_clash_is_shown_and_can_be_refused_accepted_and_reset(game):
    game.launch()
    open_page(game, "Keys")
    for answer, flag, hint in [("Escape", "F", "H"), ("Return", "H", "No key")]:
        ask_for_key(game, FLAG)
        game.key("h")
        game.dialog("Key Already in Use")
        says(game, "H is used for “Hint”, which will have no key.")
        game.key(answer)
        game.dialog("Preferences")
        game.find(f"{FLAG}: {flag}")
        game.find(f"Hint: {hint}")
    game.button(f"Reset “{FLAG}”").activate()
    game.find(f"{FLAG}: F")
    game.button("Reset All Keys").activate()
    game.dialog("Reset All Keys?")
    game.key("Return")
    game.find("Hint: H")
    wait_for(lambda: "key_" not in game.settings_file.read_text(), "the keys to leave the file")
    assert "Gtk-WARNING" not in game.output()


def test_a_logout_while_a_key_is_asked_for_ends_cleanly(game):
    game.launch()
    open_page(game, "Keys")
    ask_for_key(game, FLAG)
    game.terminate()
    assert not game.settings_file.exists() or "key_" not in game.settings_file.read_text()


def test_space_can_flag_and_still_presses_buttons(game):
    game.settings(key_flag="space", key_open="d", key_down="x")
    game.launch_with(FIELD)
    game.key("Return", "Down")
    assert game.board() == COVERED
    game.key("d", "x", "x", "space")
    game.wait_board(FLAGGED)
    new_game = game.button("New Game")
    wait_for(lambda: game.key("Tab") or "focused" in new_game.states, "New Game's focus")
    game.key("space")
    wait_equal(game.size, (9, 9))


def test_a_file_cannot_take_away_a_key_that_is_needed(game):
    game.settings(key_open="", key_hint="ctrl+comma")
    game.launch()
    game.wait_message("key_open", "key_hint")
    game.key("space")
    wait_equal(lambda: game.cell(1, 1), "Empty")
    game.key("ctrl+comma")
    game.dialog("Preferences")


@pytest.mark.parametrize("layouts, active", [("us,ru", "ru"), ("gr", "gr")])
def test_keys_are_chosen_and_work_in_another_script(game, layouts, active):
    with game.desktop.keyboard_layouts(layouts, active):
        game.launch_with(FIELD, OPENED)
        open_page(game, "Keys")
        for action, key in [(FLAG, "shift+x"), ("Move Down", "v")]:
            ask_for_key(game, action)
            game.strike(key)
        wait_setting(game, "key_down", "v")
        wait_setting(game, "key_flag", "shift+x")
        game.dialog("Preferences")
        game.strike("Escape")
        game.wait_closed("Preferences")
        game.wait_board(OPENED)
        game.strike("v", "v", "shift+x")
        game.wait_board(FLAGGED)


def test_the_preferences_fit_a_phone_and_a_small_laptop(game):
    game.launch()
    open_page(game, "Keys")
    window = game.screen.focused()
    assert game.screen.box(window).height <= 700
    game.screen.resize(window, 360, 600)
    wait_for(lambda: game.screen.box(window).width <= 360 + 2 * FRAME, "a narrow window")


def test_a_custom_board_keeps_its_density(game):
    game.settings(custom_board="20x10/40")
    game.launch()
    game.key("ctrl+b")
    game.find("Custom…", "push button").activate()
    width, height, mines = game.dialog("Custom Board").find_all(role="spin button")
    for typed, follows in [("4", "8"), ("100", "200")]:
        width.set_text(typed)
        wait_equal(lambda: mines.text, follows)
    mines.set_text("1")
    says(game, "0.1% of the cells")
    height.set_text("100")
    wait_equal(lambda: mines.text, "10")
    mines.set_text("1")
    says(game, "0.01% of the cells")
