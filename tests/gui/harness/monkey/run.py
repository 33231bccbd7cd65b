"""Sends the steps, starts the game again when it has quit, and watches for faults."""

import collections
import contextlib
import os
import random
import re
import shutil
import signal
import time
from pathlib import Path
from typing import Optional

from gi.repository import GLib
from Xlib import error

from ..accessible import application
from ..desktop import Desktop
from ..game import Game
from ..history import BEGINNER, career, stored_outcomes, write_history
from ..program import POISONED_MEMORY
from ..screen import Box
from ..waiting import PATIENCE, Vanished, wait_for
from .debugger import Debugger
from .faults import CHOOSERS, MESSAGE, known
from .sandbox import confine
from .steps import FILES, Step, next_steps

FIXTURES = Path(__file__).resolve().parents[3] / "fixtures"
GIVEN = ["saves/v1-every-key.minesweeper", "formats/won.evf", "formats/playing.mine",
         "formats/marks.rawvf", "history-1.csv"]
LAUNCHES: list[list[str]] = [
    [], [], [], ["--board", "beginner"], ["--board", "6x6/4"], ["--board", "intermediate"],
    ["--board", "beginner", "--no-guess"], ["--board", "expert"], ["a"], ["b"], ["c"],
    ["--board", "9x9/20", "--guesses", "fair"], ["--difficulty", "hard", "--guesses", "strict"],
]
OLD_GAMES = 20
LONGEST_BUSY = 0.2
# Chance opens or closes a window far sooner, unless the steps reach nothing.
LONGEST_STAY = 3000


