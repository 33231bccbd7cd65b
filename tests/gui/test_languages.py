"""The game in each language's own locale: its words, and its numbers."""

import re

import pytest

from boards import FIELD, OPENED, read_save, run_json, says
from harness import save_text, wait_equal

# New Game, the covered cell in row 4 and column 5, and a line of `info`.
WORDS = {
    "de_DE": ("Neues Spiel", "Verdeckt, Zeile 4, Spalte 5", "Spielfeld: 5 × 4, 3 Minen"),
    "es_ES": ("Partida nueva", "Tapada, fila 4, columna 5", "Tablero: 5 × 4, 3 minas"),
    "fr_FR": ("Nouvelle partie", "Couverte, ligne 4, colonne 5", "Grille\u00a0: 5 × 4, 3 mines"),
    "zh_CN": ("新游戏", "未翻开，第 4 行，第 5 列", "雷区：5 × 4，3 颗雷"),
}


def write_game(game):
    """`launch_with` would wait for the cells' English names."""
    path = game.home / "given.minesweeper"
    path.write_text(save_text(FIELD, OPENED, elapsed_ms=12_480))
    return path


@pytest.mark.parametrize("name", WORDS)
def test_the_window_and_a_subcommand_follow_the_locale(game, use_locale, name):
    new_game, cell, board = WORDS[name]
    use_locale(name)
    path = write_game(game)
    assert board in game.run("info", path).stdout.splitlines()
    game.launch(path)
    wait_equal(game.size, (5, 4))
    wait_equal(lambda: game.cell_node(4, 5).name, cell)
    assert game.button(new_game).sensitive


@pytest.mark.parametrize("name, languages, word", [
    ("en_US", "en_US:de", "Board"), ("de_DE", "pt_BR:en_GB.UTF-8:fr", "Board"),
    ("en_US", "pt:fr_CA:en", "Grille"), ("zh_SG", "", "雷区"), ("en_US", "zh_Hans:en", "雷区"),
])
def test_the_first_language_that_the_game_speaks_is_taken(game, use_locale, name, languages, word):
    use_locale(name)
    lines = game.run("info", write_game(game), LANGUAGE=languages).stdout.splitlines()
    assert any(line.startswith(word) for line in lines), lines


def test_a_german_result_has_a_decimal_comma_and_its_save_has_none(game, use_locale):
    use_locale("de_DE")
    # German numbers among English words, which the harness needs for the file chooser.
    game.environment["LANGUAGE"] = "en"
    game.launch_with(FIELD, OPENED, elapsed_ms=12_480)
    game.click(1, 5)
    says(game, "You Hit a Mine")
    game.click_on(game.button("Figures"))
    shown = game.find(re.compile(r"^\d+,\d{3} s$"), "label").name

    path = game.home / "lost.minesweeper"
    game.save(path)
    elapsed_ms = read_save(path)["elapsed_ms"]
    assert shown == f"{elapsed_ms // 1000},{elapsed_ms % 1000:03} s"
    assert f"Lost after {shown}" in game.run("info", path).stdout
    elsewhere = game.run("info", path, LANG="C.UTF-8").stdout
    assert f"Lost after {shown.replace(',', '.')}" in elsewhere


def test_saves_and_the_numbers_in_json_are_the_same_in_german(game, use_locale):
    def written(name):
        assert game.run("convert", path, name).returncode == 0
        return (game.home / name).read_bytes()

    path = write_game(game)
    english = written("english.minesweeper")
    use_locale("de_DE")
    assert "Läuft seit 12,480 s" in game.run("info", path).stdout
    assert written("german.minesweeper") == english

    (game.home / "even").write_text(save_text(["*.."], [".1."]))
    assert run_json(game, "analyze", "even")["probability"] == [[0.5, None, 0.5]]
