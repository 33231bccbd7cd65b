#!/usr/bin/python3
"""Times the launch and the statistics window with long histories, beside an empty one.

Every game is on the board that the window shows, which is the most work for it. A time runs
from the command or the key to the last change on the screen. Each history starts as release 1.0
left it. Then imports made-up Expert replays, by the command and in the window. Needs
`scripts/install-packages test` and `cargo build --release`.
"""

import argparse
import contextlib
import os
import sqlite3
import statistics
import tempfile
import time
from pathlib import Path
from typing import Callable

from harness import Box, Desktop, accessible, binary, wait_for
from harness.history import career, history_file, write_history
from harness.replays import replays
from imports import report_imports
from measure import Run

SIZES = (0, 100, 10_000, 100_000)
# The overview's views after the first, in the order of their menu.
VIEWS = ("times", "speed", "efficiency", "records", "3BV", "losses")
REPORTED = ("launch", "statistics", *VIEWS, "summary", "dates", "list", "filter", "sort")
# A word on the screen which shows that the keys reached their controls.
PROOFS = {"3BV": "Your wins cover", "dates": "Dates: Since"}
# Longer than a loading window stays blank before it shows a spinner.
CALM_SECONDS = 0.8
POLL_SECONDS = 0.004


def is_working(run: Run) -> bool:
    """Whether a thread is running or waits for a core or the disk."""
    with contextlib.suppress(OSError):
        threads = Path(f"/proc/{run.pid}/task").glob("*/stat")
        return any(stat.read_text().rpartition(") ")[2][0] in "RD" for stat in threads)
    return True  # A thread ended while it was read.


def until_still(run: Run, act: Callable[[], None], windows: int) -> float:
    """Milliseconds from `act` until the middle of the program's newest window stops changing."""
    start = changed = time.monotonic()
    act()
    before = b""
    while not before or time.monotonic() - changed < CALM_SECONDS or is_working(run):
        assert time.monotonic() - start < 30, "the window never came to rest"
        time.sleep(POLL_SECONDS)
        if len(found := run.screen.windows(run.pid)) >= windows:
            box = run.screen.box(found[-1])
            strip = Box(box.centre[0] - 100, box.y + 120, 200, 400)
            if (pixels := run.pixels(strip)) != before:
                before, changed = pixels, time.monotonic()
    return (changed - start) * 1000


def write_old_history(run: Run, size: int) -> None:
    """Every game has the moves of a won Expert game, and no pointer."""
    (run.home / "game.evf").write_bytes(next(replays(1)))
    run.run("convert", "game.evf", "game.minesweeper").check_returncode()
    save = (run.home / "game.minesweeper").read_text().partition("\npointer")[0]
    write_history(run, (game._replace(save=save) for game in career(size)))


def migrate(run: Run, size: int) -> None:
    """Opens the statistics for the first time, which gives the old games their figures."""
    run.open("--board", "expert")
    start, cpu_before = time.monotonic(), run.cpu_ms()
    run.screen.xdotool("key", "ctrl+i")
    wait_for(lambda: len(run.screen.windows(run.pid)) > 1, "the statistics")
    left = size
    while left:
        assert time.monotonic() - start < 600, "the games never got their figures"
        time.sleep(0.2)
        with contextlib.closing(sqlite3.connect(history_file(run))) as database:
            if database.execute("PRAGMA user_version").fetchone()[0] > 1:
                left = size - database.execute("SELECT count(*) FROM figures").fetchone()[0]
    seconds, cpu = time.monotonic() - start, (run.cpu_ms() - cpu_before) / 1000
    print(f"figures for {size} old games: {seconds:.1f} s, {cpu:.1f} s of CPU")
    run.kill()


def shown(run: Run) -> set[str]:
    window = wait_for(lambda: accessible.application(run.pid), "the program").children()[-1]
    return {node.name for node in window.walk()}


def measure(run: Run, size: int) -> dict[str, float]:
    def press(*keys: str) -> Callable[[], None]:
        return lambda: run.screen.xdotool("key", *keys)

    def choose(name: str, *keys: str) -> list[tuple[str, Callable[[], None], int]]:
        """Opens the menu that has the focus. Only the last Return is timed."""
        return [("menu", press("space"), 2), ("item", press(*keys), 2), (name, press("Return"), 2)]

    steps = [
        ("launch", lambda: run.spawn("--board", "expert"), 1),
        ("statistics", press("ctrl+i"), 2),
        ("to the views", press("Tab", "Tab", "Tab"), 2),
        *(step for view in VIEWS for step in choose(view, "Down")),
        *choose("summary", "Home"),
        ("to the dates", press("Tab"), 2),
        *choose("dates", *["Tab"] * 5, *"2025", "minus", *"02"),
        ("list", press("alt+g"), 2),
        ("filters", press("ctrl+f"), 2),
        ("all dates", press("alt+c"), 2),
        *choose("filter", "Down"),
        ("unfilter", press("alt+c"), 2),
        ("to the order", press("ctrl+f", "shift+Tab"), 2),
        *choose("sort", *["Down"] * 4),
    ]
    times, cpu_before = {}, 0.0
    for name, act, windows in steps if size else steps[:2]:
        waited = until_still(run, act, windows)
        if name in REPORTED:
            times[name], times[f"{name}, CPU"] = waited, run.cpu_ms() - cpu_before
        if name in PROOFS:
            assert any(it.startswith(PROOFS[name]) for it in shown(run)), f"no view of the {name}"
        cpu_before = run.cpu_ms()
    expected = {f"{size} games", "Games: Highest 3BV/s"} if size else {"No Games Yet"}
    assert expected <= shown(run), "the history was not shown and sorted"
    run.kill()
    return times


def report(samples: dict[int, list[dict[str, float]]]) -> None:
    """Medians, and their ratios to the shortest history that has the figure."""
    print(f"{'games':16}", *(f"{size:>15}" for size in samples))
    for name in samples[SIZES[-1]][0]:
        medians = [
            statistics.median(times[name] for times in rounds)
            for rounds in samples.values() if name in rounds[0]
        ]
        cells = [f"{median:5.0f} ms {median / medians[0]:5.2f}x" for median in medians]
        print(f"{name:16}", *[" " * 15] * (len(samples) - len(cells)), *cells)


def report_window(desktop: Desktop, folder: Path, rounds: int) -> None:
    with contextlib.ExitStack() as stack:
        runs = {size: stack.enter_context(Run(desktop, folder / str(size))) for size in SIZES}
        for size, run in runs.items():
            run.gtk_settings(enable_animations=0)
            write_old_history(run, size)
            if size:
                migrate(run, size)
        samples: dict[int, list[dict[str, float]]] = {size: [] for size in SIZES}
        for _ in range(rounds):
            for size, run in runs.items():
                samples[size].append(measure(run, size))
    report(samples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9, help="the median of these is reported")
    parser.add_argument("--only", choices=["window", "import"])
    parser.add_argument("--replays", type=int, default=10_000, help="how many to import")
    arguments = parser.parse_args()
    os.environ.setdefault("MINESWEEPER_BINARY", str(binary().parents[1] / "release/minesweeper"))
    with tempfile.TemporaryDirectory() as folder, Desktop() as desktop:
        if arguments.only != "import":
            report_window(desktop, Path(folder), arguments.rounds)
        if arguments.only != "window":
            report_imports(desktop, Path(folder), arguments.replays)


if __name__ == "__main__":
    main()