class Monkey:
    """The seed fixes its dice. Timing still differs between runs, and so may their course."""

    def __init__(self, desktop: Desktop, home: Path, seed: int, fatal: bool = False) -> None:
        """With `fatal`, any warning stops the game on the spot, which gives it a backtrace."""
        self.seed, self.steps = seed, 0
        self.counts: dict[str, collections.Counter[str]] = collections.defaultdict(
            collections.Counter
        )
        self._chance = random.Random(seed)
        self._screen = desktop.screen
        self._last: collections.deque[str] = collections.deque(maxlen=40)
        self._places: collections.deque[str] = collections.deque([""], maxlen=3)
        self._pid = self._judged = self._arrival = 0
        self._way_in: list[str] = []
        self._backtrace = ""
        self._debugger: Optional[Debugger] = None
        self._game = game = Game(desktop, home)
        game.environment.update(POISONED_MEMORY, G_DEBUG="fatal-warnings" if fatal else "")
        confine(game)
        write_history(game, career(OLD_GAMES, BEGINNER))
        for name, fixture in zip(FILES, GIVEN):
            shutil.copyfile(FIXTURES / fixture, home / name)
        # The statistics then have an import to take back.
        imported = game.run("import", "b")
        assert imported.returncode == 0, imported.stderr

    def run(self, steps: int) -> Optional[str]:
        """Goes on until it has made this many steps in all. Returns the report of a fault."""
        try:
            while self.steps < steps:
                if not self._game.process:
                    self._launch()
                wait_for(self._try_to_act, "a window that takes a step")
                assert self.steps < self._arrival + LONGEST_STAY, "\n  ".join(
                    ["no step has had any effect since these:", *self._way_in]
                )
                if message := self._new_fault():
                    self._stop(signal.SIGKILL)
                    return self._report(message)
                if self._has_ended() and (cause := self._end()):
                    return self._report(cause)
            cause = self._stop(signal.SIGKILL)
            return cause and self._report(cause)
        except AssertionError as failure:
            # The signal makes gdb show where the game is stuck.
            self._stop(signal.SIGABRT)
            return self._report(str(failure))

    def summary(self) -> str:
        game = self._game
        outcomes = stored_outcomes(game)[OLD_GAMES + 1:]
        self.counts["games in the history"] = collections.Counter(outcomes)
        self.counts["files written"] = collections.Counter(
            path.suffix for path in game.home.iterdir() if path.is_file() and path.suffix
        )
        return "\n".join(
            f"{title}: " + ", ".join(f"{name} {count}" for name, count in counts.most_common())
            for title, counts in sorted(self.counts.items())
        )

    def _launch(self) -> None:
        game, arguments = self._game, self._chance.choice(LAUNCHES)
        if "--board" in arguments:
            arguments = [*arguments, "--seed", str(self._chance.getrandbits(32))]
        self._last.append(" ".join(["launch", *arguments]))
        self.counts["runs"]["launches"] += 1
        self._debugger, self._backtrace, self._judged = None, "", 0
        self._arrival = self.steps
        game.clear_output()
        game.launch_unread(*arguments)
        self._pid = game.pid
        self._debugger = Debugger(self._pid, game.home.with_name("gdb.log"))

    def _has_ended(self) -> bool:
        assert self._game.process
        return self._game.process.poll() is not None

    def _try_to_act(self) -> bool:
        before = self.steps
        self._act()
        if self.steps == before and not self._has_ended():
            # That also tells which menus have gone.
            with contextlib.suppress(error.XError):
                self._game.settle()
        return self.steps > before or self._has_ended()

    def _act(self) -> None:
        window = self._screen.focused()
        # Any window may close between two requests.
        with contextlib.suppress(error.XError):
            if not window:
                return self._refocus()
            menus = self._screen.menus()
            box = self._screen.box(menus[-1] if menus else window)
            if not menus:
                # Clicks cannot reach what was dragged off the screen.
                self._screen.bring_into_view(window, box)
            place = "menu" if menus else "game" if window == self._game.window else "dialog"
            name = "menus" if menus else self._screen.title(window) or "untitled"
            if re.fullmatch(CHOOSERS, name):
                place = "chooser"
            if name != self._places[-1]:
                self.counts["visits"][name] += 1
                self._places.append(name)
                self._arrival = self.steps
            if self.steps < self._arrival + 10:
                self._way_in = list(self._last)
            for step in next_steps(self._chance, place, box):
                self._last.append(f"{step}  [{name}, {_geometry(box)}]")
                self._send(step, window)
                self._game.settle()
                if place != "game":
                    self._let_idle()
                if step.kind != "pause":
                    self.steps += 1
                    self.counts["steps by kind"][step.kind] += 1
                    self.counts["steps by place"][name] += 1

    def _let_idle(self) -> None:
        """GTK's dialogs leave work for an idle moment, and no player is too fast to give one."""
        deadline = time.monotonic() + LONGEST_BUSY
        with contextlib.suppress(OSError):
            while time.monotonic() < deadline and not self._has_ended():
                if Path(f"/proc/{self._pid}/stat").read_text().rpartition(") ")[2][0] == "S":
                    return
                time.sleep(0.001)

    def _refocus(self) -> None:
        """No window has the focus: one is closing, the game was minimized, or it is ending."""
        def is_back() -> bool:
            if not self._screen.focused() and (windows := self._screen.windows()):
                self._screen.ask_focus(windows[-1])
            return self._has_ended() or bool(self._screen.focused())

        wait_for(is_back, "a window to take the focus, or the game to end")

    def _send(self, step: Step, window: int) -> None:
        screen, values = self._screen, step.values
        if step.kind == "key":
            screen.strike(step.keys)
        elif step.kind in ("click", "wheel"):
            screen.click(*values)
        elif step.kind == "both buttons":
            screen.move(*values[:2])
            for act in (screen.press, screen.release):
                for button in values[2:]:
                    act(button)
        elif step.kind == "drag":
            screen.move(*values[:2])
            screen.press(values[4])
            screen.move(*values[2:4])
            screen.release(values[4])
        elif step.kind == "resize":
            screen.resize(window, *values)
        elif step.kind == "close":
            screen.close_window(window)
        elif step.kind == "focus":
            screen.ask_focus(self._game.window)
        elif step.kind == "read":
            self._read()
        else:
            time.sleep(values[0] / 1000)

    def _read(self) -> None:
        """GTK builds a widget's accessible side only once a screen reader has asked for it."""
        with contextlib.suppress(GLib.Error, Vanished):
            root = application(self._pid)
            for window in root.children()[-1:] if root else []:
                list(window.walk())

    def _stop(self, number: signal.Signals) -> Optional[str]:
        game = self._game
        self._screen.reset_pointer()
        if not game.process:
            return None
        if self._has_ended():
            return self._end()
        with contextlib.suppress(ProcessLookupError, AssertionError):
            os.kill(game.pid, number)
        return self._end(128 + signal.SIGKILL if number == signal.SIGKILL else 0)

    def _end(self, expected: int = 0) -> Optional[str]:
        """Waits for the game to end, and tells what was wrong with that."""
        game = self._game
        assert game.process
        self._backtrace = self._debugger.report() if self._debugger else ""
        status = game.process.wait(PATIENCE)
        game.wait_exit(status)
        if crash := re.search(r"received signal .*", self._backtrace):
            return f"the game {crash[0]}"
        return self._new_fault() if status in (0, expected) else f"exit status {status}"

    def _new_fault(self) -> Optional[str]:
        output = self._game.output()
        start, self._judged = self._judged, output.rfind("\n") + 1
        for message in MESSAGE.finditer(output, start, self._judged):
            if not (entry := known(message[0], self._places)):
                return message[0]
            self.counts["the toolkit's own messages"][entry.words] += 1
        return None

    def _report(self, cause: str) -> str:
        self.counts["runs"]["faults"] += 1
        return "\n".join([
            f"Fault at step {self.steps} with seed {self.seed}: {cause}",
            "The last steps:", *(f"  {step}" for step in self._last),
            "The game's output:", self._game.output(), self._backtrace,
        ])


def _geometry(box: Box) -> str:
    return f"{box.width}x{box.height}+{box.x}+{box.y}"
