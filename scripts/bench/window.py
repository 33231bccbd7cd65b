#!/usr/bin/python3
"""Runs our release build and GNOME Mines in turn under Xvfb, and prints ratios.

Needs `scripts/install-packages test bench` and `cargo build --release`. For Debian 13, run
`MINESWEEPER_BINARY=target/release/minesweeper scripts/in-debian-13 --with bench` on this script.
Run it outside that root first, which builds the bare window.
"""

import argparse
import collections
import contextlib
import itertools
import math
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Callable, Iterator, Optional

from harness import LEFT, RIGHT, Box, Desktop, wait_for
from measure import Run

Figures = Iterator[tuple[str, float]]

LAUNCH = "launch to a painted board, ms"
FIRST_MEMORY = "resident memory at launch, MiB"
MEMORY = "resident memory in play, MiB"
CLICK = "CPU for a flag click, ms"
STILL_CLICK = "the same, with the pointer at rest, ms"
REPAINT = "CPU to repaint the whole window, ms"
OWN_REPAINT = "the same, without GL's drawing threads"
CLOCK = "CPU while the clock runs, ms a second"
PAUSED = "wake-ups in 5 s of pause"
BUILD = "CPU to build 100x100, ms"
LARGE_CLICK = "CPU for a flag click on 100x100, ms"


class Ours:
    expert = ["--board", "expert"]
    pause_key = "p"
    window: Optional[tuple[int, int]] = None
    renderer: Optional[str] = None

    def __init__(self, desktop: Desktop, scratch: Path, program: str) -> None:
        self.desktop, self.scratch, self.program = desktop, scratch, program
        self.figures: dict[str, list[float]] = collections.defaultdict(list)
        # One cache for all runs, as on any launch but a user's first.
        self.cache = tempfile.mkdtemp(dir=scratch)

    def run(self, home: Optional[Path] = None) -> Run:
        run = Run(self.desktop, home or Path(tempfile.mkdtemp(dir=self.scratch)), self.program)
        run.environment["XDG_CACHE_HOME"] = self.cache
        if not home:
            (run.config / "minesweeper").mkdir()
            (run.config / "minesweeper/settings.toml").write_text("welcomed = true\n")
        if self.renderer:
            run.environment["GSK_RENDERER"] = self.renderer
        # A peer's criticals are not ours to find.
        del run.environment["G_DEBUG"]
        return run

    def build_large(self, run: Run) -> float:
        """The CPU time that the open window takes to build and paint the board."""
        run.open()
        before = run.cpu_ms()
        run.run("--board", "100x100/2000").check_returncode()
        run.wait_idle()
        return run.cpu_ms() - before


class GnomeMines(Ours):
    expert = ["--big"]
    pause_key = "Pause"

    def build_large(self, run: Run) -> float:
        """Counts from the click on Play Game, since no option starts a custom board."""
        settings = run.config / "glib-2.0/settings/keyfile"
        settings.parent.mkdir(parents=True)
        settings.write_text("[org/gnome/Mines]\nxsize=100\nysize=100\nnmines=2000\n")
        run.environment["GSETTINGS_BACKEND"] = "keyfile"
        run.open()
        run.screen.click(*run.patch(0.62, 0.75).centre)
        run.wait_idle()
        before, small = run.cpu_ms(), run.resident_mib()
        run.screen.click(*run.patch(0.5, 0.675).centre)
        run.wait_idle()
        assert run.resident_mib() > small + 10, "GNOME Mines built no large board"
        return run.cpu_ms() - before


class SgtMines(Ours):
    expert = ["30x16n99"]


class BareWindow(Ours):
    """The floor: a libadwaita window of our size, with a header bar and nothing else."""

    expert = []

    def run(self, home: Optional[Path] = None) -> Run:
        run = super().run(home)
        if not self.renderer and not list(Path("/dev/dri").glob("renderD*")):
            # What the game chooses there. Each GTK ignores the other's spelling.
            run.environment.update(
                GSK_RENDERER="cairo", GDK_DEBUG="gl-disable", GDK_DISABLE="gl,vulkan"
            )
        return run


def launches(player: Ours) -> Figures:
    """The first is not measured, as it may have to compile shaders and make its files."""
    with player.run() as run:
        run.open(*player.expert)
        patch = run.patch(0.5, 0.6, side=96)
        board = run.pixels(patch)
    for _ in range(3):
        with player.run(run.home) as run:
            yield LAUNCH, run.ms_until(patch, board, *player.expert)
            run.wait_idle()
            yield FIRST_MEMORY, run.resident_mib()


