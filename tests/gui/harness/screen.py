"""The X server: windows, the pointer, the keyboard and pixels."""

import contextlib
import os
import select
import subprocess
from typing import Any, Iterator, NamedTuple, Optional

from PIL import Image
from Xlib import X, XK, display, error
from Xlib.ext import shape, xinput, xtest
from Xlib.protocol import event

from .waiting import wait_for

LEFT, MIDDLE, RIGHT, BACK = 1, 2, 3, 8
MODIFIERS = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L"}


class Box(NamedTuple):
    """A rectangle in screen pixels."""

    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2


class Screen:
    """Windows are X window ids. Input is sent without waiting; `settle` waits for it."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._display = display.Display(name)
        # A window may close at any moment, and a request for it then fails without harm.
        self._display.set_error_handler(lambda *_: None)
        self._root = self._display.screen().root
        self._root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self._held: set[int] = set()
        self._pings = 0
        self._menus: list[int] = []

    def close(self) -> None:
        self._display.close()

    def windows(self, pid: Optional[int] = None) -> list[int]:
        """The managed windows, oldest first: all, or those of one process."""
        windows = self._property(self._root.id, "_NET_CLIENT_LIST") or []
        return [window for window in windows if pid in (None, self.pid(window))]

    def pid(self, window: int) -> Optional[int]:
        value = self._property(window, "_NET_WM_PID")
        return int(value[0]) if value else None

    def title(self, window: int) -> str:
        return bytes(self._property(window, "_NET_WM_NAME") or b"").decode()

    def window_class(self, window: int) -> tuple[str, ...]:
        """The two parts of WM_CLASS."""
        return tuple(self._window(window).get_wm_class())

    def menus(self) -> list[int]:
        """The popovers that were open at the last `settle`, oldest first."""
        return list(self._menus)

    def forget_property(self, name: str) -> None:
        self._root.delete_property(self._atom(name))
        self._display.sync()

    def focused(self) -> int:
        return int((self._property(self._root.id, "_NET_ACTIVE_WINDOW") or [0])[0])

    def box(self, window: int) -> Box:
        size = self._window(window).get_geometry()
        origin = self._root.translate_coords(window, 0, 0)
        return Box(origin.x, origin.y, size.width, size.height)

    def ask_focus(self, window: int) -> None:
        self._tell_manager(window, "_NET_ACTIVE_WINDOW", 2)

    def focus(self, window: int) -> None:
        self.ask_focus(window)
        wait_for(lambda: self.focused() == window, "the focus")

    def close_window(self, window: int) -> None:
        self._tell_manager(window, "_NET_CLOSE_WINDOW", 0, 2)

    def resize(self, window: int, width: int, height: int) -> None:
        self._window(window).configure(x=0, y=0, width=width, height=height)
        self._display.sync()

    def place(self, window: int, x: int, y: int) -> None:
        self._window(window).configure(x=x, y=y)
        wait_for(lambda: self.box(window)[:2] == (x, y), "the new place")

    def bring_into_view(self, window: int, box: Box) -> None:
        """Moves a window that is at `box` to the corner, if that shows more of it."""
        screen = self._display.screen()
        room_x, room_y = screen.width_in_pixels - box.width, screen.height_in_pixels - box.height
        if not (0 <= box.x <= max(room_x, 0) and 0 <= box.y <= max(room_y, 0)):
            self._window(window).configure(x=0, y=0)

    @contextlib.contextmanager
    def other_window(self) -> Iterator[None]:
        """Gives the focus to another program's window for a while."""
        other = self._root.create_window(0, 0, 8, 8, 0, X.CopyFromParent)
        other.map()
        wait_for(lambda: other.id in self.windows(), "the other window")
        self.focus(other.id)
        try:
            yield
        finally:
            other.destroy()
            self._display.sync()

    def move(self, x: int, y: int) -> None:
        xtest.fake_input(self._display, X.MotionNotify, x=x, y=y)
        self._display.sync()

    def press(self, button: int = LEFT) -> None:
        """Buttons 4 and 5 are the wheel."""
        self._held.add(button)
        xtest.fake_input(self._display, X.ButtonPress, button)
        self._display.sync()

    def release(self, button: int = LEFT) -> None:
        self._held.discard(button)
        xtest.fake_input(self._display, X.ButtonRelease, button)
        self._display.sync()

    def click(self, x: int, y: int, button: int = LEFT) -> None:
        self.move(x, y)
        self.press(button)
        self.release(button)

    def strike(self, keys: str, repeats: int = 0) -> None:
        """Presses "ctrl+z" where a US keyboard has those keys, whatever the layout is now.

        They stay down until the X server has repeated the last of them at least this many times.
        """
        # Xlib goes by the layout that it found when it connected.
        symbols = [XK.string_to_keysym(MODIFIERS.get(name, name)) for name in keys.split("+")]
        codes = [self._display.keysym_to_keycode(symbol) for symbol in symbols]
        assert all(codes), f"there is no key {keys}"
        for code in codes:
            xtest.fake_input(self._display, X.KeyPress, code)
        if repeats:
            self._display.sync()
            self._wait_repeats(repeats)
        for code in reversed(codes):
            xtest.fake_input(self._display, X.KeyRelease, code)
        self._display.sync()

    def _wait_repeats(self, count: int) -> None:
        with contextlib.closing(display.Display(self._name)) as listener:
            focus = listener.get_input_focus().focus
            focus.xinput_select_events([(xinput.AllMasterDevices, xinput.KeyPressMask)])
            wait_for(lambda: bool(listener.pending_events() >= count), "the key to repeat")

    def reset_pointer(self) -> None:
        for button in list(self._held):
            self.release(button)
        self.move(0, 0)

    def xdotool(self, *arguments: str) -> None:
        environment = {"PATH": os.environ["PATH"], "DISPLAY": self._name, "LANG": "C.UTF-8"}
        subprocess.run(["xdotool", *arguments], env=environment, check=True)

    def settle(self, window: int) -> None:
        """Waits until the window's program has read all input so far: it answers pings in turn."""
        self._pings += 1
        words = [self._atom("_NET_WM_PING"), self._pings, window]
        self._window(window).send_event(self._message(window, "WM_PROTOCOLS", words))
        self._display.flush()

        def answered() -> bool:
            while self._display.pending_events() or select.select([self._display], [], [], 0.02)[0]:
                if not self._display.pending_events():
                    continue
                reply = self._display.next_event()
                if reply.type == X.ClientMessage and list(reply.data[1][:3]) == words:
                    return True
                self._follow_menus(reply)
            return window not in self.windows()

        wait_for(answered, "the window to answer")

    def picture(self, box: Optional[Box] = None) -> Any:
        """The pixels of the screen, or of the part of a box that is on it, as a PIL image."""
        whole = self.box(self._root.id)
        box = box or whole
        x, y = max(box.x, 0), max(box.y, 0)
        size = min(box.x + box.width, whole.width) - x, min(box.y + box.height, whole.height) - y
        pixels = self._root.get_image(x, y, *size, X.ZPixmap, 0xFFFFFFFF).data
        # Xlib hands over a reply that happens to be valid UTF-8 as text.
        pixels = pixels.encode() if isinstance(pixels, str) else pixels
        return Image.frombytes("RGB", size, pixels, "raw", "BGRX")

    def _follow_menus(self, notice: Any) -> None:
        if notice.type == X.MapNotify and notice.override:
            # A tooltip takes no clicks, and Openbox has a hidden window of one pixel.
            with contextlib.suppress(error.XError):
                parts = notice.window.shape_get_rectangles(shape.SK.Input).rectangles
                if any(part.width > 1 for part in parts):
                    self._menus.append(notice.window.id)
        elif notice.type == X.UnmapNotify and notice.window.id in self._menus:
            self._menus.remove(notice.window.id)

    def _window(self, window: int) -> Any:
        return self._display.create_resource_object("window", window)

    def _atom(self, name: str) -> int:
        return int(self._display.get_atom(name))

    def _property(self, window: int, name: str) -> Any:
        try:
            found = self._window(window).get_full_property(self._atom(name), X.AnyPropertyType)
        except error.BadWindow:
            return None
        return found.value if found else None

    def _message(self, window: int, kind: str, words: list[int]) -> Any:
        data = (32, (words + [0] * 5)[:5])
        return event.ClientMessage(window=window, client_type=self._atom(kind), data=data)

    def _tell_manager(self, window: int, kind: str, *words: int) -> None:
        message = self._message(window, kind, list(words))
        self._root.send_event(message, event_mask=X.SubstructureRedirectMask)
        self._display.sync()
