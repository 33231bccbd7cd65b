"""Which GTK the program runs on: the system's, or the one in $MINESWEEPER_GTK_PREFIX."""

import os
import re
from pathlib import Path


def environment() -> dict[str, str]:
    prefix = os.environ.get("MINESWEEPER_GTK_PREFIX")
    if not prefix:
        return {}
    # Without its own schemas, the other GTK's file chooser aborts.
    return {
        "LD_LIBRARY_PATH": f"{prefix}/lib",
        "GSETTINGS_SCHEMA_DIR": f"{prefix}/share/glib-2.0/schemas",
    }


def loaded_version(pid: int) -> tuple[int, int]:
    """Reads the version from the library's name: libgtk-4.so.1.1800.6 is 4.18.6."""
    maps = Path(f"/proc/{pid}/maps").read_text()
    path, hundreds = re.findall(r"(/.*/libgtk-4\.so\.1\.(\d+))", maps)[0]
    wanted = Path(environment().get("LD_LIBRARY_PATH", "/")).resolve()
    assert Path(path).is_relative_to(wanted), f"{path} is not from {wanted}"
    return 4, int(hundreds) // 100
