"""Closing loses nothing: not on a full disk, and not a file that is still being written."""

import contextlib
import resource
import signal
import sqlite3
import subprocess
from pathlib import Path

import pytest

from boards import FIELD, FLAGGED, clear, read_save, resume_file, says
from harness import wait_for
from harness.history import career, write_history


@pytest.fixture
def small_disk(game):
    """Puts the game's own files on a disk of 2 MiB. Gives that disk, as the test sees it."""
    local = game.home / ".local"
    mount = 'mount -t tmpfs -o size=2m disk "$0" && echo mounted && exec cat'
    with subprocess.Popen(
        ["unshare", "--map-current-user", "--keep-caps", "--mount", "sh", "-c", mount, local],
        stdin=subprocess.PIPE, stdout=subprocess.PIPE,
    ) as holder:
        assert holder.stdout.readline() == b"mounted\n"
        enter = ["nsenter", "--user", "--mount", "--preserve-credentials"]
        game.command[:0] = [*enter, f"--target={holder.pid}"]
        yield Path(f"/proc/{holder.pid}/root{local}")


def fill(disk):
    with contextlib.suppress(OSError), (disk / "filler").open("ab", buffering=0) as filler:
        while True:
            filler.write(bytes(4096))


def forbid_writing(game, most_bytes=100):
    resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (most_bytes, resource.RLIM_INFINITY))


def test_a_win_on_a_full_disk_is_in_the_statistics_once_there_is_room(game, small_disk):
    game.launch_with(FIELD, FLAGGED)
    read_save(small_disk / "state/minesweeper/resume.minesweeper")
    fill(small_disk)
    clear(game, FIELD)
    game.wait_message("added to the statistics later")
    game.quit()
    (small_disk / "filler").unlink()
    game.launch()
    wait_for(lambda: not any(small_disk.glob("state/minesweeper/**/*.minesweeper")), "the adding")
    copy = game.home / "history.sqlite"
    copy.write_bytes((small_disk / "share/minesweeper/history.sqlite").read_bytes())
    with contextlib.closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT outcome FROM games").fetchall() == [("won",)]


def won_with_nowhere_to_write(game):
    game.launch_with(FIELD, FLAGGED)
    read_save(resume_file(game))
    forbid_writing(game)
    clear(game, FIELD)
    says(game, "You Won")


def test_closing_offers_to_save_a_game_that_could_be_kept_nowhere(game):
    won_with_nowhere_to_write(game)
    game.key("ctrl+q")
    game.find("Save the Game Elsewhere?", "label")
    game.button("Save…").activate()
    game.dialog("Save Game")
    forbid_writing(game, 2000)
    # The program ends with the chooser, so there is no window left to wait for.
    game.key("ctrl+a")
    game.type(str(game.home / "rescued"))
    game.screen.xdotool("key", "Return")
    game.wait_exit()
    assert '"state":"won"' in game.run("info", "--json", "rescued.minesweeper").stdout


def test_a_logout_asks_nothing(game):
    won_with_nowhere_to_write(game)
    game.process.send_signal(signal.SIGTERM)
    game.wait_exit()


def test_a_long_export_is_finished_before_the_exit(game):
    write_history(game, career(5_000))
    game.launch("--board", "expert")
    game.key("ctrl+i")
    game.find("Best Times", "list")
    game.key("ctrl+e")
    game.choose_to_save(game.home / "all.csv", "Export History")
    game.screen.close_window(game.window)
    game.wait_exit()
    assert (game.home / "all.csv").read_text().count("\n") == 5_001
