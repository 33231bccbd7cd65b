"""No-guess boards, hints, odds and the verdict on a loss."""

from boards import FIELD, OPENED, read_save, resume_file, says
from harness import Listener, wait_equal, wait_for


def test_hints_alone_clear_a_no_guess_board(game):
    game.launch("--no-guess")
    game.click(5, 5)
    wait_equal(lambda: game.cell(5, 5), "Empty")
    with Listener() as listener:
        while not game.shows("You Won"):
            before = game.board()
            wait_for(lambda: game.key("h") or game.board() != before, "the hinted move")
        assert listener.speech() and not [text for text in listener.speech() if "guess" in text]
    says(game, "Practice game (helped)")
    game.restart()
    game.find("Board: Beginner, no guessing")


def test_an_impossible_density_is_refused_and_never_dealt(game):
    game.launch("--board", "30x16/400", "--no-guess")
    game.click(8, 15)
    says(game, "Too many mines")
    assert set("".join(game.board())) == {"."}


def test_a_slow_deal_can_be_cancelled(game):
    game.launch("--board", "100x100/4500", "--no-guess")
    game.key("space", "Escape")
    says(game, "Open any cell")
    assert game.cell(1, 1) == "Covered"


def test_a_hint_is_read_back_and_forth_then_played_and_marks_the_game(game):
    game.launch_with(FIELD, OPENED)
    game.key("Down", "h")
    says(game, "How many mines does it touch already?")
    assert game.cell_node(3, 1).description == "Proven mine"
    assert not game.button("Back").sensitive
    finger = game.box(game.button("Next")).centre
    with Listener() as listener:
        game.key("h")
        says(game, "So its other cells are safe")
        wait_for(lambda: any("Safe: row 4, columns 1" in text for text in listener.speech()))
    game.key("shift+h")
    says(game, "1 of 2")
    for label in ["Open Them", "Next Hint"]:
        assert game.board() == OPENED
        game.screen.click(*finger)
        assert game.box(game.button(label)).centre == finger
    game.wait_board(["0001.", "1101.", "F111.", "111.."])
    game.quit()
    assert "helped" in str(read_save(resume_file(game)))


def test_a_guess_is_said_at_the_first_press(game):
    game.launch_with(["*..*..*"], [".1....."])
    game.key("h")
    says(game, "No cell can be proven safe")


def test_odds_follow_play(game):
    game.launch_with(["*...", "...."], [".1..", "...."])
    game.key("o")
    wait_equal(lambda: game.cell_node(2, 2).description, "20% chance of a mine")
    game.click(2, 1)
    wait_equal(lambda: game.cell_node(2, 2).description, "50% chance of a mine")
    game.key("o")
    assert game.cell_node(2, 2).description == ""
