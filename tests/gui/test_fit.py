"""No word is cut in any state, on a phone or a small screen, in any language or with large text.

The game itself logs what it shows and cuts (src/ui/layout/report.rs), so one launch walks them all.
"""

import re
from pathlib import Path

import polib
import pytest

from boards import FIELD
from harness import save_text, wait_equal, wait_for
from harness.history import INTERMEDIATE, career, write_history

CATALOGUES = Path(__file__).resolve().parents[2] / "data/po"
LANGUAGES = re.sub("#.*", "", (CATALOGUES / "LINGUAS").read_text()).split()
# Without a compositor, GTK takes 5 pixels on each side for a border.
SIZES, BORDER = [(360, 640), (800, 600)], 10
REPORT = re.compile(r"width (\d+); shown (.*); cut \|(.*)\|$", re.MULTILINE)
# As large as Expert, with the small field in its corner.
WIDE = [row.ljust(30, "*") for row in FIELD + [""] * 12]
each_text = pytest.mark.parametrize("language, points", [
    ("de", 11), *((language, 16.5) for language in ["en", *LANGUAGES]),
])


class Walk:
    def __init__(self, game, language):
        self.game, self.window, self.sizes = game, game.window, list(SIZES)
        path = CATALOGUES / f"{language}.po"
        entries = polib.pofile(str(path)).translated_entries() if path.exists() else []
        self.words = {entry.msgid: entry.msgstr for entry in entries}

    def open(self, layout, cells=None):
        path = self.game.home / "given.minesweeper"
        path.write_text(save_text(layout, cells))
        self.game.run(path)

    def enter(self, title, key):
        """Goes on in another window, and closes the last."""
        if self.window != self.game.window:
            self.game.key("ctrl+w")
            wait_equal(self.game.screen.focused, self.game.window)
        self.game.key(key)
        dialog = self.game.dialog(self.words.get(title, title))
        self.window = self.game.screen.focused()
        return dialog

    def turn_to(self, window, page):
        name = self.words.get(page, page).replace("_", "")
        wait_for(lambda: window.find(name, "page tab")).activate()

    def report(self, width, height):
        """The last frame's width, texts and cut texts. It asks for this size, until it has it."""
        size = width + BORDER, height + BORDER
        # A new board gives the window a size of its own.
        if self.game.screen.box(self.window)[2:] != size:
            self.game.screen.resize(self.window, *size)
        found, shown, cut = (REPORT.findall(self.game.output()) or [(0, "", "")])[-1]
        return int(found), shown, cut

    def see(self, text, *keys):
        """Presses the keys, and expects the text, with nothing cut, at both sizes."""
        def seen():
            width, shown, cut = self.report(*size)
            return width, text if re.search(pattern, shown) else shown, cut

        pattern = re.sub(r"\\{\w+\\}", r"\\d+", re.escape(self.words.get(text, text)))
        if keys:
            self.game.key(*keys)
        for size in self.sizes:
            wait_equal(seen, (size[0], text, ""))
        self.sizes.reverse()


def launch(game, language, points, reader="none", **settings):
    game.environment.update(LANGUAGE=language, G_MESSAGES_DEBUG="layout", GTK_A11Y=reader)
    game.gtk_settings(font_name=f"Cantarell {points}", enable_animations=0,
                      decoration_layout=":minimize,maximize,close")
    game.settings(board="intermediate", **settings)
    (game.launch_unread if reader == "none" else game.launch)()
    return Walk(game, language)


def test_a_word_that_is_cut_is_reported(game):
    walk, word = launch(game, "en", 11), "long" * 30
    game.run(word)
    wait_for(lambda: word[:12] in walk.report(*SIZES[0])[2], "a cut word")


@each_text
def test_no_word_is_cut_in_any_state(game, use_locale, language, points):
    use_locale("en_US")
    walk = launch(game, language, points, no_guess=True, difficulty="medium", guesses="strict")
    walk.see("Welcome")
    walk.see("Evil", "ctrl+b")
    game.key("Escape")
    walk.open(WIDE)
    walk.see("The mines are already placed, so the first cell may not be safe.")
    walk.see("{number} of {total}", "space", "h")
    walk.see("Covered cells show their chance of a mine, in percent.", "Escape", "o")
    walk.see("Paused", "o", "p")
    walk.see("Why?", "p", "ctrl+Home", *["Right"] * 4, "space")
    walk.see("{number} of {total}", "w")
    walk.see("Play style", "w", "d")
    walk.see("Before Move {number}", "d", "r")
    walk.see("Restore", "Escape", "ctrl+z", "ctrl+Home", "Down", "Down", "f", "ctrl+n")
    walk.open(["*..*..*"], [".1....."])
    walk.see("Practice")
    walk.see("Time to Guess", "h")
    walk.see("Board copied. It holds the mines, but no moves.", "ctrl+c")
    walk.open(["...", "...", "..*"])
    walk.see("Restore")
    walk.see("You Won", "ctrl+Home", "space")
    walk.see("Play style", "d")
    walk.see("Every move was proven safe.", "d", "r")
    walk.see("The first click opens the marked cell.", "ctrl+shift+r")
    walk.see("3BV over time", "space")
    walk.see("Learn by Playing", "ctrl+l")
    walk.see("Step {number} of {total}", "Return")
    walk.see("Continue", "space")
    walk.see("Find Your Rating", "Escape")
    walk.see("Puzzle {number} of {total}", "alt+d", "Return")
    walk.see("{solved} of {total} Solved", "h", "Escape")


@each_text
def test_no_word_is_cut_in_the_other_windows(game, use_locale, language, points):
    use_locale("en_US")
    write_history(game, career(30, INTERMEDIATE))
    walk = launch(game, language, points, reader="atspi", sound="cues")
    walk.enter("How to Play", "F1")
    walk.see("Learn by Playing")
    walk.enter("Keyboard Shortcuts", "ctrl+question")
    walk.see("Flag the Cell")
    statistics = walk.enter("Statistics", "ctrl+i")
    walk.see("Best Times")
    walk.see("Records", "alt+r")
    view = walk.words.get("View", "View")
    game.click_on(game.find(re.compile(rf"^{view}\W")))
    wait_for(game.screen.menus, "the list")
    walk.see("Average", "Down", "Return")
    walk.turn_to(statistics, "_Games")
    walk.see("Newest First")
    walk.see("All kinds", "ctrl+f")
    preferences = walk.enter("Preferences", "ctrl+comma")
    # As wide as it opens, with the tabs in the header.
    walk.sizes.append((670, 600))
    for page, text in [
        ("Playing", "Question Marks"), ("Appearance", "From the Bottom Up"),
        ("Sound", "Effects and Cues"), ("Keys", "Reset All Keys"),
    ]:
        walk.turn_to(preferences, page)
        walk.see(text)
