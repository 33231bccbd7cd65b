"""The Orca screen reader on the private desktop, heard through its log."""

import re
import time
from typing import NamedTuple, Optional

from .desktop import Desktop
from .waiting import wait_for

# Orca loads this file of the user's. Without it, the log comes in blocks.
CUSTOMIZATIONS = "from orca import debug\ndebug.debugFile.reconfigure(line_buffering=True)\n"
LOG_ENTRY = re.compile(
    r"SPEECH OUTPUT: '(?P<text>.*?)'\s*(?:\{|voice|\[|None|$)|Interrupting presentation",
    re.DOTALL | re.MULTILINE,
)
BRAILLE = re.compile(r"VISIBLE: +'(.*)', cursor")
# Nothing tells that Orca has no more to say, so this much silence has to.
SILENCE = 0.5


class Utterance(NamedTuple):
    text: str
    # Orca stopped its voice afterwards, which on a real one comes before the words are out.
    cut_off: bool


class Orca:
    def __init__(self, desktop: Desktop) -> None:
        folder = desktop.folder / "orca"
        folder.mkdir()
        (folder / "orca-customizations.py").write_text(CUSTOMIZATIONS)
        self.log = folder / "log"
        self.log.touch()
        self._read = 0
        # With no speech server to start, it makes no sound and leaves no process behind.
        process = desktop.start(
            "env", "SPEECHD_CMD=/bin/false", "/usr/bin/python3", "/usr/bin/orca",
            "--user-prefs", str(folder), "--debug-file", str(self.log),
        )

        def has_spoken() -> bool:
            assert process.poll() is None, "Orca ended. It does so if another Orca is running."
            return bool(self.utterances())

        wait_for(has_spoken, "Orca to start")
        self.wait_silence()

    def forget(self) -> int:
        """Returns this moment, for `utterances`."""
        self._read = self.log.stat().st_size
        return self._read

    def _since(self, moment: Optional[int]) -> str:
        with self.log.open("rb") as log:
            log.seek(self._read if moment is None else moment)
            return log.read().decode(errors="replace")

    def braille(self) -> str:
        """What a display has last been given since `forget`."""
        return "".join(BRAILLE.findall(self._since(None))[-1:])

    def utterances(self, moment: Optional[int] = None) -> list[Utterance]:
        """What Orca has said since that moment, or since `forget`."""
        said: list[Utterance] = []
        for entry in LOG_ENTRY.finditer(self._since(moment)):
            if entry["text"] is None:
                said = [Utterance(text, True) for text, _ in said]
            else:
                said.append(Utterance(" ".join(entry["text"].split()), False))
        return said

    def wait_silence(self) -> list[Utterance]:
        while True:
            said = self.utterances()
            time.sleep(SILENCE)
            if self.utterances() == said:
                return said
