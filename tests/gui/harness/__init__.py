"""Drives the real window with real pointer and key events, and reads it as a screen reader does.

    with Desktop() as desktop, Game(desktop, home) as game:
        game.launch("--board", "beginner", "--seed", "1")
        game.click(5, 5)
        wait_for(lambda: game.cell(5, 5) == "Empty")
        game.save(home / "one.minesweeper")

Rows and columns count from 1. Input returns once the program has handled it.
"""

from .accessible import Node
from .desktop import Desktop
from .game import Game, save_text
from .listener import Listener
from .program import POISONED_MEMORY, Program, binary
from .screen import BACK, LEFT, MIDDLE, RIGHT, Box
from .sound import Clip, SoundServer
from .waiting import wait_equal, wait_for
from .wayland import TouchGame, WaylandGame

__all__ = [
    "BACK", "Box", "Clip", "Desktop", "Game", "LEFT", "Listener", "MIDDLE", "Node",
    "POISONED_MEMORY", "Program", "RIGHT", "SoundServer", "TouchGame", "WaylandGame", "binary",
    "save_text", "wait_equal", "wait_for",
]