def click_cost(run: Run, cells: list[Box], clock: float, clicks: int = 12) -> float:
    """Includes whatever a click sets off later, such as a write; leaves the clock's share out."""
    start, before = time.monotonic(), run.cpu_ms()
    for cell in itertools.islice(itertools.cycle(cells), clicks):
        shown = run.pixels(cell)
        run.screen.click(*cell.centre, RIGHT)
        wait_for(lambda: run.pixels(cell) != shown, "the flag to change")
        time.sleep(0.4)
    time.sleep(1)
    return (run.cpu_ms() - before - clock * (time.monotonic() - start)) / clicks


@contextlib.contextmanager
def playing(player: Ours) -> Iterator[tuple[Run, list[Box]]]:
    """A game on Expert that is under way, and the places of two covered cells."""
    with player.run() as run:
        run.open(*player.expert)
        if player.window:
            run.resize(*player.window)
            run.wait_idle()
        cells = run.begin_game()
        time.sleep(1)
        yield run, cells


def expert(player: Ours) -> Figures:
    with playing(player) as (run, cells):
        clock = run.cpu_ms_a_second(4)
        yield CLOCK, clock
        yield CLICK, click_cost(run, cells, clock)
        yield MEMORY, run.resident_mib()
        yield from repaint_cost(run)


def repaint_cost(run: Run, resizes: int = 12, rest: int = 3) -> Figures:
    """Software GL draws on threads of its own, whose work a graphics card would do."""
    meters = {REPAINT: run.cpu_ms, OWN_REPAINT: run.main_thread_ms}
    at_rest = {name: read() for name, read in meters.items()}
    time.sleep(rest)
    start, before = time.monotonic(), {name: read() for name, read in meters.items()}
    box = run.screen.box(run.window)
    for step in range(resizes):
        run.screen.resize(run.window, box.width + 1 + step % 2, box.height)
        run.wait_idle()
    for name, read in meters.items():
        ticks = (before[name] - at_rest[name]) / rest * (time.monotonic() - start)
        yield name, (read() - before[name] - ticks) / resizes


def bare_repaint(player: Ours) -> Figures:
    with player.run() as run:
        run.open()
        yield from repaint_cost(run)


def resting(player: Ours) -> Figures:
    with playing(player) as (run, (_, cell)):
        yield STILL_CLICK, click_cost(run, [cell], run.cpu_ms_a_second(4))
        shown = run.pixels(cell)
        run.key(player.pause_key)
        wait_for(lambda: run.pixels(cell) != shown, "the pause to hide the board")
        time.sleep(4)
        yield PAUSED, run.wake_ups(5)


def releases(player: Ours) -> list[float]:
    """After a first click, opens cells far apart until the game is lost or they run out.

    The click that loses is left out. It is one in hundreds in real play, and one in five here.
    """
    with player.run() as run:
        run.open(*player.expert)
        run.cell_near(0.12, 0.4, LEFT)
        times, silent = [], 0
        for across, down in itertools.product((0.62, 0.51, 0.4, 0.29), (0.32, 0.46, 0.6)):
            taken = run.ms_from_release(run.patch(across, down))
            silent = silent + 1 if taken is None else 0
            if taken is not None:
                times.append(taken)
            if silent == 2:
                return times[:-1]
        return times


def latency(players: dict[str, Ours], clicks: int) -> None:
    """Whoever has the fewest clicks plays next, so that a change of load falls on all."""
    times: dict[str, list[float]] = {name: [] for name in players}
    for games in itertools.count():
        name = min(times, key=lambda name: len(times[name]))
        if len(times[name]) >= clicks:
            break
        assert games < clicks * len(players), f"{name} shows no pressed cell"
        times[name] += releases(players[name])
    print(f"{'release to pixels, ms':24}{'median':>9}{'99th':>9}{'clicks':>9}{'unanswered':>12}")
    for name, taken in times.items():
        answered = sorted(filter(math.isfinite, taken))
        worst = answered[math.ceil(len(answered) * 0.99) - 1]
        print(f"{name:24}{statistics.median(answered):9.1f}{worst:9.1f}{len(answered):9}"
              f"{len(taken) - len(answered):12}", flush=True)


def large(player: Ours) -> Figures:
    with player.run() as run:
        yield BUILD, player.build_large(run)
        if not isinstance(player, GnomeMines):
            cells = run.begin_game()
            time.sleep(2)
            yield LARGE_CLICK, click_cost(run, cells, run.cpu_ms_a_second(5))


