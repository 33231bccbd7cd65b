"""The menu that picks the rules."""

from boards import FIELD, OPENED, read_save, run_json, says
from harness import save_text, wait_equal, wait_for


def pressed(game):
    """The choices that the open menu shows as taken."""
    toggles = game.find("Difficulty").children()
    return [toggle.name for toggle in toggles if toggle.states & {"pressed", "checked"}]


def test_a_difficulty_is_chosen_dealt_saved_and_remembered(game):
    game.launch()
    game.key("ctrl+b")
    switch = game.find("No Guessing", "check box")
    assert not game.shows("Hard")
    switch.activate()
    wait_equal(lambda: pressed(game), ["Any"])
    game.key(*["Tab"] * 8)
    for _ in range(2):
        game.key("space")
        game.find("Beginner, no guessing (Hard)")
        wait_equal(lambda: pressed(game), ["Hard"])
    game.key("Escape")
    game.click(5, 5)
    wait_equal(lambda: game.cell(5, 5), "Empty")
    game.save(game.home / "hard.minesweeper")
    assert run_json(game, "info", game.home / "hard.minesweeper")["difficulty"] == "hard"
    assert read_save(game.settings_file)["difficulty"] == "hard"


def test_the_menu_shows_the_rules_of_a_loaded_game(game):
    game.launch("--difficulty", "evil")
    game.key("ctrl+b")
    wait_equal(lambda: pressed(game), ["Evil"])
    game.key("Escape")
    path = game.home / "easy.minesweeper"
    path.write_text(save_text(FIELD, OPENED) + 'difficulty = "easy"\n')
    game.load(path)
    game.wait_board(OPENED)
    game.key("ctrl+b")
    wait_equal(lambda: pressed(game), ["Easy"])
    wait_for(lambda: game.shows(game.find("Custom…", "push button").description
                                + ", no guessing (Easy)"), "the title")


def test_a_difficulty_that_cannot_be_met_gets_a_message(game):
    game.launch("--board", "4x4/1", "--difficulty", "evil")
    game.click(1, 1)
    says(game, "came out as Evil")
