"""One run of a program's window, measured from outside: pixels, CPU time, memory and wake-ups."""

import math
import re
import time
from pathlib import Path
from typing import Optional

from harness import LEFT, RIGHT, Box, Program, wait_for

LONGEST_ANSWER = 2
# Of CPU in a fifth of a second. The running clock of sgt-mines takes about one.
IDLE_MS = 3


class Run(Program):
    """Never asks the accessibility bus, so that the program works for the player alone."""

    def __enter__(self) -> "Run":
        return self

    def open(self, *arguments: str) -> None:
        self.spawn(*arguments)
        self.window = wait_for(lambda: self.screen.windows(self.pid), "a window")[0]
        self.wait_idle()

    def ms_until(self, box: Box, pixels: bytes, *arguments: str) -> float:
        """Launches, and times how long the screen takes to show these pixels."""
        assert self.pixels(box) != pixels, "the pixels show without the program"
        start = time.perf_counter()
        self.spawn(*arguments)
        while self.pixels(box) != pixels:
            assert time.perf_counter() - start < 30, "the board was never painted"
            time.sleep(0.003)
        return (time.perf_counter() - start) * 1000

    def ms_from_release(self, box: Box) -> Optional[float]:
        """Holds the left button on a cell, and times the first change after its release.

        There is no time if the press shows nothing: the cell is open, or the game is over.
        """
        self.screen.move(*box.centre)
        self.wait_idle()
        before = self.pixels(box)
        self.screen.press(LEFT)
        self.wait_idle()
        held = self.pixels(box)
        start = time.perf_counter()
        self.screen.release(LEFT)
        while held != before and time.perf_counter() - start < LONGEST_ANSWER:
            if self.pixels(box) != held:
                return (time.perf_counter() - start) * 1000
            time.sleep(0.0003)
        return None if held == before else math.inf

    def pixels(self, box: Box) -> bytes:
        return bytes(self.screen.picture(box).tobytes())

    def patch(self, across: float, down: float, side: int = 48) -> Box:
        """A square round a point, given as shares of the window's width and height."""
        x, y, width, height = self.screen.box(self.window)
        return Box(int(x + width * across) - side // 2, int(y + height * down) - side // 2,
                   side, side)

    def cell_near(self, across: float, down: float, button: int) -> Box:
        """Clicks near a point until a cell answers, since the point may lie between two cells."""
        for step in range(12):
            shift = step * 0.011
            patch = self.patch(across - shift, down - shift)
            self.screen.move(*patch.centre)
            self.wait_idle()
            before = self.pixels(patch)
            self.screen.click(*patch.centre, button)
            self.wait_idle()
            if self.pixels(patch) != before:
                return patch
        raise AssertionError("no cell answered a click")

    def begin_game(self) -> list[Box]:
        """Opens a first cell, and returns the places of two covered ones."""
        self.cell_near(0.25, 0.45, LEFT)
        return [self.cell_near(0.6, down, RIGHT) for down in (0.4, 0.7)]

    def cpu_ms(self) -> float:
        """All threads, also those that have ended. The number is clock_getcpuclockid's."""
        return time.clock_gettime((~self.pid << 3) | 2) * 1000

    def main_thread_ms(self) -> float:
        return int(Path(f"/proc/{self.pid}/schedstat").read_text().split()[0]) / 1e6

    def cpu_ms_a_second(self, seconds: int) -> float:
        before = self.cpu_ms()
        time.sleep(seconds)
        return (self.cpu_ms() - before) / seconds

    def resident_mib(self) -> float:
        return _status(Path(f"/proc/{self.pid}"), "VmRSS") / 1024

    def wake_ups(self, seconds: int) -> int:
        def counts() -> dict[Path, int]:
            threads = Path(f"/proc/{self.pid}/task").iterdir()
            return {thread: _status(thread, "voluntary_ctxt_switches") for thread in threads}

        before = counts()
        time.sleep(seconds)
        return sum(count - before.get(thread, 0) for thread, count in counts().items())

    def wait_idle(self) -> None:
        """Waits for a fifth of a second without work."""
        last: Optional[float] = None
        deadline = time.monotonic() + 60
        while last is None or self.cpu_ms() - last > IDLE_MS:
            assert time.monotonic() < deadline, "the program never came to rest"
            last = self.cpu_ms()
            time.sleep(0.2)


def _status(folder: Path, key: str) -> int:
    return int(re.findall(rf"^{key}:\s+(\d+)", (folder / "status").read_text(), re.MULTILINE)[0])
