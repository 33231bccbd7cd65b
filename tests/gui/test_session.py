"""What a desktop session expects of the program, and what it may lack."""

import configparser

from boards import FIELD, FLAGGED, read_save, resume_file
from harness import save_text, wait_for
from harness.accessible import application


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
