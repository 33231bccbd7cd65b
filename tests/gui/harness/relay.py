"""Stands between the game and Weston, and adds what Weston's X11 back end lacks: a touchscreen,
and a scale such as 125%."""

import contextlib
import os
import socket
import struct
import threading
import time
from pathlib import Path
from typing import Callable, Iterator, Optional

POINTER_CAPABILITY, KEYBOARD_CAPABILITY, TOUCH_CAPABILITY = 1, 2, 4
SCALE_MANAGER = "wp_fractional_scale_manager_v1"
# The interface of the object that a request makes, by the interface and number of the request.
MAKERS = {
    ("wl_display", 1): "wl_registry", ("wl_seat", 2): "wl_touch", ("xdg_wm_base", 2): "xdg_surface",
    ("wp_viewporter", 1): "wp_viewport", (SCALE_MANAGER, 1): "wp_fractional_scale_v1",
}


def _words(*values: int) -> bytes:
    return struct.pack(f"={len(values)}I", *(value & 0xFFFFFFFF for value in values))


def _string(text: str) -> bytes:
    return _words(len(text) + 1) + text.encode() + b"\0" * (4 - len(text) % 4)


def _message(target: int, number: int, body: bytes = b"") -> bytes:
    return _words(target, (len(body) + 8) << 16 | number) + body


class Relay:
    """Serves one client. Points count from the corner of its first window.

    With a `scale`, Weston shows the client's pixels as they are, so the window looks that much
    larger, and its input does not match.
    """

    def __init__(self, path: Path, weston: Path, scale: Optional[float] = None) -> None:
        self._scale, self._lock = scale, threading.RLock()
        self._interfaces, self._globals = {1: "wl_display"}, {SCALE_MANAGER: 9999}
        self._seat = self._touch = self._surface = self._window = 0
        self._corner, self.is_scaled = (0, 0), False
        self._batch: Optional[list[bytes]] = None
        listener = socket.socket(socket.AF_UNIX)
        listener.bind(str(path))
        listener.listen()
        threading.Thread(target=self._serve, args=(listener, weston), daemon=True).start()

    def down(self, finger: int, x: float, y: float) -> None:
        self._tell(0, _words(0, self._now(), self._surface, finger) + self._point(x, y))

    def move(self, finger: int, x: float, y: float) -> None:
        self._tell(2, _words(self._now(), finger) + self._point(x, y))

    def up(self, finger: int) -> None:
        self._tell(1, _words(0, self._now(), finger))

    def plug_mouse(self, is_plugged: bool) -> None:
        devices = KEYBOARD_CAPABILITY | TOUCH_CAPABILITY | POINTER_CAPABILITY * is_plugged
        self._send(_message(self._seat, 0, _words(devices)))

    @contextlib.contextmanager
    def at_once(self) -> Iterator[None]:
        """The touches in the `with` block arrive together, so no load makes a hold of a tap."""
        self._batch, self._start = [], time.monotonic()
        yield
        events, self._batch = b"".join(self._batch), None
        self._send(events)

    def _now(self) -> int:
        return int((time.monotonic() if self._batch is None else self._start) * 1000)

    def _point(self, x: float, y: float) -> bytes:
        return _words(int((x + self._corner[0]) * 256), int((y + self._corner[1]) * 256))

    def _tell(self, number: int, body: bytes) -> None:
        assert self._touch and self._surface, "the client has asked for no touches"
        send = self._send if self._batch is None else self._batch.append
        send(_message(self._touch, number, body) + _message(self._touch, 3))

    def _send(self, events: bytes) -> None:
        with self._lock:
            self._client.sendall(events)

    def _serve(self, listener: socket.socket, weston: Path) -> None:
        with listener, listener.accept()[0] as client, socket.socket(socket.AF_UNIX) as server:
            self._client = client
            server.connect(str(weston))
            back = threading.Thread(
                target=self._pass_on, args=(server, client, self._event, self._lock), daemon=True
            )
            back.start()
            self._pass_on(client, server, self._request, threading.RLock())
            back.join()

    def _pass_on(
        self, source: socket.socket, sink: socket.socket,
        edit: Callable[[int, int, bytes], bytes], lock: "threading.RLock",
    ) -> None:
        """Whole messages only, so that ours can go between them."""
        pending = b""
        files: list[int] = []
        with contextlib.suppress(OSError):
            while (received := socket.recv_fds(source, 4096, 28))[0]:
                pending, files, edited = pending + received[0], files + received[1], b""
                while len(pending) >= 8:
                    target, number, size = struct.unpack_from("=IHH", pending)
                    if len(pending) < size:
                        break
                    edited += _message(target, number, edit(target, number, pending[8:size]))
                    pending = pending[size:]
                if edited:
                    with lock:
                        socket.send_fds(sink, [edited], files)
                    while files:
                        os.close(files.pop())
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    def _event(self, target: int, number: int, body: bytes) -> bytes:
        kind = self._interfaces.get(target, ""), number
        if kind == ("wl_seat", 0):
            self._seat = target
            return _words(struct.unpack("=I", body)[0] | TOUCH_CAPABILITY)
        if kind == ("wl_registry", 0):
            name = body[8:-4].split(b"\0")[0].decode()
            self._globals[name] = struct.unpack_from("=I", body)[0]
            # No sooner, as a compositor will stand in for it.
            if self._scale and name == "wl_compositor":
                offer = _words(self._globals[SCALE_MANAGER]) + _string(SCALE_MANAGER) + _words(1)
                self._send(_message(target, 0, offer))
        if kind == ("wl_display", 1):
            self._interfaces.pop(struct.unpack("=I", body)[0], None)
        return body

    def _request(self, target: int, number: int, body: bytes) -> bytes:
        kind = self._interfaces.get(target, ""), number
        words = struct.unpack(f"={len(body) // 4}i", body)
        if kind in MAKERS:
            self._interfaces[words[0]] = MAKERS[kind]
        if kind == ("wl_registry", 0):
            self._interfaces[words[-1]] = body[8:-8].split(b"\0")[0].decode()
        elif kind == ("wl_seat", 2):
            self._touch = words[0]
        elif kind == ("xdg_wm_base", 2) and not self._window:
            self._window, self._surface = words
        elif (target, number) == (self._window, 3):
            self._corner = words[0], words[1]
        if not self._scale:
            return body
        # Weston must know every object, so it gets a compositor and a region in place of the
        # scale's two. Their requests have the same numbers.
        if kind == ("wl_registry", 0) and words[0] == self._globals[SCALE_MANAGER]:
            name = "wl_compositor"
            return _words(self._globals[name]) + _string(name) + _words(1, words[-1])
        elif kind == (SCALE_MANAGER, 1):
            self._send(_message(words[0], 0, _words(round(self._scale * 120))))
            self.is_scaled = True
            return body[:4]
        elif kind == ("wp_viewport", 2):
            return _words(-1, -1)
        return body
