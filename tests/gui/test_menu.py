"""The menu entry that install-desktop writes, started as a desktop starts it."""

import shutil
import subprocess

import pytest

from harness import binary, save_text, wait_equal

ENTRY = "applications/io.github.a2644375.Minesweeper.desktop"
START_ACTION = """
import sys
from gi.repository import Gio
Gio.DesktopAppInfo.new("io.github.a2644375.Minesweeper.desktop").launch_action(sys.argv[1])
"""


@pytest.mark.parametrize("folder", ["my games", "it's \"$5\" `a` \\ 扫雷", "100%f=all\nof it"])
def test_the_entry_starts_the_game_from_any_folder(game, folder):
    (game.home / folder).mkdir()
    game.command = [shutil.copy(binary(), game.home / folder)]
    assert game.run("install-desktop").returncode == 0
    subprocess.run(["desktop-file-validate", game.data / ENTRY], check=True)
    game.launch_by("gio", "launch", game.data / ENTRY)
    game.click(5, 5)
    wait_equal(lambda: game.cell(5, 5), "Empty")


def test_a_level_starts_from_the_entry(game):
    game.run("install-desktop")
    game.launch_by("/usr/bin/python3", "-c", START_ACTION, "expert")
    wait_equal(game.size, (30, 16))


def test_a_save_opens_by_its_type(game):
    game.run("install-desktop")
    cells = ["01F", "011", "00."]
    save = game.home / "50% of a game.minesweeper"
    save.write_text(save_text(["..*", "...", "..."], cells))
    game.launch_by("gio", "open", save)
    game.wait_board(cells)
