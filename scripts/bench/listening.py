#!/usr/bin/python3
"""Wins Easy boards in the real window from Orca's words alone, and counts presses and words.

The player remembers nothing: each key follows from what the one before made Orca say.
Its echo of the key is not counted.
Needs `scripts/install-packages test orca`. The counts are the same for any build and machine.
"""

import argparse
import re
import statistics
import tempfile
from pathlib import Path

from harness import Desktop, Game, wait_for
from harness.orca import Orca

# The first of these that Orca says after a key decides the next.
ANSWERS = {
    "k": [
        (r"needs all", "f"), (r"needs none", "space"), (r"needs \d", "k"),
        # On an Easy board, cells that no number touches are left only when all mines are flagged.
        (r"No unfinished number", "space"),
    ],
    "f": [(r"Flagged \d", "k")],
    "space": [(r"You Won", ""), (r"Opened \d", "k")],
}
MOST_PRESSES = 2000


def count_words(text: str) -> int:
    return len(text.split())


def play(game: Game, orca: Orca) -> tuple[int, int, int]:
    """The presses, all the words, and the words up to those that decide each next press."""
    start, key, needed = orca.forget(), "space", 0
    for presses in range(1, MOST_PRESSES):
        orca.forget()
        game.key(key)

        def decisions() -> list[tuple[str, str]]:
            said = " ".join(text for text, _ in orca.utterances() if text != key)
            found = ((re.search(rf"{words}( of \d)?", said), then) for words, then in ANSWERS[key])
            return [(said[:match.end()], then) for match, then in found if match]

        heard, key = wait_for(decisions, f"an answer to {key}")[0]
        needed += count_words(heard)
        if not key:
            orca.wait_silence()
            said = (text for text, _ in orca.utterances(start) if text not in ANSWERS)
            return presses, sum(map(count_words, said)), needed
    raise AssertionError("the game was not won")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=["beginner", "intermediate"])
    parser.add_argument("--boards", type=int, default=5, help="of each level")
    options = parser.parse_args()
    print(f"{'':22}{'presses':>9}{'words':>9}{'words to decide':>17}")

    def report(name: str, counts: tuple[float, ...]) -> None:
        print("{:22}{:9.0f}{:9.0f}{:17.0f}".format(name, *counts), flush=True)

    with tempfile.TemporaryDirectory() as scratch, Desktop() as desktop:
        orca = Orca(desktop)
        for level in options.levels:
            games = []
            for seed in range(1, options.boards + 1):
                with Game(desktop, Path(scratch, f"{level}-{seed}")) as game:
                    game.settings(welcomed=True)
                    orca.forget()
                    game.launch(f"--board={level}", "--difficulty=easy", f"--seed={seed}")
                    wait_for(lambda: "New game" in str(orca.utterances()), "the game to be named")
                    orca.wait_silence()
                    games.append(play(game, orca))
                report(f"{level}, seed {seed}", games[-1])
            report(f"{level}, mean", tuple(map(statistics.mean, zip(*games))))


if __name__ == "__main__":
    main()
