"""Hears what a screen reader would: each change of a name or a description, in order."""

import os
from typing import Any

from gi.repository import Gio, GLib


class Listener:
    def __init__(self) -> None:
        flags = Gio.DBusConnectionFlags
        self._bus = Gio.DBusConnection.new_for_address_sync(
            os.environ["AT_SPI_BUS_ADDRESS"],
            flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None,
        )
        self._heard: list[tuple[str, str]] = []
        self._bus.signal_subscribe(
            None, "org.a11y.atspi.Event.Object", None, None, None, 0, self._hear
        )
        # The answer shows that the bus has taken the subscription.
        self._bus.call_sync(
            "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "GetId", None, None, 0, -1, None
        )

    def __enter__(self) -> "Listener":
        return self

    def __exit__(self, *_: object) -> None:
        self._bus.close_sync(None)

    def names(self) -> list[str]:
        return self._of("accessible-name")

    def speech(self) -> list[str]:
        """Announcements, which before GTK 4.14 are the focused widget's description."""
        return [text.strip() for text in self._of("accessible-description") if text]

    def _of(self, kind: str) -> list[str]:
        while GLib.MainContext.default().iteration(False):
            pass
        return [text for heard, text in self._heard if heard == kind]

    def _hear(self, *signal: Any) -> None:
        name, (kind, _, _, value, *_) = signal[4], signal[5].unpack()
        if name in ("PropertyChange", "Announcement"):
            self._heard.append((kind or "accessible-description", value))
