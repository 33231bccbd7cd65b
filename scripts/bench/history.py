#!/usr/bin/python3
"""Times the launch and the statistics window with long histories, beside an empty one.

Every game is on the board that the window shows, which is the most work for it. A time runs
from the command or the key to the last change on the screen. Needs
`scripts/install-packages test` and `cargo build --release`.
"""

import argparse
import contextlib
import os
import statistics
import tempfile
import time
from pathlib import Path
from typing import Callable

from harness import Box, Desktop, accessible, binary, wait_for
from harness.history import career, write_history
from measure import Run

SIZES = (0, 100, 10_000, 100_000)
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
            strip = Box(box.centre[0] - 100, box.y + 120, 200, 200)
            if (pixels := run.pixels(strip)) != before:
                before, changed = pixels, time.monotonic()
    return (changed - start) * 1000


def measure(run: Run, size: int) -> dict[str, float]:
    steps: list[tuple[str, Callable[[], None], int]] = [
        ("launch", lambda: run.spawn("--board", "expert"), 1),
        ("statistics", lambda: run.screen.xdotool("key", "ctrl+i"), 2),
        ("list", lambda: run.screen.xdotool("key", "alt+g"), 2),
    ]
    times, cpu_before = {}, 0.0
    for name, act, windows in steps if size else steps[:2]:
        times[name] = until_still(run, act, windows)
        times[f"{name}, CPU"] = run.cpu_ms() - cpu_before
        cpu_before = run.cpu_ms()
    window = wait_for(lambda: accessible.application(run.pid), "the program").children()[-1]
    expected = str(size) if size else "No Games Yet"
    assert any(node.name == expected for node in window.walk(cells=True)), "no history was shown"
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9, help="the median of these is reported")
    rounds = parser.parse_args().rounds
    os.environ.setdefault("MINESWEEPER_BINARY", str(binary().parents[1] / "release/minesweeper"))
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        desktop = stack.enter_context(Desktop())
        runs = {size: stack.enter_context(Run(desktop, folder / str(size))) for size in SIZES}
        for size, run in runs.items():
            run.gtk_settings(enable_animations=0)
            write_history(run, career(size))
        samples: dict[int, list[dict[str, float]]] = {size: [] for size in SIZES}
        for _ in range(rounds):
            for size, run in runs.items():
                samples[size].append(measure(run, size))
    report(samples)


if __name__ == "__main__":
    main()
