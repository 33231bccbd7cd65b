#!/usr/bin/python3
"""Times clicks under Classic, Fair and Strict on Expert: in the referee alone, and in the window.
The window also times them in a race.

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
# What each adds to a save, and the most that its click may cost, in those under Classic.
GAMES = {rule: (f'guesses = "{rule}"', 1.2) for rule in RULES} | {
    "in a race": (f'rival = ["Rival", "lost", 30000, 0, {list(range(0, 30000, 300))}]', 1.1),
}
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
    times: dict[str, list[float]] = {name: [] for name in GAMES}
    with tempfile.TemporaryDirectory() as scratch, Desktop() as desktop:
        saves = {name: Path(scratch, f"{name}.minesweeper") for name in GAMES}
        for name, save in saves.items():
            save.write_text(save_text(layout, cells) + GAMES[name][0])
        safe = run(program, "analyze", "--json", saves["classic"]).json()[0]["safe"]
        boxes = {}
        # A race's bar moves the cells.
        for name, save in saves.items():
            with Game(desktop, Path(tempfile.mkdtemp(dir=scratch)), program) as game:
                game.launch(save)
                game.wait_board(cells)
                boxes[name] = [game.cell_box(*cell) for cell in clicks if list(cell) in safe]
        for name in list(GAMES) * rounds:
            with Run(desktop, Path(tempfile.mkdtemp(dir=scratch)), program) as played:
                times[name].append(click_ms(played, saves[name], boxes[name]))
    others = {name: statistics.median(times[name]) for name in GAMES}
    classic = others.pop("classic")
    return all([
        report(f"a proven click, {name}", f"{ms:.2f} ms, classic {classic:.2f} ms: "
               f"{ms / classic:.2f}x", f"{GAMES[name][1]}x", ms <= GAMES[name][1] * classic)
        for name, ms in others.items()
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
