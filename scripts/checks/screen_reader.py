"""Plays and walks the menus with Orca running, and prints what it says. See scripts/check-orca."""

import contextlib
import sys
import tempfile
from pathlib import Path

from harness import Desktop, Game, Node, wait_for
from harness.orca import Orca

LAYOUT = ["....*", ".....", "*....", "...*."]
# Each step is a key, and words that Orca must say after it without cutting them off.
GAME = [
    ("space", "Opened 11 cells"), ("Down", "1, needs all, row 2"), ("n", "Covered: Below"),
    ("s", "3 flags left"), ("h", "Look at A, the 1 in row 3, column 2"),
    ("h", "Safe: row 4, column"), ("shift+h", "Look at A"), ("h", "has all its mines"),
    ("h", "Opened 3 cells"), ("Page_Up", "row 1, column 1"), ("ctrl+z", "Move undone"),
    ("Page_Up", "row 1, column 3"), ("ctrl+shift+z", "Move redone"),
    ("ctrl+Home", "row 1, column 1"), ("j", "1, needs 1 of 2, row 1"),
    ("ctrl+End", "Covered, row 4, column 5"), ("space", "Opened 1 cell"), ("Up", "row 3"),
    ("space", "Opened 1 cell"), ("Up", "row 2"), ("space", "You Won"),
    ("ctrl+r", "where this board starts"), ("space", "Opened 11 cells"), ("End", "column 5"),
    ("space", "You Hit a Mine"), ("w", "Look at A"), ("h", "has all its mines"),
    ("d", "Efficiency"), ("Tab", "Why?"),
]
LEARN = [
    ("ctrl+l", "Each lesson is a few moves"), ("alt+l", "The Rules. Open cells"),
    ("Return", "Safe: row 2, column 2"), ("space", "opens its neighbours too"),
    ("space", "A number counts the mines"), ("Right", "Covered, row 2, column 6"),
    ("space", "Opened 1 cell"), ("c", "Two are left"), ("ctrl+End", "row 5, column 6"),
    ("Up", "row 4, column 6"), ("space", "That Is a Mine"), ("ctrl+r", "Two are left"),
    ("Down", "row 5, column 6"), ("space", "Opened 1 cell"), ("Home", "row 5, column 1"),
    ("space", "Lesson Finished"), ("Escape", "The Rules. Learnt"),
    ("Down", "Flags and Chords"), ("Down", "A number needs all its cells"),
    ("Tab", "Drill: All Mines"), ("Return", "Puzzle 1 of 10"), ("h", "Look at A"),
    ("h", "Mines: row"), ("space", "That Is a Mine"), ("ctrl+r", "Puzzle 1 of 10"), ("f", "Right"),
    ("space", "Puzzle 2 of 10"), ("Escape", "Missed: All Mines"), ("alt+p", "Too Few Games"),
    ("alt+d", "Ten mixed puzzles"), ("Return", "Puzzle 1 of 10"), ("h", "Look at A"),
    ("Escape", "0 of 1 Solved. Your first rating"), ("Escape", "On the board"),
    ("shift+r", "You opened a proven mine here"), ("Escape", "On the board"),
]
HELP = [
    ("F1", "Open Every Safe Cell"), ("Down", "Read the Numbers"), ("Tab", "Flag the Mines"),
    ("Escape", "row"),
]
# The keys that lead to each menu from the board, and the key that moves on in it.
MENUS = [
    (["F10"], "Down"), (["ctrl+b"], "Tab"), (["ctrl+i", "alt+g", "row", "shift+F10"], "Down"),
]
# Words that take longer than this to begin are as good as missing.
SPEECH_TIMEOUT = 5


class Hearing:
    def __init__(self, game: Game, orca: Orca) -> None:
        self.game, self.orca = game, orca
        self.faults: list[str] = []
        self.checked = 0

    def press(self, key: str) -> None:
        self.orca.forget()
        self.game.key(key)

    def expect(self, key: str, words: str) -> None:
        with contextlib.suppress(AssertionError):
            wait_for(
                lambda: any(words in text for text, _ in self.orca.utterances()),
                timeout=SPEECH_TIMEOUT,
            )
        said = self.orca.wait_silence()
        print(f"{key}: " + " | ".join(text + " (cut off)" * cut for text, cut in said), flush=True)
        self.checked += 1
        if any(text.startswith("_") for text, _ in said):
            self.faults.append(f"After {key}, Orca read the underscore of a mnemonic.")
        if not words:
            self.faults.append(f"After {key}, the focus is on something that has no name.")
        elif not any(words in text and not cut_off for text, cut_off in said):
            self.faults.append(f"After {key}, Orca did not say whole: {words}")

    def read_braille(self) -> None:
        for key in ["ctrl+shift+b", "ctrl+Home"]:
            self.press(key)
            self.orca.wait_silence()
        if "⠁" not in (shown := self.orca.braille()):
            self.faults.append(f"The braille display has no sign of the row: {shown}")
        self.press("ctrl+shift+b")

    def focused(self) -> Node:
        def innermost() -> list[Node]:
            return [node for node in self.game.root.walk() if "focused" in node.states][-1:]

        self.orca.wait_silence()
        return wait_for(innermost, "a widget with the focus")[0]

    def walk_menu(self, opening: str, onward: str, title: str = "") -> None:
        """Goes round the open menu, and round each menu that one of its items opens."""
        seen: list[Node] = []
        key = opening
        while (item := self.focused()).accessible not in [node.accessible for node in seen]:
            seen.append(item)
            self.expect(key, item.name)
            # A submenu begins with its title, which leads back.
            if "has-popup" in item.states and item.role == "menu item" and item.name != title:
                self.press("Right")
                self.walk_menu("Right", onward, item.name)
                self.press("Left")
                self.orca.wait_silence()
            self.press(key := onward)
        names = {node.name for node in seen}
        for item in seen[0].parent.parent.find_all(role="menu item"):
            if item.sensitive and item.name not in names:
                self.faults.append(f"{onward} never reaches {item.name}.")

    def open_menu(self, keys: list[str]) -> None:
        for key in keys:
            if key == "row":
                self.tab_to_a_game()
            else:
                self.press(key)
                self.orca.wait_silence()

    def tab_to_a_game(self) -> None:
        for _ in range(30):
            if any(
                "focused" in node.states and node.name.startswith(("Won", "Lost"))
                for node in self.game.root.walk()
            ):
                return
            self.press("Tab")
        raise AssertionError("Tab never reaches a game in the statistics")


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch, Desktop() as desktop:
        orca = Orca(desktop)
        with Game(desktop, Path(scratch, "home")) as game:
            hearing = Hearing(game, orca)
            orca.forget()
            game.launch_with(LAYOUT)
            hearing.expect("launch", "Covered, row 1, column 1")
            for key, words in HELP + GAME + LEARN:
                hearing.press(key)
                hearing.expect(key, words)
            hearing.read_braille()
            # A game set aside, a move to undo and one to redo: the focus skips a disabled item.
            game.key("ctrl+z", "ctrl+r", "space", "End", "f", "ctrl+z")
            orca.wait_silence()
            for keys, onward in MENUS:
                hearing.open_menu(keys)
                hearing.walk_menu(keys[-1], onward)
                hearing.press("Escape")
                orca.wait_silence()
    print("\n".join(hearing.faults) or f"Orca said all {hearing.checked} things whole.")
    return 1 if hearing.faults else 0


if __name__ == "__main__":
    sys.exit(main())
