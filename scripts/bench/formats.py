#!/usr/bin/python3
"""Times the readers with all their figures, in CPU time, through `minesweeper info --json`.

Needs `cargo build --release`. The parts are:

replays  real replays from --data, beside ms_toollib, which it installs under target/
zini     boards of 100x100 cells
growth   files of nothing but right clicks on one cell, so that every press is a move, less the
         cost of the same file with no clicks
"""

import argparse
import importlib
import json
import os
import random
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable, NamedTuple

from solver import best_of, enter_venv, report

ROOT = Path(__file__).resolve().parents[2]
PARTS = ["replays", "zini", "growth"]
REPEATS = 30
# The largest of the 40 real replays.
SAMPLE_BYTES = 341_436
FACTORS = (1, 10, 40)
# Open the top left cell, and then flag and unflag the one at (40, 8).
OPEN = (8, 8)
MARK = (40, 8)


class Shape(NamedTuple):
    """A file is its head, which depends on the length of the clicks, the clicks and its tail."""

    head: Callable[[int], bytes]
    clicks: bytes
    tail: bytes


class Cost(NamedTuple):
    ms: float
    mib: float


def board(safe: str) -> list[str]:
    """One mine, beside the top left cell."""
    return [safe + "*" + safe * 98] + [safe * 100] * 99


def save() -> Shape:
    head = (f"version = 1\nwidth = 100\nheight = 100\nmines = 1\nelapsed_ms = 0\n"
            f"layout = {board('.')}\ncells = {['1' + '.' * 99] + ['.' * 100] * 99}\n"
            f"moves = '0o1,1 ")
    return Shape(lambda _: head.encode(), b"0f1,3 0u1,3 ", b"'\n")


def rawvf() -> Shape:
    head = "\n".join(["Width: 100", "Height: 100", "Mines: 1", "Board:", *board("0"),
                      "0.00 lc (8 8)", "0.00 lr (8 8)", ""])
    return Shape(lambda _: head.encode(), b"0.00 rc (40 8)\n0.00 rr (40 8)\n", b"")


def avf() -> Shape:
    def event(code: int, x: int, y: int) -> bytes:
        return bytes([code, 0, 1, x, 0, 0, 0, y])

    head = bytes([52, 0, 0, 0, 0, 6, 99, 99, 0, 1, 1, 2]) + b"\x7f\x04[3|]"
    return Shape(lambda _: head + event(3, *OPEN) + event(5, *OPEN),
                 event(9, *MARK) + event(17, *MARK), bytes(8) + b"cs=" + bytes(17))


def rmv() -> Shape:
    def event(code: int, x: int, y: int) -> bytes:
        return struct.pack(">B4xhh", code, x, y)

    def head(length: int) -> bytes:
        sizes = struct.pack(">H6x6HIH", 2, 0, 0, 10, 0, 7, 0, 9 + length + 4, 0)
        mines = struct.pack(">4xBBHBB", 100, 100, 1, 1, 0)
        return b"*rmv" + sizes + mines + bytes(6) + b"\x10" + event(3, *OPEN)

    return Shape(head, event(4, *MARK) + event(5, *MARK), b"\x11" + bytes(3))


def evf() -> Shape:
    def event(code: int, right: int = 0, down: int = 0) -> bytes:
        return struct.pack(">Bxhh", code, right, down)

    head = struct.pack(">B2xBBHB8x2s22x", 4, 100, 100, 1, 16, b"XX") + b"\x40" + bytes(1249 + 2)
    head += event(2, *OPEN) + event(3) + event(1, MARK[0] - OPEN[0])
    return Shape(lambda _: head, event(4) + event(5), bytes(3))


def mvf() -> Shape:
    def sample(buttons: int, x: int, y: int) -> bytes:
        return struct.pack(">2xBHHx", buttons, x, y)

    head = bytes([8, 8, 0, 1, 1, 0, 0, 0]) + sample(1, *OPEN) + sample(0, *OPEN)
    return Shape(lambda _: head, sample(4, *MARK) + sample(0, *MARK),
                 bytes(3) + b" " * 100 + bytes(22))


def write(path: Path, shape: Shape, length: int) -> None:
    """In small pieces, since a child's peak memory starts from that of this process."""
    count = length // len(shape.clicks)
    with path.open("wb") as file:
        file.write(shape.head(count * len(shape.clicks)))
        file.writelines(shape.clicks for _ in range(count))
        file.write(shape.tail)


