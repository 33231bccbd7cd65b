"""A program's widgets, as a screen reader sees them."""

import functools
import re
from typing import Any, Iterator, Optional, Union

import gi

from .screen import Box
from .waiting import Vanished

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

Name = Union[str, "re.Pattern[str]", None]
BUTTONS = ("push button", "toggle button")
# Roles go by their names on Debian 12, whose libatspi knows a switch only as "last defined".
OLD_ROLES = {"button": "push button", "switch": "check box", "last defined": "check box"}

# libatspi warns of a cache that GTK has yet to export, and that nothing here uses.
GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)


class Node:
    """One widget. Every reading but the role asks the program afresh."""

    def __init__(self, accessible: Any) -> None:
        if accessible is None:
            raise Vanished
        self.accessible = accessible

    def __repr__(self) -> str:
        return f"<{self.role} {self.name!r}>"

    @property
    def name(self) -> str:
        name = str(self.accessible.get_name() or "")
        # From GTK 4.14, a menu item has no name of its own, and Orca reads what labels it.
        return name or (self._label() if self.role.endswith("menu item") else "")

    def _label(self) -> str:
        return " ".join(
            Node(relation.get_target(index)).text
            for relation in self.accessible.get_relation_set()
            if relation.get_relation_type() == Atspi.RelationType.LABELLED_BY
            for index in range(relation.get_n_targets())
        )

    @property
    def description(self) -> str:
        return str(self.accessible.get_description() or "")

    @functools.cached_property
    def role(self) -> str:
        """Such as "push button", "label", "table", "table row" or "table cell"."""
        role = Atspi.role_get_name(self.accessible.get_role())
        return str(OLD_ROLES.get(role, role))

    @property
    def states(self) -> set[str]:
        """Such as "sensitive", "focused", "pressed" and "checked"."""
        self.accessible.clear_cache()
        return {state.value_nick for state in self.accessible.get_state_set().get_states()}

    @property
    def sensitive(self) -> bool:
        return "sensitive" in self.states

    @property
    def text(self) -> str:
        """What an entry or a label holds."""
        length = Atspi.Text.get_character_count(self.accessible)
        return str(Atspi.Text.get_text(self.accessible, 0, length))

    def set_text(self, text: str) -> None:
        Atspi.EditableText.set_text_contents(self.accessible, text)

    @property
    def value(self) -> float:
        """Where a slider or a spin button stands."""
        return float(Atspi.Value.get_current_value(self.accessible))

    @property
    def extents(self) -> Box:
        """The place inside the window's content. `Program.box` gives the place on the screen."""
        found = Atspi.Component.get_extents(self.accessible, Atspi.CoordType.WINDOW)
        return Box(found.x, found.y, found.width, found.height)

    @property
    def parent(self) -> "Node":
        return Node(self.accessible.get_parent())

    @property
    def toplevel(self) -> "Node":
        parent = self.parent
        return self if parent.role == "application" else parent.toplevel

    def child(self, index: int) -> "Node":
        return Node(self.accessible.get_child_at_index(index))

    def children(self) -> list["Node"]:
        count = self.accessible.get_child_count()
        found = (self.accessible.get_child_at_index(index) for index in range(count))
        return [Node(child) for child in found if child is not None]

    def walk(self, cells: bool = False) -> Iterator["Node"]:
        """This widget and all below it. The insides of a table come only on request."""
        try:
            children = self.children() if cells or self.role != "table" else []
        except GLib.Error:
            return
        yield self
        for child in children:
            yield from child.walk(cells)

    def matches(self, name: Name, role: Optional[str]) -> bool:
        """A string must be the whole name; a compiled pattern is searched for."""
        try:
            if role is not None and self.role != role:
                return False
            if name is None or isinstance(name, str):
                return name is None or self.name == name
            return name.search(self.name) is not None
        except GLib.Error:
            return False

    def find_all(self, name: Name = None, role: Optional[str] = None) -> list["Node"]:
        return [node for node in self.walk() if node.matches(name, role)]

    def find(self, name: Name = None, role: Optional[str] = None) -> Optional["Node"]:
        return next((node for node in self.walk() if node.matches(name, role)), None)

    def button(self, *labels: str) -> Optional["Node"]:
        """A button by its name or its visible label, which GTK 4.8 may join as "_Save Save"."""
        def says(node: Node) -> bool:
            return node.role in BUTTONS and not {node.name, *node.texts()}.isdisjoint(labels)

        return next((node for node in self.walk() if says(node)), None)

    def texts(self) -> list[str]:
        """The text of every label below this widget."""
        return [text for label in self.find_all(role="label") if (text := label.name)]

    def activate(self) -> None:
        """Does what a screen reader's click does. A button acts a moment later."""
        if not Atspi.Action.do_action(self.accessible, 0):
            raise AssertionError(f"{self} refused to be activated")

    def outline(self, depth: int = 0) -> str:
        """The tree as text, for whoever writes a test."""
        below = [] if self.role == "table" else self.children()
        return f"{'  ' * depth}{self}\n" + "".join(child.outline(depth + 1) for child in below)


def applications() -> list[Node]:
    """The root of each program's widgets."""
    Atspi.set_timeout(30_000, 30_000)
    while GLib.MainContext.default().iteration(False):
        pass
    return Node(Atspi.get_desktop(0)).children()


def application(pid: int) -> Optional[Node]:
    """The root of a process's widgets, once it has joined the accessibility bus."""
    for candidate in applications():
        try:
            if candidate.accessible.get_process_id() == pid:
                candidate.accessible.set_cache_mask(Atspi.Cache.NONE)
                return candidate
        except GLib.Error:
            continue
    return None
