"""Uses the installed package as a person would. scripts/check-deb runs this."""

import os
import tempfile
from pathlib import Path

from harness import Desktop, Game, save_text, wait_equal

APP_ID = "io.github.a2644375.Minesweeper"
PROMISED = [
    f"icons/hicolor/scalable/apps/{APP_ID}.svg",
    f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
    f"metainfo/{APP_ID}.metainfo.xml",
    "man/man6/minesweeper.6.gz",
    "bash-completion/completions/minesweeper",
    "zsh/vendor-completions/_minesweeper",
    "fish/vendor_completions.d/minesweeper.fish",
]


def start_from_the_menu(game: Game) -> None:
    game.launch_by("gio", "launch", f"/usr/share/applications/{APP_ID}.desktop")
    assert os.readlink(f"/proc/{game.pid}/exe") == "/usr/bin/minesweeper"
    game.click(5, 5)
    wait_equal(lambda: game.cell(5, 5), "Empty")
    game.quit()
    print(f"Started from the menu entry as user {os.getuid()}, and opened a cell.")


def open_a_save_by_its_type(game: Game) -> None:
    cells = ["01F", "011", "00."]
    save = game.home / "my game.minesweeper"
    save.write_text(save_text(["..*", "...", "..."], cells))
    game.launch_by("gio", "open", save)
    game.wait_board(cells)
    game.quit()
    print("Opened a save by its type.")


def speak_each_language(game: Game) -> None:
    english = game.run("--help").stdout
    for catalogue in sorted(Path("/usr/share/locale").glob("*/LC_MESSAGES/minesweeper.mo")):
        language = catalogue.parts[-3]
        assert game.run("--help", LANGUAGE=language).stdout != english, f"no {language}"
        print(f"Speaks {language}.")
    assert not (game.cache / "minesweeper/locale").exists(), "the package's catalogues went unused"


def main() -> None:
    assert os.getuid() != 0, "this must run as an ordinary user"
    for name in PROMISED:
        assert Path("/usr/share", name).is_file(), f"{name} is missing"
    with tempfile.TemporaryDirectory() as scratch, Desktop() as desktop:
        for check in (start_from_the_menu, open_a_save_by_its_type, speak_each_language):
            with Game(desktop, Path(scratch, check.__name__), "minesweeper") as game:
                check(game)


if __name__ == "__main__":
    main()
