"""What a desktop session expects of the program, and what it may lack."""

import configparser
import time

import pytest

from boards import FIELD, FLAGGED, read_save, resume_file
from harness import save_text, wait_for
from harness.accessible import application
from harness.program import POISONED_MEMORY


def test_play_goes_on_without_an_accessibility_service(game):
    path = game.home / "given.minesweeper"
    path.write_text(save_text(FIELD))
    game.launch_unread(path, DBUS_SESSION_BUS_ADDRESS=game.desktop.bus_without_accessibility())
    # Each of these keys has something to announce.
    game.key("space", "Down", "Down", "f", "s", "n", "ctrl+z", "ctrl+shift+z", "h", "ctrl+c")
    wait_for(lambda: game.pid and game.desktop.clipboard().startswith("5x4"), "the copied board")
    assert application(game.pid) is None
    game.quit()
    assert read_save(resume_file(game))["cells"] == FLAGGED


def test_the_window_has_the_class_that_the_menu_entry_names(game):
    assert game.run("install-desktop").returncode == 0
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(game.data.glob("applications/*.desktop"))
    game.launch()
    assert set(game.screen.window_class(game.window)) == {entry["Desktop Entry"]["StartupWMClass"]}


def test_a_logout_saves_the_last_moves(game):
    game.launch_with(FIELD)
    game.click(1, 1)
    read_save(resume_file(game))
    game.flag(3, 1)
    game.terminate()
    assert read_save(resume_file(game))["cells"] == FLAGGED


@pytest.mark.parametrize("delay", [0.005, 0.01, 0.015])
def test_a_maximized_window_closes_cleanly_amid_input(game, delay):
    game.environment.update(POISONED_MEMORY)
    game.settings(maximized=True)
    game.launch()
    game.click(1, 1)
    close = game.box(game.button("Close"))
    game.screen.click(close.x + close.width // 2, close.y + close.height // 2, 1)
    # The window manager undoes the maximizing at some moment of the shutdown.
    time.sleep(delay)
    game.screen.click(400, 300, 1)
    game.wait_exit()
