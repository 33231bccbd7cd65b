"""Fair and Strict guesses, and the verdict on a sealed region."""

import random

from boards import choice, read_save, says
from harness import save_text, wait_equal

# The two cells at the top left are a sealed pair, and the one at the bottom right is safe.
MINES = ["*.*...", "..*...", "......", "......", "......", "....*."]
OPENED = ["...200", "13.200", "011100", "000000", "000111", "0001.."]


def launch(game, mines, cells, guesses):
    path = game.home / "game.minesweeper"
    path.write_text(save_text(mines, cells) + f'guesses = "{guesses}"\n')
    game.launch(path)
    game.wait_board(cells)


def test_the_rule_is_chosen_in_the_menu_and_remembered(game):
    game.launch("--guesses", "strict")
    game.find("Board: Beginner, strict")
    game.key("ctrl+b")
    fair = choice(game, "Fair")
    assert "cannot avoid" in fair.description
    choice(game, "Strict").activate()
    game.find("Board: Beginner, fair")
    wait_equal(lambda: read_save(game.settings_file)["guesses"], "fair")
    assert [node.name for node in fair.parent.children()
            if node.states & {"pressed", "checked"}] == ["Fair"]


def test_a_forced_guess_is_safe_and_the_clicks_after_it_follow(game):
    launch(game, MINES, OPENED, "fair")
    game.click_all([(1, 1), (6, 6)])
    says(game, "You Won")
    says(game, "1 forced guess. The chance to survive it by luck: 50%")


def test_the_player_is_told_when_the_rule_spares_a_guess(game):
    launch(game, MINES, OPENED, "fair")
    game.click(1, 1)
    game.wait_message("the rules made it safe")


def test_the_reason_for_a_needless_guess_starts_from_its_cell(game):
    launch(game, ["*...", "...."], [".1..", "...."], "classic")
    game.click(1, 1)
    says(game, "another cell was safe")
    game.key("w")
    says(game, "did not settle the framed cell")
    assert not game.shows("Lesson: Mine Count")
    game.key("h", "h")
    game.find("Lesson: Mine Count")


def test_a_needless_guess_is_a_mine_under_strict(game):
    launch(game, ["*...", "...."], [".1..", "...."], "strict")
    game.click(2, 1)
    says(game, "Needless guess")
    says(game, "Under Strict, a needless guess is always a mine.")


def test_a_loss_in_a_sealed_pair_is_explained(game):
    launch(game, MINES, OPENED, "classic")
    game.click(1, 1)
    says(game, "Forced guess")
    game.key("w")
    says(game, "a sealed region of 2 cells")


def test_past_the_budget_luck_decides_and_the_player_is_told(game):
    side, dice = 40, random.Random(1)
    is_clue = [[row % 2 == column % 2 == 1 for column in range(side)] for row in range(side)]
    mines = ["".join("*" if not clue and dice.random() < 0.3 else "." for clue in line)
             for line in is_clue]
    mines[0] = ".*." + mines[0][3:]

    def shown(row, column):
        around = "".join(line[column - 1:column + 2] for line in mines[row - 1:row + 2])
        return str(around.count("*")) if is_clue[row][column] and "*" in around else "."

    cells = ["".join(shown(row, column) for column in range(side)) for row in range(side)]
    path = game.home / "mesh.minesweeper"
    path.write_text(save_text(mines, cells) + 'guesses = "strict"\n')
    game.launch(path)
    game.strike("space", "Right", "f")
    game.wait_message("luck decided")
    wait_equal(lambda: [game.cell(1, 1).isdigit(), game.cell(1, 2)], [True, "Flag"])
