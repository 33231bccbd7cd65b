"""What the monkey does next. It knows the game's keys, and nothing of where its widgets are."""

import random
import string
from typing import NamedTuple, Sequence

from ..screen import BACK, LEFT, MIDDLE, RIGHT, Box

WHEEL = [4, 5]
# The monkey's home holds files of these names, and its choosers are given them.
FILES = "abcdef"

# Each line is a weight and its keys. A comma joins keys that come in a row.
MOVING = "Left Right Up Down Home End Page_Up Page_Down"
GAME_KEYS = [
    (60, MOVING),
    (40, "space Return f"),
    (40, "h h,h,h h,h,h,h,h,h,h,h,h"),
    (24, "m,m o j shift+j shift+h w d n s t p,p r g shift+g comma period minus equal Escape"),
    (3, "e e,shift+g e,wait,shift+e"),
    (16, "ctrl+z ctrl+z ctrl+y shift+ctrl+z"),
    (12, "ctrl+n F2 ctrl+r shift+ctrl+t ctrl+Return"),
    (8, "Tab shift+Tab ctrl+c ctrl+v ctrl+equal ctrl+minus ctrl+0 ctrl+m"),
    (4, " ".join(string.ascii_lowercase)),
    (4, "F10 F10 ctrl+b ctrl+b ctrl+d ctrl+l"),
    (2, "ctrl+s ctrl+o ctrl+e ctrl+i ctrl+i ctrl+comma ctrl+shift+slash F1"),
    (0.03, "ctrl+q ctrl+w"),
]
MENU_KEYS = [(10, "Down Down Down,Down,Down Up Tab Left Right"), (3, "Return space"), (1, "Escape")]
DIALOG_KEYS = [
    (30, f"{MOVING} Tab Tab Tab Tab shift+Tab"),
    (10, "space Return"),
    (8, "alt+g alt+o Delete BackSpace shift+F10 ctrl+z ctrl+s ctrl+r ctrl+e ctrl+f ctrl+a"),
    (3, "ctrl+o ctrl+o Tab,Return Tab,Tab,Return shift+Tab,Return"),
    (6, " ".join(string.ascii_lowercase + string.digits)),
    (6, "Escape Escape ctrl+w"),
    (0.02, "ctrl+q"),
]
# Keys alone would seldom spell a file's name.
CHOOSER_KEYS = [
    *DIALOG_KEYS,
    (4, "Menu shift+F10,Return Menu,Down,Return ctrl+l ctrl+h alt+Up alt+Down alt+Home slash"),
    (4, " ".join(f"ctrl+l,ctrl+a,shift+grave,slash,{name},wait,Return" for name in FILES)),
]
KEYS: dict[str, Sequence[tuple[float, str]]] = {
    "game": GAME_KEYS, "menu": MENU_KEYS, "dialog": DIALOG_KEYS, "chooser": CHOOSER_KEYS,
}
GESTURES = {
    "keys": 60, "click": 30, "double click": 2, "both buttons": 3, "drag": 2, "wheel": 2,
    "resize": 0.3, "close": 0.3, "focus": 0.3, "pause": 0.5, "read": 0.1,
}


class Step(NamedTuple):
    """One key, one click, or one other act. `kind` says what the values mean."""

    kind: str
    keys: str = ""
    values: tuple[int, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.kind, self.keys or " ".join(map(str, self.values))])


def next_steps(chance: random.Random, place: str, box: Box) -> list[Step]:
    """A few steps that belong together, for a `place` in KEYS that covers `box`."""
    def point() -> tuple[int, int]:
        # A few land just outside, which is how a menu is clicked away.
        return (max(0, box.x + chance.randint(-8, box.width + 8)),
                max(0, box.y + chance.randint(-8, box.height + 8)))

    gesture = chance.choices(list(GESTURES), list(GESTURES.values()))[0]
    button = chance.choices([LEFT, RIGHT, MIDDLE, BACK], [70, 20, 9, 1])[0]
    if gesture == "keys":
        _, group = chance.choices(KEYS[place], [weight for weight, _ in KEYS[place]])[0]
        keys = chance.choice(group.split())
        # A chooser ignores Return until it has looked at the name.
        wait = Step("pause", values=(200,))
        return [wait if key == "wait" else Step("key", key) for key in keys.split(",")]
    if gesture in ("click", "double click"):
        return [Step("click", values=(*point(), button))] * (1 if gesture == "click" else 2)
    if gesture == "both buttons":
        return [Step(gesture, values=point() + chance.choice([(LEFT, RIGHT), (RIGHT, LEFT)]))]
    if gesture == "drag":
        return [Step(gesture, values=(*point(), *point(), button))]
    if gesture == "wheel":
        return [Step(gesture, values=(*point(), chance.choice(WHEEL)))]
    if gesture == "resize":
        return [Step(gesture, values=(chance.randint(300, 1200), chance.randint(300, 900)))]
    if gesture == "pause":
        # Lets the next step fall at another moment of an animation.
        return [Step(gesture, values=(chance.randint(10, 150),))]
    return [Step(gesture)] if gesture == "read" or place in ("dialog", "chooser") else []
