"""The menu that picks the rules."""

from boards import FIELD, OPENED, choice, read_save, run_json, says
from harness import save_text, wait_equal, wait_for


def pressed(game):
    """The choices that the open menu shows as taken."""
    toggles = game.find("Difficulty").children()
    return [toggle.name for toggle in toggles if toggle.states & {"pressed", "checked"}]


def tab_to(game, node):
    wait_for(lambda: "focused" in node.states or game.key("Tab"), f"the focus on {node}")


def test_space_switches_strict_which_goes_with_the_last_two_rules(game):
    def chosen():
        settings = read_save(game.settings_file)
        return settings.get("no_guess", False), settings.get("guesses", "classic")

    game.launch("--guesses", "fair")
    says(game, "A guess that you cannot avoid is safe.")
    game.key("ctrl+b")
    tab_to(game, choice(game, "Strict"))
    game.key("space")
    game.find("Fair · Strict")
    choice(game, "No Guessing").activate()
    wait_equal(chosen, (True, "strict"))
    says(game, "Logic alone will clear this board. A needless guess is always a mine.")
    game.key("space")
    wait_equal(chosen, (True, "classic"))


def test_a_difficulty_is_chosen_dealt_saved_and_remembered(game):
    game.launch()
    game.key("ctrl+b")
    rule = choice(game, "No Guessing")
    assert not game.shows("Hard") and not game.shows("Strict")
    rule.activate()
    wait_equal(lambda: pressed(game), ["Any"])
    tab_to(game, choice(game, "Hard"))
    for _ in range(2):
        game.key("space")
        game.find("No Guessing · Hard")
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
    game.find("Board: 5 × 4, 3 mines, no guessing (Easy)")


def test_a_difficulty_that_cannot_be_met_gets_a_message(game):
    game.launch("--board", "4x4/1", "--difficulty", "evil")
    game.click(1, 1)
    says(game, "came out as Evil")
