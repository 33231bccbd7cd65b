#!/usr/bin/python3
"""Times a key to its sound at a private server's sink, and what sound costs at launch and at rest.

Needs `scripts/install-packages test` and `cargo build --release`. Takes about a minute.
"""

import argparse
import itertools
import math
import os
import statistics
import tempfile
import time
from pathlib import Path
from typing import Iterator, Optional

from harness import Clip, Desktop, SoundServer, wait_equal
from measure import LONGEST_ANSWER, Run
from window import LAUNCH, Ours, launches, release_build


class WithSound(Ours):
    def run(self, home: Optional[Path] = None) -> Run:
        run = super().run(home)
        if not home:
            with (run.config / "minesweeper/settings.toml").open("a") as settings:
                settings.write('sound = "cues"\n')
        return run


def key_times(run: Run, server: SoundServer) -> Iterator[float]:
    """Goes from end to end of a row, so that the side tells each cue from the one before."""
    for key, side in itertools.cycle([("End", 1), ("Home", -1)]):
        server.take()
        start = time.perf_counter()
        run.screen.strike(key)
        while not any((right * right - left * left) * side > 0
                      for left, right in Clip(server.take()).frames):
            assert time.perf_counter() - start < LONGEST_ANSWER, "a key made no sound"
            time.sleep(0.0003)
        yield (time.perf_counter() - start) * 1000


def report(name: str, times: list[float]) -> None:
    worst = sorted(times)[math.ceil(len(times) * 0.99) - 1]
    print(f"{name:36}{statistics.median(times):9.1f}{worst:9.1f}{len(times):9}", flush=True)


def latency_and_rest(player: Ours, server: SoundServer, keys: int) -> None:
    with player.run() as run:
        run.open(*player.expert)
        times = key_times(run, server)

        def after(seconds: float) -> float:
            time.sleep(seconds)
            return next(times)

        def after_rest() -> float:
            wait_equal(server.streams, [])
            return next(times)

        print(f"{'key to sound, ms':36}{'median':>9}{'99th':>9}{'keys':>9}")
        report("the first, which loads the library", [next(times)])
        report("after a silence", [after(0.1 + key % 10 / 100) for key in range(keys)])
        report("while the last still sounds", [after(0.005) for _ in range(keys)])
        report("after the stream has closed", [after_rest() for _ in range(3)])
        run.key("space", "p")
        wait_equal(server.streams, [])
        time.sleep(1)
        print(f"wake-ups in 5 s of pause: {run.wake_ups(5)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keys", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=3, help="of three launches each")
    arguments = parser.parse_args()
    program = os.environ.get("MINESWEEPER_BINARY") or release_build()
    with (tempfile.TemporaryDirectory() as scratch, Desktop(1920, 1080) as desktop,
          SoundServer(desktop) as server):
        off, on = (kind(desktop, Path(scratch), program) for kind in (Ours, WithSound))
        latency_and_rest(on, server, arguments.keys)
        for player in [off, on] * arguments.rounds:
            for figure, value in launches(player):
                player.figures[figure].append(value)
        medians = [statistics.median(player.figures[LAUNCH]) for player in (off, on)]
        print(f"{LAUNCH}: {medians[0]:.0f} with sound off, {medians[1]:.0f} with it on")


if __name__ == "__main__":
    main()
