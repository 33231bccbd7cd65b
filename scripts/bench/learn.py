#!/usr/bin/python3
"""Times the making of drills, and the opening of Learn with a long history.

Needs `scripts/install-packages test` and `cargo build --release`.
Drills on a full board have no command. For their mean and slowest, in ms:
cargo test --release --lib time_full_boards -- --ignored --nocapture
"""

import argparse
import contextlib
import itertools
import os
import random
import resource
import sqlite3
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from harness import Desktop, binary
from harness.game import save_text
from harness.history import EXPERT, Stored, history_file, write_history
from measure import Run

PATTERNS = (
    "all-mines all-safe 1-1 1-2 1-2-1 1-2-2-1 reduction hole triangle corner chain mine-count"
)
DIFFERENT_GAMES = 500
Cell = tuple[int, int]


def drill_cpu_ms(pattern: str, seed: int, count: int) -> float:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return (usage.ru_utime + usage.ru_stime) * 1000

    before = used()
    options = [f"--pattern={pattern}", f"--seed={seed}", f"--count={count}", "--json"]
    subprocess.run([str(binary()), "drill", *options], stdout=subprocess.DEVNULL, check=True)
    return used() - before


def time_drills(seeds: int) -> None:
    launch = statistics.median(drill_cpu_ms("all-mines", seed, 1) for seed in range(seeds))
    print(f"CPU ms a drill, less {launch:.1f} ms for the launch\n{'':12}    mean slowest")
    for pattern in PATTERNS.split():
        mean = (drill_cpu_ms(pattern, 1, 500) - launch) / 500
        slowest = max(drill_cpu_ms(pattern, seed, 1) for seed in range(seeds)) - launch
        print(f"{pattern:12}{mean:8.2f}{slowest:8.1f}", flush=True)


def played_game(chance: random.Random) -> Stored:
    """An Expert game by a player who knows one number at a time, and is often lucky."""
    width, height, count = EXPERT
    cells = list(itertools.product(range(height), range(width)))
    board = set(cells)
    around = {
        (y, x): set(itertools.product((y - 1, y, y + 1), (x - 1, x, x + 1))) & board - {(y, x)}
        for y, x in cells
    }
    start = (height // 2, width // 2)
    mines = set(chance.sample(sorted(board - around[start] - {start}), count))
    shown: dict[Cell, str] = {}
    moves: list[str] = []

    def play(letter: str, cell: Cell) -> None:
        moves.append(f"{len(moves) * 600}{letter}{cell[0] + 1},{cell[1] + 1}")
        pending = [cell]
        for cell in pending:
            if cell in mines:
                shown[cell] = "F" if letter == "f" else "X"
            elif cell not in shown:
                shown[cell] = str(len(around[cell] & mines))
                pending += around[cell] if shown[cell] == "0" else []

    play("o", start)
    while "X" not in shown.values() and (safe := board - mines - shown.keys()):
        made = len(moves)
        for number in [cell for cell in shown if cell not in mines]:
            covered = {cell for cell in around[number] if cell not in shown}
            if covered <= mines or covered.isdisjoint(mines):
                for cell in sorted(covered):
                    if cell not in shown:
                        play("f" if cell in mines else "o", cell)
        if len(moves) == made:
            choices = safe if chance.random() < 0.85 else board - shown.keys()
            edge = {cell for cell in choices if any(near in shown for near in around[cell])}
            play("o", chance.choice(sorted(edge or choices)))
    layout = ["".join(".*"[(y, x) in mines] for x in range(width)) for y in range(height)]
    tiles = ["".join(shown.get((y, x), ".") for x in range(width)) for y in range(height)]
    save = save_text(layout, tiles, len(moves) * 600) + f'moves = "{" ".join(moves)}"\n'
    return Stored("lost" if "X" in shown.values() else "won", len(moves) * 600, EXPERT, save=save)


def count_of(run: Run, table: str) -> int:
    with contextlib.closing(sqlite3.connect(history_file(run))) as database:
        query = "SELECT count(*) FROM sqlite_master WHERE name = ?"
        if not database.execute(query, [table]).fetchone()[0]:
            return 0
        return int(database.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


def main_thread_cpu_ms(run: Run) -> float:
    return int(Path(f"/proc/{run.pid}/schedstat").read_text().split()[0]) / 1e6


def open_learn(run: Run, name: str) -> None:
    """Launches, and times the key that opens Learn until the middle of the window changes."""
    run.open("--board", "expert")
    patch = run.patch(0.5, 0.5)
    board, cpu_before, start = run.pixels(patch), main_thread_cpu_ms(run), time.monotonic()
    run.screen.xdotool("key", "ctrl+l")
    while run.pixels(patch) == board:
        assert time.monotonic() - start < 30, "Learn never showed"
        time.sleep(0.003)
    wall_ms, cpu_ms = (time.monotonic() - start) * 1000, main_thread_cpu_ms(run) - cpu_before
    print(f"{name}: shown after {wall_ms:.0f} ms, and {cpu_ms:.0f} ms of the main thread's CPU")


def time_opening(games: int) -> None:
    chance = random.Random(1)
    different = [played_game(chance) for _ in range(min(games, DIFFERENT_GAMES))]
    with tempfile.TemporaryDirectory() as folder, Desktop() as desktop:
        with Run(desktop, Path(folder, "home")) as run:
            run.gtk_settings(enable_animations=0)
            open_learn(run, "no games")
            run.kill()
            write_history(run, itertools.islice(itertools.cycle(different), games))
            open_learn(run, f"{games} new games")
            while count_of(run, "judged_games") < games:
                time.sleep(1)
            mistakes = count_of(run, "mistakes")
            assert mistakes, "no game was read"
            print(f"judging: {run.cpu_ms() / games:.1f} ms of CPU a game, {mistakes} mistakes")
            run.kill()
            open_learn(run, f"{games} judged games")
            run.wait_idle()
            print(f"reading the progress: {run.cpu_ms() - main_thread_cpu_ms(run):.0f} ms of CPU")
            run.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100, help="single drills of each pattern")
    parser.add_argument("--games", type=int, default=10_000)
    options = parser.parse_args()
    os.environ.setdefault("MINESWEEPER_BINARY", str(binary().parents[1] / "release/minesweeper"))
    if options.seeds:
        time_drills(options.seeds)
    if options.games:
        time_opening(options.games)


if __name__ == "__main__":
    main()
