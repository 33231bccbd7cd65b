"""A private desktop: an X server, a window manager, a session bus and an accessibility bus."""

import contextlib
import os
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Iterator

from gi.repository import Gio

from .screen import Screen
from .waiting import wait_for

HERE = Path(__file__).resolve().parent
ACCESSIBILITY_SERVICE = Path("/usr/share/dbus-1/services/org.a11y.Bus.service")
# A process dies with its parent, so a test run that is killed leaves nothing behind.
WITH_PARENT = ["setpriv", "--pdeathsig", "TERM"]


class Desktop:
    """Any number can run on a machine, but one in a process: libatspi connects only once."""

    def __init__(self, width: int = 1600, height: int = 1000) -> None:
        with contextlib.ExitStack() as self._stack:
            scratch = tempfile.TemporaryDirectory(prefix="minesweeper-desktop-")
            self.folder = Path(self._stack.enter_context(scratch))
            self.environment = {
                "PATH": os.environ["PATH"],
                "HOME": str(self.folder),
                "XDG_RUNTIME_DIR": str(self.folder),
                "LANG": "C.UTF-8",
                "GSETTINGS_BACKEND": "memory",
                "GIO_USE_VFS": "local",
                # Given a server, libpulse neither looks for another nor starts one.
                "PULSE_SERVER": f"unix:{self.folder}/sound",
            }
            self._start_display(width, height)
            self._start_buses()
            self._stack = self._stack.pop_all()

    def __enter__(self) -> "Desktop":
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def start(self, *command: str, **options: Any) -> "subprocess.Popen[str]":
        """Starts a process that lasts, at most, as long as the desktop."""
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}
        process = subprocess.Popen(
            [*WITH_PARENT, *command], env=self.environment, stdin=subprocess.DEVNULL,
            start_new_session=True, text=True, **options,
        )
        self._stack.callback(_stop_group, process)
        return process

    def bus_without_accessibility(self) -> str:
        """The address of another session bus, which can start no service."""
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        # GTK would also find the accessibility bus through the X server.
        self.screen.forget_property("AT_SPI_BUS")
        return self._start_bus(folder)

    @contextlib.contextmanager
    def keyboard_layouts(self, layouts: str, active: str) -> Iterator[None]:
        """Sets two layouts, such as "us,ru", inside the `with` block. Type by `Screen.strike`."""
        def switch() -> None:
            if not layouts.startswith(active):
                self.screen.strike("Caps_Lock")

        command = ["setxkbmap", "-option", "", "-layout"]
        # The first key of XTEST's keyboard brings that device's own layout with it.
        self.screen.strike("shift")
        subprocess.run(
            [*command, layouts, "-option", "grp:caps_toggle"], env=self.environment, check=True
        )
        switch()
        try:
            yield
        finally:
            switch()
            subprocess.run([*command, "us"], env=self.environment, check=True)

    def clipboard(self) -> str:
        command = ["xclip", "-out", "-selection", "clipboard"]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def set_clipboard(self, text: str) -> None:
        source = self.folder / "clipboard"
        source.write_text(text)
        self.start("xclip", "-quiet", "-selection", "clipboard", str(source))
        wait_for(lambda: self.clipboard() == source.read_text(), "the clipboard")

    def _first_line(self, *command: str) -> str:
        output = self.start(*command, stdout=subprocess.PIPE).stdout
        line = output.readline().strip() if output else ""
        if not line:
            raise RuntimeError(f"{command[0]} did not start")
        return line

    def _start_display(self, width: int, height: int) -> None:
        number = self._first_line(
            "Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24",
            "-nolisten", "tcp", "-noreset", "-dpi", "96",
        )
        self.environment["DISPLAY"] = f":{number}"
        self.screen = Screen(f":{number}")
        self._stack.callback(self.screen.close)
        self.screen.reset_pointer()
        # Openbox runs its start-up command once it manages windows.
        self._first_line(
            "openbox", "--config-file", str(HERE / "openbox.xml"), "--startup", "echo ready"
        )

    def _start_bus(self, folder: Path) -> str:
        config = folder / "bus.conf"
        config.write_text((HERE / "bus.conf").read_text().format(folder=folder))
        return self._first_line("dbus-daemon", f"--config-file={config}", "--print-address")

    def _start_buses(self) -> None:
        # The bus can start this one service, so no portal or file daemon of the machine joins in.
        services = self.folder / "services"
        services.mkdir()
        (services / ACCESSIBILITY_SERVICE.name).write_text(ACCESSIBILITY_SERVICE.read_text())
        address = self._start_bus(self.folder)
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = address
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None
        )
        os.environ["AT_SPI_BUS_ADDRESS"] = self.bus.call_sync(
            "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1, None
        )[0]


def _stop_group(process: "subprocess.Popen[str]") -> None:
    if process.poll() is None:
        os.killpg(process.pid, signal.SIGTERM)
    process.wait()
    if process.stdout:
        process.stdout.close()
