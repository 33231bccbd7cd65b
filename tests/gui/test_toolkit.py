"""Faults of some versions of GTK and libadwaita, which the game must keep from its players."""

import re
import subprocess
from pathlib import Path

import pytest

from boards import FIELD, OPENED, games_in_history, read_save
from harness import POISONED_MEMORY, RIGHT, wait_equal, wait_for
from harness.game import save_text
from harness.monkey.faults import MESSAGE, known

ROOT = Path(__file__).resolve().parents[2]
# In pixels from a chooser's top. GTK 4.8 gives a screen reader no rows.
FIRST_ROW = 88


@pytest.mark.parametrize("key, title", [
    ("ctrl+comma", "Preferences"), ("ctrl+shift+slash", "Keyboard Shortcuts"),
    ("ctrl+o", "Load Game"), ("ctrl+s", "Save Game"),
])
def test_a_dialog_that_is_opened_again_and_again_takes_no_more_memory(game, key, title):
    def mebibytes_after(visits):
        for _ in range(visits):
            game.strike(key)
            wait_for(lambda: game.screen.title(game.screen.focused()) == title, title)
            game.strike("Escape")
            game.wait_closed(title)
            # A closed window is freed when the program has nothing else to do.
            game.wait_at_rest()
        status = Path(f"/proc/{game.pid}/status").read_text()
        return int(re.search(r"RssAnon:\s+(\d+)", status)[1]) / 1024

    game.environment["G_DEBUG"] = ""
    game.launch_with(FIELD)
    # A dialog that is never freed takes at least 1.5 MiB at every visit.
    before = mebibytes_after(6)
    assert mebibytes_after(20) - before < 12
    # A chooser is closed here faster than its path bar loads, which GTK 4.18 logs.
    assert all(known(message, [title]) for message in MESSAGE.findall(game.output()))
    game.clear_output()


@pytest.mark.parametrize("key, as_grid", [("shift+F10", False), ("Menu", False), ("Menu", True)])
def test_the_menu_key_does_no_harm_in_a_chooser_with_no_files(game, key, as_grid):
    game.launch(**POISONED_MEMORY)
    game.strike("ctrl+o")
    chooser = game.dialog("Load Game")
    # GTK 4.8 has only a list.
    if as_grid and game.gtk_version() > (4, 8):
        game.strike("alt+Home")
        wait_for(lambda: chooser.button("Grid View")).activate()
        game.button("List View")
        game.strike("Escape")
        game.wait_closed("Load Game")
        game.strike("ctrl+o")
        game.dialog("Load Game")
        game.wait_at_rest()
    game.strike(key, "Return")

    def is_closed():
        # GTK 4.8 has a menu to close first.
        game.strike("Escape")
        return "Load Game" not in game.titles()

    wait_for(is_closed, "the chooser to close")
    game.quit()


def test_quick_double_clicks_in_a_chooser_do_no_harm(game):
    depth = 40
    deepest = game.home.joinpath(*["down"] * depth)
    deepest.mkdir(parents=True)
    (deepest / "game.minesweeper").write_text(save_text(FIELD, OPENED))
    # A folder is left here before its path bar has loaded, which GTK 4.18 logs.
    game.launch(G_DEBUG="")
    game.strike("ctrl+o")
    chooser = game.box(game.dialog("Load Game"))
    game.strike("alt+Home")

    def is_loaded():
        game.wait_at_rest()
        if "Load Game" not in game.titles():
            return True
        for _ in range(2):
            game.screen.click(chooser.centre[0], chooser.y + FIRST_ROW)
        return False

    wait_for(is_loaded, "the file at the bottom to open")
    game.wait_board(OPENED)
    assert all(known(message, ["Load Game"]) for message in MESSAGE.findall(game.output()))
    game.clear_output()


def test_a_files_menu_does_no_harm_once_its_file_has_gone(game):
    file = game.home / "game.minesweeper"
    file.write_text(save_text(FIELD, OPENED))
    game.launch()
    game.strike("ctrl+o")
    chooser = game.box(game.dialog("Load Game"))
    game.strike("alt+Home")
    game.wait_at_rest()
    game.screen.click(chooser.centre[0], chooser.y + FIRST_ROW, RIGHT)
    wait_for(lambda: game.settle() or game.screen.menus(), "the menu")
    file.unlink()
    if game.gtk_version() == (4, 8):
        wait_for(lambda: "sensitive" not in game.find("Copy Location").states, "the menu to dim")
    else:
        wait_for(lambda: not (game.settle() or game.screen.menus()), "the menu to close")
    game.terminate()


def test_a_chooser_that_is_used_again_gives_the_new_answer(game):
    game.launch_with(FIELD, OPENED)
    first, second = game.home / "first.minesweeper", game.home / "other/second.minesweeper"
    second.parent.mkdir()
    game.save(first)
    game.flag(3, 1)
    game.save(second)
    for path, state in [(first, "Covered"), (second, "Flag"), (first, "Covered")]:
        assert read_save(path)["layout"] == FIELD
        game.load(path)
        wait_equal(lambda: game.cell(3, 1), state)


