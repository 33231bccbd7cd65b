"""gdb, where it is installed, waiting for the game to crash."""

import shutil
import subprocess
from pathlib import Path

from ..desktop import WITH_PARENT
from ..waiting import PATIENCE, wait_for

# Reading symbols takes seconds, so that is left until there is a crash.
COMMANDS = [
    "handle SIGPIPE nostop pass", "echo attached\\n", "continue", "sharedlibrary", "backtrace 40",
    "kill",
]


class Debugger:
    def __init__(self, pid: int, log: Path) -> None:
        self._log = log
        self._process = None
        log.write_text("There is no backtrace, as gdb is not installed.")
        if not shutil.which("gdb"):
            return
        command = ["gdb", "-batch", "-nx"]
        for setting in ("auto-solib-add off", "sysroot /", "print thread-events off", "confirm no"):
            command += ["-iex", f"set {setting}"]
        for line in COMMANDS:
            command += ["-ex", line]
        with log.open("w") as output:
            process = self._process = subprocess.Popen(
                [*WITH_PARENT, *command, "-p", str(pid)],
                stdin=subprocess.DEVNULL, stdout=output, stderr=output,
            )
        wait_for(lambda: "attached" in log.read_text() or process.poll() is not None, "gdb")

    def report(self) -> str:
        """Waits for gdb, which ends with the game."""
        if self._process:
            self._process.wait(4 * PATIENCE)
        return self._log.read_text(errors="replace").split("attached\n")[-1]
