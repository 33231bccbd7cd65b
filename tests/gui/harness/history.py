"""History databases with made-up games in them."""

import contextlib
import random
import shutil
import sqlite3
from pathlib import Path
from typing import Iterable, Iterator, NamedTuple

from .game import save_text
from .program import Program

VERSION_1 = Path(__file__).resolve().parents[2] / "fixtures/history-1.sqlite"
BEGINNER, INTERMEDIATE, EXPERT = (9, 9, 10), (16, 16, 40), (30, 16, 99)
NEW_YEAR_MS = 1_735_732_800_000  # Noon on 1 January 2025, UTC.


class Stored(NamedTuple):
    """One row of the table `games`, and its replay."""

    outcome: str
    elapsed_ms: int
    board: tuple[int, int, int] = BEGINNER
    no_guess: bool = False
    practice: int = 0
    bbbv: int = 20
    finished_at_ms: int = NEW_YEAR_MS
    save: str = ""


def history_file(program: Program) -> Path:
    return program.data / "minesweeper/history.sqlite"


def write_history(program: Program, games: Iterable[Stored]) -> None:
    """Replaces the program's history with these games, oldest first."""
    path = history_file(program)
    path.parent.mkdir(exist_ok=True)
    shutil.copyfile(VERSION_1, path)
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        for table in ("replays", "games", "sqlite_sequence"):
            database.execute(f"DELETE FROM {table}")
        for game in games:
            solved = game.bbbv if game.outcome == "won" else game.bbbv // 2
            row = database.execute(
                "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (game.finished_at_ms, *game.board, game.no_guess, game.outcome, game.practice,
                 game.elapsed_ms, game.bbbv, solved, solved * 3 // 2),
            )
            database.execute("INSERT INTO replays VALUES (?, ?)", (row.lastrowid, game.save))


def stored_outcomes(program: Program) -> list[str]:
    with contextlib.closing(sqlite3.connect(history_file(program))) as database:
        return [row[0] for row in database.execute("SELECT outcome FROM games ORDER BY id")]


def career(count: int, board: tuple[int, int, int] = EXPERT) -> Iterator[Stored]:
    """A year of games by a player who improves. All share one replay, of a typical length."""
    chance = random.Random(count)
    width, height, mines = board
    cells = chance.sample("*" * mines + "." * (width * height - mines), width * height)
    layout = ["".join(cells[start:start + width]) for start in range(0, len(cells), width)]
    save = save_text(layout) + "# 123450o12,23 stands for a move\n" * (mines // 2)
    outcomes = {"won": 35, "forced-guess": 33, "needless-guess": 20, "blunder": 12}
    for number in range(count):
        progress = number / count
        outcome = chance.choices(list(outcomes), list(outcomes.values()))[0]
        bbbv = round(mines * chance.gauss(1.75, 0.18))
        speed = (0.8 + progress ** 0.7) * chance.lognormvariate(0, 0.13)
        share = 1 if outcome == "won" else chance.random()
        yield Stored(
            outcome, round(bbbv / speed * share * 1000), board,
            practice=int(chance.random() < 0.08), bbbv=bbbv, save=save,
            finished_at_ms=NEW_YEAR_MS + round(progress * 364 * 86_400_000),
        )
