"""Waiting for conditions. The limit only ends a test that has already failed."""

import os
import time
from typing import Callable, Optional, TypeVar

from gi.repository import GLib

Value = TypeVar("Value")

PATIENCE = float(os.environ.get("MINESWEEPER_PATIENCE", 60))


class Vanished(Exception):
    """A widget went away while it was being read, so the reading must be made again."""


def wait_for(
    condition: Callable[[], Optional[Value]], what: str = "", timeout: float = PATIENCE
) -> Value:
    """Returns the condition's first true value."""
    deadline = time.monotonic() + timeout
    pause = 0.002
    while True:
        last: object
        try:
            last = value = condition()
            if value:
                return value
        except (GLib.Error, Vanished) as error:
            last = error
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what or 'a condition'}; last saw {last!r}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.05)


def wait_equal(read: Callable[[], object], expected: object, timeout: float = PATIENCE) -> None:
    """Waits until `read()` gives `expected`, or fails with what it gave last."""
    seen: object = None

    def matches() -> bool:
        nonlocal seen
        seen = read()
        return seen == expected

    try:
        wait_for(matches, timeout=timeout)
    except AssertionError as error:
        raise AssertionError(f"expected {expected!r}\n but saw {seen!r}") from error
