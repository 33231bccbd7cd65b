"""scripts/translations on a small project of its own, and each built-in language in the game."""

import re
import subprocess
from pathlib import Path

import polib
import pytest

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = re.sub("#.*", "", (ROOT / "data/po/LINGUAS").read_text()).split()
SOURCE = r"""
fn words<'a>(file: &'a str) {
    // tr!("Only a comment")
    tr!(
        "Saved \"{file}\"\u{2026}", file = file);
    trn!("{n} mine", "{n} mines", 2);
}
"""
TEMPLATE = """<interface><object class="GtkLabel">
<property name="label" translatable="yes">&lt;b&gt;Paused&lt;/b&gt;</property>
</object></interface>"""
CATALOGUE = r"""
msgid ""
msgstr ""
"Last-Translator: model-translated\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "Saved \"{file}\"…"
msgstr "{file} gespeichert"

msgid "{n} mine"
msgid_plural "{n} mines"
msgstr[0] "Eine Mine"
msgstr[1] "{n} Minen"

msgid "<b>Paused</b>"
msgstr "<b>Pause</b>"
"""


def check(root, catalogue):
    for name, text in {
        "src/lib.rs": SOURCE, "resources/window.ui": TEMPLATE,
        "data/po/LINGUAS": "de\n", "data/po/de.po": catalogue,
    }.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    command = [ROOT / "scripts/translations", "check", "--root", root]
    return subprocess.run(command, capture_output=True, text=True)


def test_a_complete_catalogue_passes(tmp_path):
    result = check(tmp_path, CATALOGUE)
    assert (result.returncode, result.stdout) == (0, "3 texts, 1 catalogues, 0 faults\n")


@pytest.mark.parametrize("good, bad, fault", [
    ("{file} gespeichert", "", "is not translated"),
    ('msgid "Saved', '#, fuzzy\nmsgid "Saved', "is not translated"),
    ('msgid "<b>Paused', 'msgid "<b>Stopped', "is not translated"),
    ("{file} gespeichert", "{Datei} gespeichert", "placeholders"),
    ("{n} Minen", "Minen", "placeholders"),
    ('msgstr[1] "{n} Minen"', "", "plural"),
    ("<b>Pause</b>", "<b>Pause", "markup"),
    ("model-translated", "", "Last-Translator"),
])
def test_a_faulty_catalogue_fails(tmp_path, good, bad, fault):
    result = check(tmp_path, CATALOGUE.replace(good, bad))
    assert result.returncode == 1
    assert fault in result.stderr


def test_english_unpacks_nothing(game):
    assert "Clear the board" in game.run("--help").stdout
    assert not list(game.cache.iterdir())


@pytest.mark.parametrize("language", ["en", *LANGUAGES])
def test_the_terminal_the_window_and_the_menu_speak_the_language(game, use_locale, language):
    def said(text):
        if language == "en":
            return text
        return polib.pofile(str(ROOT / f"data/po/{language}.po")).find(text).msgstr

    # From glibc 2.39, the C.UTF-8 locale ignores LANGUAGE.
    use_locale("en_US")
    game.environment["LANGUAGE"] = language
    summary = said("Clear the board without opening a mine")
    assert summary in game.run("--help").stdout
    game.run("install-desktop")
    for pattern in ("applications/*.desktop", "metainfo/*.xml"):
        assert summary in next(game.data.glob(pattern)).read_text()
    game.launch()
    game.button(said("Load Game"))