def many_games(player: Ours, games: int) -> None:
    """Clicks all over each board, which nearly always loses it, then starts the next."""
    with player.run() as run:
        run.open(*player.expert)
        middle = run.patch(0.5, 0.6, side=96)
        points = [run.patch(x / 10, y / 10).centre for x in range(2, 8) for y in range(4, 8)]
        blank = b""
        for game in range(games + 1):
            for point in (middle.centre, *points):
                run.screen.click(*point)
            run.screen.reset_pointer()
            wait_for(lambda: run.pixels(middle) != blank, "the first cell to open")
            run.key("F2")
            if not blank:
                run.wait_idle()
                blank = run.pixels(middle)
            wait_for(lambda: run.pixels(middle) == blank, "a new board")
            if game in (games // 10, games // 2, games):
                print(f"memory after {game} games: {run.resident_mib():.1f} MiB", flush=True)


def report(ours: Ours, peer: Ours, bare: Ours) -> None:
    mine, theirs, floor = (
        {name: statistics.median(values) for name, values in player.figures.items()}
        for player in (ours, peer, bare)
    )
    print(f"{'median':40}{'ours':>9}{'GNOME Mines':>13}{'ratio':>8}{'bare window':>13}{'ratio':>8}")
    for name in theirs:
        line = f"{name:40}{mine[name]:9.1f}"
        for value in [figures[name] for figures in (theirs, floor) if name in figures]:
            line += f"{value:13.1f}" + (f"{mine[name] / value:8.2f}" if value else f"{'-':>8}")
        print(line)
    if LARGE_CLICK in mine:
        times = f", {mine[LARGE_CLICK] / mine[CLICK]:.1f} times Expert's" if CLICK in mine else ""
        print(f"{LARGE_CLICK}: {mine[LARGE_CLICK]:.1f}{times}")


def release_build() -> str:
    script = Path(__file__).resolve().parents[1] / "target-folder"
    return f"{subprocess.check_output([script], text=True).strip()}/release/minesweeper"


def bare_window() -> str:
    """Like the game, it is built once on the older system, and runs on both."""
    source = Path(__file__).resolve().with_name("bare_window.c")
    program = source.parents[2] / "target/bare-window"
    if not program.exists() or program.stat().st_mtime < source.stat().st_mtime:
        flags = subprocess.check_output("pkgconf --cflags --libs libadwaita-1".split(), text=True)
        program.parent.mkdir(exist_ok=True)
        subprocess.run(["gcc", "-O2", "-o", str(program), str(source), *flags.split()], check=True)
    return str(program)


def main() -> None:
    parts: dict[str, Callable[[Ours], Figures]] = {
        "launch": launches, "expert": expert, "rest": resting, "large": large,
    }
    floors: dict[str, Callable[[Ours], Figures]] = {"launch": launches, "expert": bare_repaint}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--clicks", type=int, default=200, help="for the latency, each program")
    everything = [*parts, "latency", "games"]
    parser.add_argument("--only", nargs="+", choices=everything, default=everything)
    parser.add_argument("--window", nargs=2, type=int, metavar=("WIDTH", "HEIGHT"),
                        help="play Expert in two windows of this size, not of their first sizes")
    parser.add_argument("--renderer", help="GSK_RENDERER for every program, such as ngl")
    arguments = parser.parse_args()
    Ours.renderer = arguments.renderer
    program = os.environ.get("MINESWEEPER_BINARY") or release_build()
    mines, sgt = (
        shutil.which(name, path=f"{os.environ['PATH']}:/usr/games")
        for name in ("gnome-mines", "sgt-mines")
    )
    if not mines or not sgt or not Path(program).exists():
        parser.error(f"this needs gnome-mines, sgt-mines and {program}")
    with tempfile.TemporaryDirectory() as scratch, Desktop(1920, 1080) as desktop:
        ours = Ours(desktop, Path(scratch), program)
        peer = GnomeMines(desktop, Path(scratch), mines)
        bare = BareWindow(desktop, Path(scratch), bare_window())
        ours.window = peer.window = arguments.window
        for name in [name for name in arguments.only if name in parts] * arguments.rounds:
            turns = [(ours, parts[name]), (peer, parts[name])]
            for player, part in turns + ([(bare, floors[name])] if name in floors else []):
                for figure, value in part(player):
                    player.figures[figure].append(value)
        if ours.figures:
            report(ours, peer, bare)
        if "latency" in arguments.only:
            others = {"GNOME Mines": peer, "sgt-mines": SgtMines(desktop, Path(scratch), sgt)}
            latency({"ours": ours, **others}, arguments.clicks)
        if "games" in arguments.only:
            many_games(ours, arguments.games)


if __name__ == "__main__":
    main()
