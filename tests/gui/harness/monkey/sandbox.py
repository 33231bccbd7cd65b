"""Keeps the game from the rest of the machine, whatever the monkey makes its choosers do."""

import os
import shutil

from ..program import Program

SYSTEM = ["/usr", "/etc", "/lib", "/lib64", "/var/cache/fontconfig", "/var/lib/dbus"]
# With no programs and no menu entries, nothing can open a link or a folder.
HIDDEN = [
    "/usr/bin", "/usr/sbin", "/usr/games", "/usr/libexec", "/usr/local", "/usr/share/applications",
]


def confine(program: Program) -> None:
    """From now on it sees the system's libraries and the private desktop, and has no network.

    It can write only in its home folder.
    """
    display = program.environment["DISPLAY"].lstrip(":")
    command = [shutil.which("bwrap") or "bwrap", "--die-with-parent", "--unshare-net"]
    command += ["--cap-drop", "ALL", "--dev", "/dev", "--ro-bind", "/proc", "/proc"]
    for path in SYSTEM:
        command += ["--ro-bind-try", path, path]
    for path in filter(os.path.isdir, HIDDEN):
        command += ["--tmpfs", path, "--remount-ro", path]
    for path in [
        program.command[0], str(program.desktop.folder), f"/tmp/.X11-unix/X{display}",
        os.environ.get("MINESWEEPER_GTK_PREFIX", ""),
    ]:
        command += ["--ro-bind", path, path] if path else []
    home = str(program.home)
    command += ["--bind", home, home, "--remount-ro", "/dev", "--remount-ro", "/"]
    program.command = command + program.command
    program.environment["TMPDIR"] = str(program.cache)
