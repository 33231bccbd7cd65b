"""Boards whose mines the tests know, and ways to play them."""

import json
import re
import sqlite3
import tomllib

from harness import wait_for

FIELD = ["....*", ".....", "*....", "...*."]
COVERED = ["....."] * 4
OPENED = ["0001.", "1101.", ".111.", "....."]
FLAGGED = ["0001.", "1101.", "F111.", "....."]
# Its first click opens the top row, and 99 mines take seconds to show.
DENSE = ["." * 12, "." * 12] + [".*" * 6] * 16 + ["*.*.*......."]


def cells(rows, symbols):
    """The cells that show one of these symbols, in reading order."""
    return [
        (row, column)
        for row, line in enumerate(rows, 1)
        for column, symbol in enumerate(line, 1)
        if symbol in symbols
    ]


def read_save(path):
    wait_for(path.exists, f"{path.name} to be written")
    return tomllib.loads(path.read_text())


def resume_file(game):
    return game.state / "minesweeper/resume.minesweeper"


def dealt_layout(game):
    """The mines of the game under way, from the file that would resume it."""
    return read_save(resume_file(game))["layout"]


def begin(game):
    """Makes a first click that does not win, and returns the layout."""
    def started():
        game.key("ctrl+n")
        wait_for(lambda: not resume_file(game).exists(), "the last game to go")
        game.click(1, 1)
        wait_for(lambda: game.cell(1, 1) == "Empty")
        return not game.shows("You Won")

    wait_for(started, "a game")
    return dealt_layout(game)


def clear(game, layout):
    """Opens every safe cell that is covered."""
    game.click_all(sorted(set(cells(layout, ".")) & set(cells(game.board(), "."))))


def run_json(game, *arguments):
    result = game.run(*arguments, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def says(game, words):
    """Waits for a label that holds these words."""
    return game.find(re.compile(re.escape(words)), "label").name


def choice(game, name):
    """A toggle in the open board menu. GTK 4.8 calls it a push button."""
    menu = game.find("Guesses").parent
    return wait_for(lambda: menu.button(name), f"the choice {name}")


def games_in_history(game):
    path = game.data / "minesweeper/history.sqlite"
    with sqlite3.connect(f"file:{path}?mode=ro", uri=True) as database:
        return database.execute("SELECT count(*) FROM games").fetchone()[0]
