"""Made-up replays in EVF, with a pointer that moves as often as in real ones."""

import math
import random
import struct
from pathlib import Path
from typing import Iterator, Sequence

from .history import EXPERT, NEW_YEAR_MS

Board = tuple[int, int, int]
Cell = tuple[int, int]
MOTION, LEFT_DOWN, RIGHT_DOWN, MIDDLE_DOWN = 1, 2, 4, 6
SIDE = 16
SAMPLE_MS = 8
DAY_MS = 86_400_000


class Replay:
    """One game, won by going to the nearest cell that is left, or lost at its last click."""

    def __init__(self, board: Board, seed: int) -> None:
        self.board, self.chance = board, random.Random(seed)
        width, height, mines = board
        self.cells = [(x, y) for y in range(height) for x in range(width)]
        self.mines = set(self.chance.sample(self.cells[1:], mines))
        self.covered, self.flagged = set(self.cells), set[Cell]()
        self.events, self.pointer, self.time_ms = bytearray(), (0, 0), 0
        self.pace = self.chance.uniform(0.7, 1.2)
        self._play(with_flags=seed % 3 > 0, is_lost=seed % 4 == 3)

    def evf(self, ended_at_ms: int, extra_ms: int = 0, player: str = "") -> bytes:
        """Another `extra_ms` makes it another game."""
        (width, height, mines), time_ms = self.board, self.time_ms + extra_ms
        head = struct.pack(
            ">B2xBBHB4xI2sQQx", 4, height, width, mines, SIDE, time_ms, b"XX",
            (ended_at_ms - time_ms) * 1000, ended_at_ms * 1000,
        ) + player.encode() + bytes(5)
        length = -(-len(self.cells) // 8)
        bits = "".join("01"[cell in self.mines] for cell in self.cells).ljust(8 * length, "0")
        return head + int(bits, 2).to_bytes(length, "big") + bytes(2) + self.events + bytes(3)

    def _play(self, with_flags: bool, is_lost: bool) -> None:
        cell = (0, 0)
        self._click(cell, LEFT_DOWN)
        self._open(cell)
        self.time_ms = 0
        while safe := self.covered - self.mines:
            if is_lost and len(safe) < len(self.cells) // 3:
                return self._click(min(self.mines - self.flagged, default=cell), LEFT_DOWN)
            last = cell
            cell = min(safe, key=lambda other: (math.dist(other, last), other))
            self._click(cell, LEFT_DOWN)
            self._open(cell)
            near = self._around(cell)
            if with_flags and len(near & self.mines - self.flagged) == 1 < len(near & safe):
                self._click((near & self.mines - self.flagged).pop(), RIGHT_DOWN)
                self.flagged |= near & self.mines
                self._click(cell, MIDDLE_DOWN)
                for other in near - self.mines:
                    self._open(other)

    def _around(self, cell: Cell) -> set[Cell]:
        near = {(cell[0] + x, cell[1] + y) for x in (-1, 0, 1) for y in (-1, 0, 1)}
        return {(x, y) for x, y in near if 0 <= x < self.board[0] and 0 <= y < self.board[1]}

    def _open(self, cell: Cell) -> None:
        if cell in self.covered:
            self.covered.remove(cell)
            if not self._around(cell) & self.mines:
                for other in self._around(cell):
                    self._open(other)

    def _click(self, cell: Cell, press: int) -> None:
        for left in range(round(self.chance.randint(15, 45) * self.pace), 0, -1):
            x, y = (
                round((goal * SIDE + SIDE // 2 - now) / left + self.chance.uniform(-2, 2))
                for goal, now in zip(cell, self.pointer)
            )
            self._event(MOTION, x, y)
        self._event(press)
        self._event(press + 1)

    def _event(self, code: int, x: int = 0, y: int = 0) -> None:
        self.events += struct.pack(">BBhh", code, SAMPLE_MS, x, y)
        self.pointer = self.pointer[0] + x, self.pointer[1] + y
        self.time_ms += SAMPLE_MS


def replays(
    count: int, board: Board = EXPERT, layouts: int = 40, players: Sequence[str] = ("",),
) -> Iterator[bytes]:
    """Different games from the year 2024, oldest first. They share a few layouts and players."""
    games = [Replay(board, seed) for seed in range(min(count, layouts))]
    for number in range(count):
        ended_at_ms = NEW_YEAR_MS - DAY_MS * (365 - 360 * number // count)
        player = players[number % len(players)]
        yield games[number % layouts].evf(ended_at_ms, number // layouts, player)


def write_replays(
    folder: Path, count: int, board: Board = EXPERT, players: Sequence[str] = ("",),
) -> Path:
    folder.mkdir(parents=True)
    for number, replay in enumerate(replays(count, board, players=players)):
        (folder / f"{number:05}.evf").write_bytes(replay)
    return folder
