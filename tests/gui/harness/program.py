"""A GTK program on the private desktop, with a home folder of its own."""

import contextlib
import os
import re
import signal
import subprocess
import time
from pathlib import Path
from typing import Iterator, Optional, Union

from . import accessible, toolkit
from .accessible import Name, Node
from .desktop import WITH_PARENT, Desktop
from .screen import LEFT, Box
from .waiting import PATIENCE, wait_for

Argument = Union[str, Path]
FAULT = re.compile(r"-CRITICAL \*\*|-ERROR \*\*|panicked at")
# Freed memory is overwritten, so that a use after free crashes every time.
POISONED_MEMORY = {"MALLOC_PERTURB_": "165", "G_SLICE": "always-malloc"}


def binary() -> Path:
    """The program under test: $MINESWEEPER_BINARY, or else the debug build."""
    default = Path(__file__).resolve().parents[3] / "target/debug/minesweeper"
    return Path(os.environ.get("MINESWEEPER_BINARY", default)).resolve()


class Program:
    """Leaving the `with` block ends the program, and fails if it logged a critical or crashed."""

    def __init__(self, desktop: Desktop, home: Path, command: Optional[Argument] = None) -> None:
        self.desktop, self.screen, self.home = desktop, desktop.screen, home
        self.command = [str(command or binary())]
        self.config, self.data = home / ".config", home / ".local/share"
        self.state, self.cache = home / ".local/state", home / ".cache"
        for folder in (self.config, self.data, self.state, self.cache):
            folder.mkdir(parents=True, exist_ok=True)
        self.environment = {
            **desktop.environment,
            **toolkit.environment(),
            "HOME": str(home),
            "XDG_CONFIG_HOME": str(self.config),
            "XDG_DATA_HOME": str(self.data),
            "XDG_STATE_HOME": str(self.state),
            "XDG_CACHE_HOME": str(self.cache),
            "G_DEBUG": "fatal-criticals",
            "RUST_BACKTRACE": "1",
        }
        self.process: Optional["subprocess.Popen[bytes]"] = None
        self.window = 0
        self._log = home.with_name(f"{home.name}.log")
        self._log.write_text("")
        self._root: Optional[Node] = None
        self._pid = 0
        self._scale = 1

    def __exit__(self, *_: object) -> None:
        self.screen.reset_pointer()
        self.kill()
        if FAULT.search(self.output()):
            raise AssertionError(f"the program logged a fault:\n{self.output()}")

    def gtk_settings(self, **values: object) -> None:
        """Sets the system's preferences for the next launch: `enable_animations=0`."""
        lines = [f"gtk-{name.replace('_', '-')}={value}" for name, value in values.items()]
        (self.config / "gtk-4.0").mkdir(exist_ok=True)
        (self.config / "gtk-4.0/settings.ini").write_text("\n".join(["[Settings]", *lines, ""]))

    def spawn(self, *arguments: Argument, **environment: str) -> None:
        """Starts the program, and waits for nothing."""
        self._spawn([*self.command, *arguments], environment)

    def launch(self, *arguments: Argument, **environment: str) -> None:
        """Starts the program, and waits until its window has the focus."""
        self.spawn(*arguments, **environment)
        self._wait_window()

    def launch_unread(self, *arguments: Argument, **environment: str) -> None:
        """Like `launch`, but leaves the accessible tree alone."""
        self.spawn(*arguments, **environment)
        self._wait_focus()

    def launch_by(self, *launcher: Argument) -> None:
        """Like `launch`, through a command that starts the program and leaves, as a menu does."""
        # The pipe keeps the shell alive for as long as the program.
        self._spawn(["sh", "-c", '"$@" 2>&1 | cat', "sh", *launcher], {})
        self._wait_window()

    def _spawn(self, command: list[Argument], environment: dict[str, str]) -> None:
        assert self.process is None, "the program is already running"
        environment = {**self.environment, **environment}
        self._scale = int(environment.get("GDK_SCALE", 1))
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*WITH_PARENT, *command], env=environment, cwd=self.home, start_new_session=True,
                stdin=subprocess.DEVNULL, stdout=log, stderr=log,
            )
        self._pid = self.process.pid

    def _wait_window(self) -> None:
        self._wait_focus()
        self._wait_tree()

    def _wait_tree(self) -> None:
        self._root = wait_for(lambda: accessible.application(self.pid), "the accessible tree")

    def _wait_focus(self) -> None:
        def is_ours(window: int) -> bool:
            with contextlib.suppress(ProcessLookupError):
                return os.getpgid(self.screen.pid(window) or 0) == group
            return False

        def first_window() -> Optional[int]:
            assert self.pid, "reading the pid fails at once if the program has ended"
            return next((window for window in self.screen.windows() if is_ours(window)), None)

        group = self.pid
        self.window = wait_for(first_window, "a window")
        self._pid = self.screen.pid(self.window) or group
        wait_for(lambda: self.screen.focused() in self.screen.windows(self.pid), "the focus")
        self.settle()

    def run(self, *arguments: Argument, **environment: str) -> "subprocess.CompletedProcess[str]":
        """Runs a subcommand, or a second instance, to its end."""
        return subprocess.run(
            [*self.command, *arguments], env={**self.environment, **environment}, cwd=self.home,
            stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=PATIENCE,
        )

    def quit(self) -> None:
        """Closes the window as its close button does, and expects a clean exit."""
        self.screen.close_window(self.window)
        self.wait_exit()

    def wait_exit(self, expected: int = 0) -> None:
        assert self.process, "the program is not running"
        status = self.process.wait(PATIENCE)
        self.process = self._root = None
        wait_for(lambda: not self.screen.windows(self._pid), "the windows to go")
        assert status == expected, f"exit status {status}:\n{self.output()}"

    def terminate(self) -> None:
        """Sends SIGTERM, as a logout does. The program may end by that signal, or cleanly."""
        assert self.process
        os.kill(self.pid, signal.SIGTERM)
        self.wait_exit(-signal.SIGTERM if self.process.wait(PATIENCE) else 0)

    def kill(self) -> None:
        """Ends the program with no warning, as a power cut would."""
        if self.process:
            ended = self.process.poll() is not None
            if not ended:
                os.killpg(self.process.pid, signal.SIGKILL)
            self.wait_exit(0 if ended else -signal.SIGKILL)

    def restart(self, *arguments: Argument, **environment: str) -> None:
        self.quit()
        self.launch(*arguments, **environment)

    @property
    def pid(self) -> int:
        assert self.process, "the program is not running"
        assert self.process.poll() is None, f"the program has ended:\n{self.output()}"
        return self._pid

    def gtk_version(self) -> tuple[int, int]:
        """The major and minor version of the GTK that the running program has loaded."""
        return toolkit.loaded_version(self.pid)

    def output(self) -> str:
        """Standard output and standard error, of every launch so far."""
        return self._log.read_text(errors="replace")

    def clear_output(self) -> None:
        self._log.write_text("")

    @property
    def root(self) -> Node:
        """The top of the accessible tree. `print(game.root.outline())` shows it."""
        assert self.pid and self._root
        return self._root

    def find(self, name: Name = None, role: Optional[str] = None) -> Node:
        """Waits for a widget, in any window."""
        return wait_for(lambda: self.root.find(name, role), f"{role or 'a widget'} {name!r}")

    def button(self, label: str) -> Node:
        """Waits for a button, in any window."""
        return wait_for(lambda: self.root.button(label), f"the button {label}")

    def shows(self, name: Name = None, role: Optional[str] = None) -> bool:
        return self.root.find(name, role) is not None

    def titles(self) -> list[str]:
        return [self.screen.title(window) for window in self.screen.windows(self.pid)]

    def dialog(self, title: str) -> Node:
        """Waits until the window of this title has the focus."""
        wait_for(lambda: self.screen.title(self.screen.focused()) == title, f"the window {title}")
        self.settle()
        return wait_for(lambda: [n for n in self.root.children() if n.name == title], title)[-1]

    def wait_closed(self, title: str) -> None:
        wait_for(lambda: title not in self.titles(), f"{title} to close")
        wait_for(lambda: self.screen.focused() in self.screen.windows(self.pid), "the focus")
        self.settle()

    def box(self, node: Node) -> Box:
        """A widget's place on the screen. GTK does not tell it for the inside of a popover."""
        wait_for(lambda: node.extents.width > 0, f"{node} to be laid out")
        top = node.toplevel
        outer = self._window_box(top)
        inner, content = (Box(*(n * self._scale for n in each.extents)) for each in (node, top))
        # Places count from inside the border that GTK draws round its own window. GTK 4.8 leaves
        # that border out of the window's size; newer ones start it below 0, and subtract it twice.
        x = outer.x + (outer.width - content.width) // 2 + inner.x - 2 * content.x
        y = outer.y + (outer.height - content.height) // 2 + inner.y - 2 * content.y
        return Box(x, y, inner.width, inner.height)

    def _window_box(self, top: Node) -> Box:
        windows = self.screen.windows(self.pid)
        named = [window for window in windows if self.screen.title(window) == top.name]
        return self.screen.box((named or windows)[-1])

    def settle(self) -> None:
        """Waits until the program has handled all input so far."""
        self.screen.settle(self.window)

    @contextlib.contextmanager
    def stopped(self) -> Iterator[None]:
        """Input piles up inside the `with` block, as in a slow frame."""
        os.kill(self.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self.pid, signal.SIGCONT)

    def wait_at_rest(self) -> None:
        """Waits until the program has done all that it put off, and sleeps."""
        def is_at_rest() -> bool:
            before = work.read_text()
            time.sleep(0.03)
            return work.read_text() == before and ") S " in stat.read_text()

        work, stat = (Path(f"/proc/{self.pid}/{name}") for name in ("schedstat", "stat"))
        wait_for(is_at_rest, "the program to rest")

    def key(self, *keys: str) -> None:
        """Presses keys in turn, by xdotool's names: "ctrl+s", "Right", "space"."""
        self.screen.xdotool("key", "--delay", "0", *keys)
        self.settle()

    def strike(self, *keys: str) -> None:
        """Like `key`, but by their places on a US keyboard."""
        for key in keys:
            self.screen.strike(key)
        self.settle()

    def hold(self, keys: str, repeats: int) -> None:
        """Like `strike`, but lets go only when the key has repeated at least this often."""
        self.screen.strike(keys, repeats)
        self.settle()

    def type(self, text: str) -> None:
        self.screen.xdotool("type", "--delay", "0" if text.isascii() else "60", "--", text)
        self.settle()

    def move_to(self, x: int, y: int) -> None:
        self.screen.move(x, y)
        self.settle()

    def press(self, button: int = LEFT) -> None:
        self.screen.press(button)
        self.settle()

    def release(self, button: int = LEFT) -> None:
        self.screen.release(button)
        self.settle()

    def click_on(self, target: Union[Node, Name], button: int = LEFT) -> None:
        """Clicks a widget, or the first of that name, with the pointer."""
        node = target if isinstance(target, Node) else self.find(target)
        self.screen.click(*self.box(node).centre, button)
        self.settle()

    def resize(self, width: int, height: int) -> None:
        """Resizes the main window, which must allow that size."""
        self.screen.resize(self.window, width, height)
        wait_for(lambda: self.screen.box(self.window)[2:] == (width, height), "the new size")
        # The widgets follow a frame later. GTK's own border makes the difference.
        top = self.root.child(0)
        wait_for(lambda: abs(top.extents.width * self._scale - width) <= 20, "the new layout")
        self.settle()

    @contextlib.contextmanager
    def unfocused(self) -> Iterator[None]:
        """Another program has the focus inside the `with` block."""
        with self.screen.other_window():
            self.settle()
            yield
        self.screen.focus(self.window)
        self.settle()

    def screenshot(self, path: Argument) -> None:
        """Saves the window that has the focus as a PNG file."""
        self.screen.picture(self.screen.box(self.screen.focused() or self.window)).save(path)
