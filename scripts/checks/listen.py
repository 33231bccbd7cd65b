"""Presses the keys on each line of input, and prints what Orca says. See scripts/check-orca."""

import contextlib
import sys
import tempfile
from pathlib import Path

from harness import Desktop, Game, wait_for
from harness.orca import Orca

SPEECH_TIMEOUT = 5


def report(orca: Orca, key: str) -> None:
    with contextlib.suppress(AssertionError):
        wait_for(lambda: [text for text, _ in orca.utterances() if text != key],
                 timeout=SPEECH_TIMEOUT)
    said = (text + " (cut off)" * cut_off for text, cut_off in orca.wait_silence())
    print(f"{key}: " + " | ".join(said), flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, Desktop() as desktop:
        orca = Orca(desktop)
        with Game(desktop, Path(scratch, "home")) as game:
            orca.forget()
            game.launch_unread(*sys.argv[1:])
            report(orca, "launch")
            for key in (key for line in sys.stdin for key in line.split()):
                if key == "braille":
                    print(f"braille: {orca.braille()}", flush=True)
                    continue
                if key == "relaunch":
                    game.quit()
                    orca.wait_silence()
                    orca.forget()
                    game.launch_unread()
                else:
                    orca.forget()
                    game.key(key)
                report(orca, key)


if __name__ == "__main__":
    main()
