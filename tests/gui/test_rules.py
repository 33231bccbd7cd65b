"""The classic game, from the first click to a win and to a loss."""

from boards import FIELD, FLAGGED, OPENED, begin, cells, clear, dealt_layout, run_json, says
from harness import wait_equal, wait_for


def test_a_new_game_is_blank_and_has_no_state(game):
    game.launch()
    game.flag(3, 3)
    game.key("f")
    assert game.board() == ["." * 9] * 9
    assert (game.flags_left(), game.seconds()) == (10, 0)
    assert not game.button("Save Game").sensitive
    game.click(5, 5)
    wait_equal(lambda: game.cell(5, 5), "Empty")
    assert game.button("Save Game").sensitive


def test_a_seed_deals_the_board_that_the_command_line_prints(game):
    game.launch("--board", "expert", "--seed", "7")
    game.click(4, 20)
    dealt = run_json(game, "generate", "--board", "expert", "--seed", "7", "--start", "4,20")
    assert dealt_layout(game) == dealt["layout"]
    wait_for(lambda: game.seconds() >= 1, "the clock to run")


def test_a_win_turns_the_mines_blue_and_leaves_them_closed(game):
    game.launch()
    layout = begin(game)
    clear(game, layout)
    says(game, "You Won")
    wait_equal(lambda: cells(game.board(), "B"), cells(layout, "*"))
    assert game.cells_in_state("pressed") == cells(layout, ".")


def test_a_loss_shows_the_mines_and_crosses_out_wrong_flags(game):
    game.launch_with(FIELD, ["0001.", "1101F", "F111.", "....."])
    game.click(1, 5)
    game.wait_board(["0001X", "1101W", "*111.", "...*."])
    says(game, "You Hit a Mine")


def test_flags_run_out_with_a_notice(game):
    game.launch_with(FIELD, OPENED)
    game.flag(4, 1)
    game.flag(4, 2)
    game.find("1 flag left")
    game.flag(4, 3)
    game.flag(4, 4)
    game.wait_message("No flags left")
    assert (game.board()[3], game.flags_left()) == ("FFF..", 0)


def test_question_marks_are_a_preference(game):
    game.launch_with(FIELD, FLAGGED)
    game.flag(3, 1)
    assert game.cell(3, 1) == "Covered"
    game.quit()
    game.settings(question_marks=True)
    game.launch_with(FIELD, FLAGGED)
    game.flag(3, 1)
    assert game.cell(3, 1) == "Question mark"
    game.flag(3, 1)
    assert game.cell(3, 1) == "Covered"


def test_a_custom_board_names_its_limits_and_is_remembered(game):
    game.launch()
    game.key("ctrl+b")
    game.find("Custom…", "push button").activate()
    dialog = game.dialog("Custom Board")
    width, height, mines = dialog.find_all(role="spin button")
    width.set_text("3")
    says(game, "4 to 100 cells a side")
    assert not dialog.button("Start").sensitive
    width.set_text("5")
    height.set_text("4")
    mines.set_text("12")
    says(game, "1 to 11 mines")
    mines.set_text("11")
    game.key("Return")
    wait_equal(game.size, (5, 4))
    game.restart()
    assert (game.size(), game.flags_left()) == ((5, 4), 11)
