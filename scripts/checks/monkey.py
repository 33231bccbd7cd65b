"""Sends random keys and clicks to the game, and fails on a crash, a hang or a warning."""

import argparse
import random
import sys
import tempfile
import time
from pathlib import Path

from harness import Desktop
from harness.monkey import Monkey


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/monkey", description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=random.randrange(1_000_000))
    parser.add_argument("--keep-going", action="store_true", help="launch again after a fault")
    parser.add_argument("--fatal", action="store_true", help="get a backtrace for any warning")
    options = parser.parse_args()
    print(f"Seed {options.seed}", flush=True)
    faults = 0
    with tempfile.TemporaryDirectory() as scratch, Desktop() as desktop:
        monkey = Monkey(desktop, Path(scratch, "home"), options.seed, options.fatal)
        start = time.monotonic()
        while fault := monkey.run(options.steps):
            faults += 1
            print(fault, flush=True)
            if not options.keep_going or monkey.steps >= options.steps:
                break
        seconds = time.monotonic() - start
        print(monkey.summary())
    print(f"{monkey.steps} steps in {seconds:.0f} s, {monkey.steps / seconds:.0f} a second.")
    print(f"Faults: {faults}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
