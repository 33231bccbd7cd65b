"""GTK's own file choosers, answered by keyboard."""

from pathlib import Path

from .accessible import Node
from .program import Argument, Program
from .waiting import wait_for


def choose_to_save(program: Program, title: str, path: Argument) -> None:
    """Answers a save chooser that is open or about to open, and agrees to replace a file."""
    replacing = Path(path).exists()
    chooser = program.dialog(title)
    program.key("ctrl+a")
    _enter(program, chooser, str(path))
    if replacing:
        wait_for(lambda: program.root.children()[-1].button("Replace"), "Replace").activate()
    program.wait_closed(title)


def choose_to_open(program: Program, title: str, path: Argument) -> None:
    """Answers an open chooser that is open or about to open."""
    chooser = program.dialog(title)
    program.key("ctrl+l")
    _enter(program, chooser, str(path))
    program.wait_closed(title)


def _enter(program: Program, chooser: Node, path: str) -> None:
    def is_entry(node: Node) -> bool:
        return node.matches(None, "text") and "focused" in node.states

    entry = wait_for(
        lambda: next((node for node in chooser.walk() if is_entry(node)), None),
        "the chooser's entry",
    )

    def holds_path() -> bool:
        # Typed letters would race with the entry's own completion, which may still add to this.
        if entry.text == path:
            return True
        entry.set_text(path)
        program.settle()
        return False

    wait_for(holds_path, "the entry to keep the path")
    verbs = "Save", "Open", "Export", "Load", "Select"
    accept = wait_for(lambda: chooser.button(*verbs), "Save or Open")
    wait_for(lambda: accept.sensitive, "the chooser to take the name")
    program.key("Return")
