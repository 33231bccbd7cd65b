"""Hears what a screen reader would: names, descriptions, announcements and the focus, in order."""

import contextlib
import os
from typing import Any

from gi.repository import Gio, GLib

from .accessible import applications

FOCUS, NAME, SPEECH = "focus", "accessible-name", "accessible-description"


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
        # Newer GTK sends only the events that somebody has asked the registry for.
        self._bus.call_sync(
            "org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "org.a11y.atspi.Registry",
            "RegisterEvent", GLib.Variant("(sass)", ("object:", [], "")), None, 0, -1, None,
        )
        # A program answers in turn, so it has then heard of the new listener.
        for program in applications():
            with contextlib.suppress(GLib.Error):
                program.children()

    def __enter__(self) -> "Listener":
        return self

    def __exit__(self, *_: object) -> None:
        self._bus.close_sync(None)

    def events(self) -> list[tuple[str, str]]:
        """All that was heard: its kind, and its text or the path of the widget with the focus."""
        while GLib.MainContext.default().iteration(False):
            pass
        return list(self._heard)

    def names(self) -> list[str]:
        return [text for kind, text in self.events() if kind == NAME]

    def speech(self) -> list[str]:
        """Announcements, which before GTK 4.14 are the focused widget's description."""
        return [text.strip() for kind, text in self.events() if kind == SPEECH and text]

    def _hear(self, *signal: Any) -> None:
        path, name, (kind, is_set, _, value, *_) = signal[2], signal[4], signal[5].unpack()
        if name == "PropertyChange":
            self._heard.append((kind, value))
        elif name == "Announcement":
            self._heard.append((SPEECH, value))
        elif name == "StateChanged" and kind == "focused" and is_set:
            self._heard.append((FOCUS, path))