def test_a_file_can_be_chosen_after_a_path_was_begun_among_the_recent_ones(game):
    files = [game.home / f"old/{number}.minesweeper" for number in range(40)]
    files[0].parent.mkdir()
    for file in [*files, game.home / "z.minesweeper"]:
        file.write_text(save_text(FIELD, OPENED))
    now = "2030-01-01T00:00:00Z"
    marks = "".join(
        f'<bookmark href="{file.as_uri()}" added="{now}" modified="{now}" visited="{now}"/>'
        for file in files
    )
    (game.data / "recently-used.xbel").write_text(f'<xbel version="1.0">{marks}</xbel>')
    game.launch(**POISONED_MEMORY)
    game.strike("ctrl+o")
    chooser = game.dialog("Load Game")
    for keys in ("alt+Home", "alt+r", "ctrl+l"):
        game.strike(keys)
        game.wait_at_rest()
    game.screen.click(*game.box(chooser).centre)
    game.strike("End")
    game.wait_at_rest()
    game.strike("Return")
    game.wait_closed("Load Game")
    game.wait_board(OPENED)


@pytest.mark.parametrize("font", ["Cantarell 11", "Cantarell 17"])
def test_taking_an_import_back_logs_no_warning(game, font):
    game.gtk_settings(font_name=font)
    assert game.run("import", ROOT / "tests/fixtures/formats/won.evf").returncode == 0
    game.launch()
    game.strike("ctrl+i")
    game.dialog("Statistics")
    game.strike("ctrl+o")
    game.dialog("Import Replays")
    game.button("Take Back…").activate()
    game.button("Take Back").activate()
    game.find("Import taken back")
    assert games_in_history(game) == 0
    assert "WARNING" not in game.output()


@pytest.mark.parametrize("key", ["F10", "ctrl+b"])
def test_a_menu_opens_on_the_screen_though_its_button_is_off_it(game, key):
    game.launch()
    game.screen.place(game.window, 1400, 100)
    game.strike(key)
    menu = game.screen.box(wait_for(lambda: game.settle() or game.screen.menus(), "the menu")[0])
    assert 1000 < menu.x and menu.x + menu.width <= 1600 and menu.height > 200


def test_a_list_of_choices_opens_on_the_screen_though_it_is_scrolled_away(game):
    game.launch()
    game.strike("ctrl+comma")
    preferences = game.dialog("Preferences")
    game.screen.resize(game.screen.focused(), 600, 300)
    wait_for(lambda: game.settle() or preferences.extents.height < 400, "the new size")
    game.screen.place(game.screen.focused(), 0, 600)
    choices = wait_for(lambda: preferences.find(role="combo box"), "a list of choices")
    wait_for(lambda: game.strike("Tab") or "focused" in choices.states, "its focus")
    for _ in range(40):
        game.screen.click(20, 760, 4)
    game.wait_at_rest()
    game.strike("space")
    menu = wait_for(lambda: game.settle() or game.screen.menus(), "the list")[0]
    game.wait_at_rest()
    box = game.screen.box(menu)
    assert 600 < box.y + box.height <= 1000 and box.height > 20


def test_the_game_goes_on_after_a_dialog_has_closed_under_its_own_menu(game):
    game.launch_with(FIELD)
    game.strike("ctrl+b")
    game.find(re.compile("Custom")).activate()
    game.dialog("Custom Board")
    dialog = game.screen.focused()
    game.strike("shift+F10")
    wait_for(lambda: game.settle() or game.screen.menus(), "the menu")
    game.screen.close_window(dialog)
    game.wait_closed("Custom Board")
    game.click(1, 1)
    game.wait_board(OPENED)


def test_every_icon_is_ours_or_built_into_gtk(desktop):
    sources = [*ROOT.glob("src/**/*.rs"), *ROOT.glob("resources/ui/*.ui")]
    name = re.compile(r'[">]([a-z][a-z-]*-symbolic)["<]')
    used = {icon for source in sources for icon in name.findall(source.read_text())}
    ours = re.findall(r"[a-z-]+-symbolic", (ROOT / "resources/resources.gresource.xml").read_text())
    script = """if True:
        import gi
        gi.require_version("Gtk", "4.0")
        from gi.repository import Gtk
        theme = Gtk.IconTheme(search_path=[], resource_path=["/org/gtk/libgtk/icons"])
        print(*theme.get_icon_names())"""
    built_in = subprocess.check_output(
        ["/usr/bin/python3", "-c", script], env=desktop.environment, text=True
    ).split()
    assert "open-menu-symbolic" in used and "input-mouse-symbolic" not in built_in
    assert used - {*ours, *built_in} == set()
