"""Tells the game's faults from what the toolkit logs in any program that is treated this way."""

import re
from typing import Iterable, NamedTuple, Optional

MESSAGE = re.compile(r"^.*(?:-(?:WARNING|CRITICAL|ERROR) \*\*|panicked at).*$", re.MULTILINE)
CHOOSERS = "Save Game|Load Game|Export.*|Choose .*Replays"


class Known(NamedTuple):
    words: str
    # The titles of the windows that it comes from. Elsewhere the same words are a fault.
    windows: str


KNOWN = [
    # GTK 4.18's path bar, when the folder changes before the last one has loaded.
    Known("gtk_box_remove: assertion", CHOOSERS),
    # GTK 4.8's list of files, when its columns change after its menu has been open.
    Known("gtk_css_node_insert_after: assertion", CHOOSERS),
    # GTK 4.8 has no setting in which to remember a sorting by location.
    Known("invalid enum value 12 for key 'sort-column'", CHOOSERS),
    # GTK 4.22, when it looks for a portal that the private desktop does not have.
    Known("Not a supported version of the OpenURI portal", ".*"),
    # GTK's own count of the buttons that are down, which it keeps before any handler runs.
    Known("Broken accounting of active state", ".*"),
]


def known(message: str, recent_windows: Iterable[str]) -> Optional[Known]:
    for entry in KNOWN:
        if entry.words in message and any(re.fullmatch(entry.windows, w) for w in recent_windows):
            return entry
    return None