def run(program: Path, path: Path) -> Cost:
    command = [str(program), "info", "--json", str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as child:
        output = child.stdout.read() if child.stdout else b""
        _, status, usage = os.wait4(child.pid, 0)
    if status != 0 or b'"state":"playing"' not in output or b'"left":1,' not in output:
        sys.exit(f"{path.name} was not played: {output[:300]!r}")
    return Cost((usage.ru_utime + usage.ru_stime) * 1000, usage.ru_maxrss / 1024)


def measure(program: Path, path: Path, shape: Shape, rounds: int) -> list[Cost]:
    """The least cost of several runs, for each factor."""
    costs = []
    for factor in (0, *FACTORS):
        write(path, shape, factor * SAMPLE_BYTES)
        runs = [run(program, path) for _ in range(rounds)]
        costs.append(Cost(min(cost.ms for cost in runs), min(cost.mib for cost in runs)))
    return [Cost(cost.ms - costs[0].ms, cost.mib - costs[0].mib) for cost in costs[1:]]


def growth(program: Path, folder: Path, rounds: int) -> None:
    shapes = {"minesweeper": save, "avf": avf, "rmv": rmv, "evf": evf, "mvf": mvf, "rawvf": rawvf}
    print(f"{'format':12}", *(f"{f'{factor}x':>21}" for factor in FACTORS),
          "  cost a byte, last to middle")
    for extension, shape in shapes.items():
        costs = measure(program, folder / f"clicks.{extension}", shape(), rounds)
        shares = [last / middle * FACTORS[1] / FACTORS[2]
                  for last, middle in zip(costs[2], costs[1])]
        print(f"{extension:12}", *(f"{cost.ms:7.1f} ms {cost.mib:6.1f} MiB" for cost in costs),
              f"  time {shares[0]:.2f}, memory {shares[1]:.2f}")


def info_ms(program: Path, files: list[Path]) -> float:
    """For reading each file once. Taking a short run from a long one leaves the start out."""
    short, long = (best_of(1, program, "info", "--json", *files * times).ms
                   for times in (1, 1 + REPEATS))
    return (long - short) / REPEATS


def peer_ms(files: list[Path]) -> float:
    peer = importlib.import_module("ms_toollib")
    start = time.process_time()
    for path in files * REPEATS:
        video = getattr(peer, f"{path.suffix[1:].title()}Video")(str(path))
        video.parse()
        video.analyse()
    return (time.process_time() - start) * 1000 / REPEATS


def replays(program: Path, folder: Path, rounds: int) -> bool:
    """Only the files that ms_toollib has figures for, as it aborts on some of the others."""
    if not folder.exists():
        sys.exit(f"{folder} is missing. Pass --data, or leave out replays.")
    everything = [folder / name for name in json.loads((folder / "figures.json").read_text())]
    patterns = ["*", "expert-*", "*.avf", "*.rmv", "*.evf", "*.mvf"]
    results = []
    for pattern in patterns:
        files = [path for path in everything if path.match(pattern)]
        # In turn, so that a change of load falls on both.
        times = [(info_ms(program, files), peer_ms(files)) for _ in range(rounds)]
        ours, peer = (statistics.median(pair[side] for pair in times) for side in (0, 1))
        figures = f"{ours:.1f} ms, ms_toollib {peer:.1f} ms: {peer / ours:.1f}x"
        results.append(report(f"{len(files)} replays, {pattern}", figures, "3x", peer >= 3 * ours))
    return all(results)


def zini(program: Path, folder: Path, rounds: int, mines: int) -> bool:
    """Includes reading the board and printing it."""
    cells = random.Random(1).sample(range(100 * 100), mines)
    path = folder / "large.mbf"
    places = bytes(part for cell in cells for part in divmod(cell, 100))
    path.write_bytes(struct.pack(">BBH", 100, 100, mines) + places)
    ms = statistics.median(info_ms(program, [path]) for _ in range(rounds))
    return report(f"ZiNi, 100x100/{mines}", f"{ms:.2f} ms", "50 ms", ms < 50)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--program", type=Path, default=ROOT / "target/release/minesweeper")
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared" / "data",
                        help="the folder that holds replays/")
    parser.add_argument("--rounds", type=int, default=9)
    options = parser.parse_args()
    program, rounds, results = options.program, options.rounds, []
    if "replays" in options.only:
        enter_venv()
    with tempfile.TemporaryDirectory() as folder:
        # First, as a child's peak memory starts from that of this process.
        if "growth" in options.only:
            growth(program, Path(folder), rounds)
        if "zini" in options.only:
            results += [zini(program, Path(folder), rounds, mines) for mines in (500, 2000, 5000)]
    if "replays" in options.only:
        results.append(replays(program, options.data / "replays", rounds))
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
