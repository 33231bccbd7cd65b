"""The game under Wayland. Weston runs as a window of the X server, and passes its input on."""

import subprocess
import tempfile
from pathlib import Path
from typing import Optional

from .accessible import Node
from .game import Game
from .program import Argument
from .relay import Relay
from .screen import Box
from .waiting import wait_equal, wait_for

# Neither this background nor a shadow on it has any green, which is how the window is found.
WESTON_CONFIG = """\
[shell]
background-color=0xffff00ff
panel-position=none
locking=false
animation=none
startup-animation=none
close-animation=none
focus-animation=none
"""
WIDTH, HEIGHT = 1580, 960
# More than the pointer covers, and less than any window.
LEAST_SIDE = 100


class WaylandGame(Game):
    """Nothing here tells when input has been handled, so wait for each result."""

    scale = 1
    _is_maximized = False
    _weston: Optional["subprocess.Popen[str]"] = None

    def __exit__(self, *_: object) -> None:
        try:
            super().__exit__()
        finally:
            if self._weston:
                self._weston.terminate()
                self._weston.wait()
                wait_for(lambda: self._output not in self.screen.windows(), "Weston to go")

    def _start_weston(self) -> None:
        folder = Path(tempfile.mkdtemp(dir=self.desktop.folder))
        (folder / "weston.ini").write_text(WESTON_CONFIG)
        socket, before = f"wayland-{folder.name}", self.screen.windows()
        self._output = 0
        self._weston = self.desktop.start(
            "weston", "--backend=x11-backend.so", "--use-pixman", "--idle-time=0",
            f"--config={folder}/weston.ini", f"--socket={socket}", f"--scale={self.scale}",
            f"--width={WIDTH // self.scale}", f"--height={HEIGHT // self.scale}",
        )
        wait_for((self.desktop.folder / socket).exists, "Weston")
        self._output = wait_for(lambda: {*self.screen.windows()} - {*before}, "its window").pop()
        self.screen.focus(self._output)
        self.environment.update(WAYLAND_DISPLAY=socket, GDK_BACKEND="wayland")
        del self.environment["DISPLAY"]

    def _spawn(self, command: list[Argument], environment: dict[str, str]) -> None:
        if not self._weston:
            self._start_weston()
        super()._spawn(command, environment)
        self._scale = self.scale

    def _wait_window(self) -> None:
        self._wait_tree()
        top, whole = self.dialog("Minesweeper"), (WIDTH // self.scale, HEIGHT // self.scale)
        # At twice the size, the window fits on the screen only if Weston maximizes it.
        # The game remembers that for its next launch.
        if self.scale > 1:
            if not self._is_maximized:
                self.key("super+shift+m")
            self._is_maximized = True
            wait_equal(lambda: top.extents[2:], whole)
        self._window_box(top)

    def _window_box(self, top: Node) -> Box:
        """Wayland keeps a window's place secret, so it is read from the pixels."""
        def found() -> Optional[Box]:
            output = self.screen.box(self._output)
            lit = self.screen.picture(output).getchannel("G").point(lambda green: 255 * (green > 0))
            columns = _long_lines(lit.reduce((1, lit.height)).tobytes(), lit.height)
            rows = _long_lines(lit.reduce((lit.width, 1)).tobytes(), lit.width)
            if (len(columns), len(rows)) != tuple(n * self.scale for n in top.extents[2:]):
                return None
            return Box(output.x + columns[0], output.y + rows[0], len(columns), len(rows))

        return wait_for(lambda: top.extents.width > 0 and found() or None, "the window's pixels")

    def settle(self) -> None:
        pass

    def titles(self) -> list[str]:
        return [window.name for window in self.root.children()]

    def dialog(self, title: str) -> Node:
        def in_front() -> Optional[Node]:
            *behind, front = self.root.children() or [self.root]
            # GTK 4.8 never calls a dialog active, but the window behind it stops being so.
            has_keys = "active" not in behind[0].states if behind else "active" in front.states
            return front if front.name == title and has_keys else None

        return wait_for(in_front, f"the window {title}")

    def wait_closed(self, title: str) -> None:
        # GTK 4.8 logs a critical if it is asked for a window that closed since they were counted.
        wait_for(lambda: int(self.root.accessible.get_child_count()) == 1, f"{title} to close")
        self.dialog("Minesweeper")

    def quit(self) -> None:
        self.key("ctrl+q")
        self.wait_exit()


class TouchGame(WaylandGame):
    """With a touchscreen, and perhaps a fractional scale."""

    fractional_scale: Optional[float] = None

    def _spawn(self, command: list[Argument], environment: dict[str, str]) -> None:
        if not self._weston:
            self._start_weston()
        path = Path(tempfile.mkdtemp(dir=self.desktop.folder)) / "relay"
        weston = self.desktop.folder / self.environment["WAYLAND_DISPLAY"]
        self.relay = Relay(path, weston, self.fractional_scale)
        super()._spawn(command, {**environment, "WAYLAND_DISPLAY": str(path)})

    def spot(self, row: int, column: int) -> tuple[int, int]:
        """A cell's centre, as the relay counts."""
        window = self._window_box(self.grid.toplevel)
        x, y = self.cell_box(row, column).centre
        return x - window.x, y - window.y

    def tap(self, *cells: tuple[int, int]) -> None:
        """With a finger for each cell. All land before the first lifts."""
        spots = [self.spot(*cell) for cell in cells]
        with self.relay.at_once():
            for finger, spot in enumerate(spots):
                self.relay.down(finger, *spot)
            for finger in range(len(spots)):
                self.relay.up(finger)


def _long_lines(averages: bytes, length: int) -> list[int]:
    return [index for index, share in enumerate(averages) if share * length > 255 * LEAST_SIDE]
