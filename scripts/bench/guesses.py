#!/usr/bin/python3
"""Times clicks under Classic, Fair and Strict on Expert: in the referee alone, and in the window.

Needs `scripts/install-packages test bench` and `cargo build --release`.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import Box, Desktop, Game, save_text, wait_for
from measure import Run
from solver import ROOT, report, run

RULES = ["classic", "fair", "strict"]
PARTS = ["referee", "window"]
CLICKS = [(row, column) for row in range(2, 16, 3) for column in range(2, 16, 3)]


def referee() -> bool:
    figures = json.loads(subprocess.check_output(
        ["cargo", "bench", "--locked", "--quiet", "--bench", "referee"], cwd=ROOT))
    for rule, ms in zip(RULES, figures["proven_ms"]):
        print(f"a proven click under {rule}, without the window: {ms * 1000:.1f} µs")
    median, most, worst = figures["moving_ms"]
    text = f"median {median:.2f} ms, 99% {most:.2f}, worst {worst:.1f} of {figures['moving']}"
    return report("a guess that moves mines", text, "99% in 16 ms", most <= 16)


def half_played(program: Path) -> tuple[list[str], list[str], list[tuple[int, int]]]:
    """A layout, its cells with the left half open, and lone cells there that are still to open."""
    dealt = run(program, "generate", "--board", "expert", "--seed", 1, "--json").json()[0]
    layout: list[str] = dealt["layout"]

    def shown(row: int, column: int) -> str:
        around = [line[max(column - 2, 0):column + 1] for line in layout[max(row - 2, 0):row + 1]]
        return "." if layout[row - 1][column - 1] == "*" else str("".join(around).count("*"))

    clicks = [cell for cell in CLICKS if shown(*cell) not in ".0"]
    cells = ["".join("." if column > 15 or (row, column) in clicks else shown(row, column)
                     for column in range(1, 31)) for row in range(1, 17)]
    return layout, cells, clicks


def click_ms(game: Run, save: Path, boxes: list[Box]) -> float:
    game.open(str(save))
    before = game.cpu_ms()
    for box in boxes:
        covered = game.pixels(box)
        game.screen.click(*box.centre)
        wait_for(lambda: game.pixels(box) != covered, "the cell to open")
        game.wait_idle()
    return (game.cpu_ms() - before) / len(boxes)


def window(program: Path, rounds: int) -> bool:
    layout, cells, clicks = half_played(program)
    times: dict[str, list[float]] = {rule: [] for rule in RULES}
    with tempfile.TemporaryDirectory() as scratch, Desktop() as desktop:
        saves = {rule: Path(scratch, f"{rule}.minesweeper") for rule in RULES}
        for rule, save in saves.items():
            save.write_text(save_text(layout, cells) + f'guesses = "{rule}"\n')
        safe = run(program, "analyze", "--json", saves["classic"]).json()[0]["safe"]
        with Game(desktop, Path(tempfile.mkdtemp(dir=scratch)), program) as game:
            game.launch(saves["classic"])
            game.wait_board(cells)
            boxes = [game.cell_box(*cell) for cell in clicks if list(cell) in safe]
        for rule in RULES * rounds:
            with Run(desktop, Path(tempfile.mkdtemp(dir=scratch)), program) as played:
                times[rule].append(click_ms(played, saves[rule], boxes))
    classic, *others = (statistics.median(times[rule]) for rule in RULES)
    return all([
        report(f"a proven click, {rule}", f"{ms:.2f} ms, classic {classic:.2f} ms: "
               f"{ms / classic:.2f}x", "1.2x", ms <= 1.2 * classic)
        for rule, ms in zip(RULES[1:], others)
    ])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--program", type=Path, default=ROOT / "target/release/minesweeper")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    results = []
    if "referee" in options.only:
        results.append(referee())
    if "window" in options.only:
        results.append(window(options.program, options.rounds))
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
