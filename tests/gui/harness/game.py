"""Minesweeper's window: the board, the counter, the clock, messages and files."""

import json
import re
from pathlib import Path
from typing import Iterable, Optional, Sequence

from . import choosers
from .accessible import Node
from .program import Argument, Program
from .screen import LEFT, RIGHT, Box
from .waiting import Vanished, wait_equal, wait_for

SYMBOLS = {
    "Covered": ".", "Flag": "F", "Question mark": "?", "Empty": "0",
    "Mine": "*", "Exploded mine": "X", "Wrong flag": "W", "Found mine": "B",
    **{digit: digit for digit in "12345678"},
}


def save_text(
    layout: Sequence[str], cells: Optional[Sequence[str]] = None, elapsed_ms: int = 0
) -> str:
    """The smallest saved game with these mines. Without `cells`, all is covered."""
    values = {
        "version": 1, "width": len(layout[0]), "height": len(layout),
        "mines": "".join(layout).count("*"), "elapsed_ms": elapsed_ms,
        "layout": layout, "cells": cells or ["." * len(row) for row in layout],
    }
    return _toml(values)


def _toml(values: dict[str, object]) -> str:
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in values.items())


class Game(Program):
    def __enter__(self) -> "Game":
        return self

    @property
    def settings_file(self) -> Path:
        return self.config / "minesweeper/settings.toml"

    def settings(self, **values: object) -> None:
        """Writes the settings for the next launch."""
        self.settings_file.parent.mkdir(exist_ok=True)
        self.settings_file.write_text(_toml(values))

    def _wait_tree(self) -> None:
        self._grid: Optional[Node] = None
        super()._wait_tree()

    def launch_with(
        self, layout: Sequence[str], cells: Optional[Sequence[str]] = None, elapsed_ms: int = 0
    ) -> None:
        """Launches on a board of known mines, and waits until it shows."""
        path = self.home / "given.minesweeper"
        path.write_text(save_text(layout, cells, elapsed_ms))
        self.launch(path)
        wait_equal(self.size, (len(layout[0]), len(layout)))
        for row, line in enumerate(cells or [], 1):
            if found := re.search(r"\d", line):
                column = found.start() + 1
                wait_equal(lambda: SYMBOLS[self.cell(row, column)], line[column - 1])
                break

    @property
    def grid(self) -> Node:
        """The main window's board."""
        self._grid = self._grid or self.find(role="table")
        return self._grid

    def size(self) -> tuple[int, int]:
        """Width and height, in cells."""
        return len(self.grid.child(0).children()), len(self.grid.children())

    def cell_node(self, row: int, column: int) -> Node:
        return wait_for(lambda: self.grid.child(row - 1).child(column - 1), "the cell")

    def cell(self, row: int, column: int) -> str:
        """A cell's state in words, such as "Covered" or "3"."""
        return _state(self.cell_node(row, column), row, column)

    def board(self, grid: Optional[Node] = None) -> list[str]:
        """The board as rows of `SYMBOLS`."""
        return [
            "".join(SYMBOLS[_state(cell, row, column)]
                    for column, cell in enumerate(line.children(), 1))
            for row, line in enumerate((grid or self.grid).children(), 1)
        ]

    def wait_board(self, rows: Sequence[str]) -> None:
        wait_equal(self.board, list(rows))

    def cells_in_state(self, state: str) -> list[tuple[int, int]]:
        """The cells with an accessible state, such as "focused" or "pressed"."""
        return [
            (row, column)
            for row, line in enumerate(self.grid.children(), 1)
            for column, cell in enumerate(line.children(), 1)
            if state in cell.states
        ]

    def cell_box(self, row: int, column: int) -> Box:
        return self.box(self.cell_node(row, column))

    def point_at(self, row: int, column: int) -> None:
        self.move_to(*self.cell_box(row, column).centre)

    def click(self, row: int, column: int, button: int = LEFT) -> None:
        self.click_all([(row, column)], button)

    def flag(self, row: int, column: int) -> None:
        self.click(row, column, RIGHT)

    def click_all(self, cells: Iterable[tuple[int, int]], button: int = LEFT) -> None:
        """Clicks as fast as the X server allows, with no wait for the game in between."""
        order = list(cells)
        centres = {cell: self.cell_box(*cell).centre for cell in set(order)}
        for cell in order:
            self.screen.click(*centres[cell], button)
        self.settle()

    def flags_left(self) -> int:
        return int(self.find(re.compile(r"^-?\d+ flags? left$")).name.split()[0])

    def seconds(self) -> int:
        """What the clock shows."""
        minutes, seconds = self.find(re.compile(r"^Time \d+:\d\d$")).name.split()[1].split(":")
        return int(minutes) * 60 + int(seconds)

    def messages(self) -> list[str]:
        """The texts of the messages on show, in any window."""
        return [text for place in self.root.find_all("Messages") for text in place.texts()]

    def wait_message(self, *parts: str) -> str:
        """Waits for a message that holds all these words, and returns its text."""
        def matching() -> Optional[str]:
            return next((text for text in self.messages() if all(p in text for p in parts)), None)

        return wait_for(matching, f"a message with {parts}")

    def save(self, path: Argument) -> None:
        """Clicks Save Game and answers the chooser. The write may still be under way."""
        self.click_on(self.button("Save Game"))
        self.choose_to_save(path)

    def load(self, path: Argument) -> None:
        """Clicks Load Game and answers the chooser. The read may still be under way."""
        self.click_on(self.button("Load Game"))
        self.choose_to_open(path)

    def choose_to_save(self, path: Argument, title: str = "Save Game") -> None:
        choosers.choose_to_save(self, title, path)

    def choose_to_open(self, path: Argument, title: str = "Load Game") -> None:
        choosers.choose_to_open(self, title, path)


def _state(cell: Node, row: int, column: int) -> str:
    name = cell.name
    state, _, place = name.partition(", ")
    if place != f"row {row}, column {column}":
        raise Vanished(f"the cell in row {row}, column {column} is named {name!r}")
    return state
