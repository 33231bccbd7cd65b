"""What a screen reader is told."""

import re

import pytest

from boards import DENSE, FIELD, FLAGGED, OPENED, cells
from harness import Listener, wait_equal, wait_for

CONTROLS = {"push button", "toggle button", "check box", "slider", "spin button", "combo box"}


def hear(game, keys, words):
    with Listener() as listener:
        game.key(*keys)
        return wait_for(lambda: [text for text in listener.speech() if words in text], words)[0]


def test_a_move_speaks_its_result(game):
    game.launch_with(FIELD)
    hear(game, ["space"], "Opened 11 cells")
    hear(game, ["space"], "Nothing opened: finished")
    hear(game, ["Down", "Down", "f"], "2 flags left")
    game.key("Right", "space", "Page_Down", "End", "space", "Up", "space", "Up")
    hear(game, ["space"], "You Won")


def test_keys_read_the_neighbours_the_gauges_and_find_work(game):
    game.launch_with(FIELD, OPENED)
    hear(game, ["shift+n"], "Right: Empty. Below: 1. Below right: 1.")
    hear(game, ["s"], "3 flags left. Time 0:")
    game.key("j")
    assert game.cells_in_state("focused") == [(1, 4)]


def landing(game):
    """What Orca reads in place of the name of the cell with the focus."""
    (cell,) = game.cells_in_state("focused")
    return " ".join(child.name for child in game.cell_node(*cell).children())


def test_k_finds_each_number_once_and_f_flags_what_one_needs(game):
    game.launch_with(FIELD, OPENED)
    game.key("k")
    wait_equal(lambda: landing(game), "1, needs all, row 2, column 1")
    assert game.cell(2, 1) == "1"
    hear(game, ["n"], "Covered: Below.")
    game.key("k", "k", "k", "k", "k", "k")
    wait_equal(lambda: landing(game), "1, needs 1 of 2, row 1, column 4")
    hear(game, ["f"], "Nothing flagged: needs 1 of 2")
    game.key("k")
    wait_equal(lambda: landing(game), "Nothing new. 1, needs all, row 2, column 1")
    hear(game, ["f"], "Flagged 1")
    game.wait_board(FLAGGED)
    hear(game, ["u"], "Flagged 1, row 3, column 1")
    hear(game, ["ctrl+z"], "Move undone: Flagged 1")


def test_lines_are_read_and_jumps_can_be_retraced(game):
    game.launch_with(FIELD, OPENED)
    hear(game, ["l"], "3 empty, 1, Covered")
    hear(game, ["shift+l"], "Empty, 1, 2 covered")
    hear(game, ["Up"], "Edge")
    for keys, place in [
        (["ctrl+Right", "b"], (1, 4)), (["ctrl+Down"], (4, 4)), (["Home"], (4, 1)),
        (["shift+b"], (1, 4)), (["BackSpace"], (4, 1)), (["BackSpace"], (4, 4)),
    ]:
        game.key(*keys)
        wait_equal(lambda: game.cells_in_state("focused"), [place])


def test_the_keypad_alone_wins_and_starts_again(game):
    game.launch_with(FIELD)
    game.key("KP_Enter", "KP_Add", "KP_0")
    game.wait_board(FLAGGED)
    hear(game, ["KP_2"], "Flag")
    game.key("KP_Decimal", "KP_Decimal", "KP_Enter", "KP_6", *["KP_Decimal", "KP_Enter"] * 2)
    game.key("KP_Decimal", "KP_Decimal", "KP_Enter", "KP_8", "KP_Decimal", "KP_Enter")
    hear(game, ["KP_Decimal", "KP_Enter"], "You Won")
    hear(game, ["KP_Divide"], "New game")


def test_the_keypad_acts_on_a_neighbour_but_leaves_a_chosen_key_its_meaning(game):
    game.settings(key_down="k 2")
    game.launch_with(FIELD, OPENED)
    game.key("k", "Right", "KP_2", "alt+KP_4", "ctrl+KP_1")
    game.wait_board(["0001.", "1101.", "F111.", "1...."])
    assert game.cells_in_state("focused") == [(3, 2)]


def test_a_braille_row_follows_the_cursor_and_the_board(game):
    def focused():
        return [node.name for node in game.grid.children() if "focused" in node.states]

    game.launch_with(FIELD, OPENED)
    game.key("ctrl+shift+b", "Down", "Down")
    wait_equal(focused, ["⣿⠁⠁⠁⠿ Covered, row 3, column 1"])
    game.key("f")
    wait_equal(focused, ["⣭⠁⠁⠁⠿ Flag, row 3, column 1"])
    game.key("p")
    wait_equal(focused, ["Hidden, row 3, column 1"])
    game.key("p", "ctrl+shift+b")
    wait_equal(lambda: game.cells_in_state("focused"), [(3, 1)])


def test_a_resumed_game_keeps_its_cursor_and_tells_nothing_while_paused(game):
    game.launch_with(FIELD)
    game.key("space", "Down", "Right")
    game.restart()
    wait_equal(lambda: landing(game), "Hidden, row 2, column 2")
    for key in ["l", "k", "KP_1", "s"]:
        hear(game, [key], "Paused")
    hear(game, ["space"], "Resumed")
    wait_equal(lambda: landing(game), "1, needs all, row 2, column 2")


def test_the_welcome_leads_to_a_lesson_with_a_tip_for_each_step(game):
    game.launch()
    hear(game, ["t"], "Ctrl+M switches sound on")
    for key, tip in [
        ("shift+F1", "open the first cell"), ("space", "Press K"), ("k", "Press F to flag"),
        ("t", "Press F to flag"), ("f", "A flag changes"),
    ]:
        hear(game, [key], tip)
    game.key("ctrl+n")
    wait_for(lambda: "A flag changes" not in str(game.messages()), "the lesson to end")


def test_a_win_is_said_once_and_a_replay_names_its_steps(game):
    game.launch_with(FIELD, ["0001.", "1101.", ".1111", "111.1"])
    with Listener() as listener:
        game.key("End", "Down", "space", "r")
        game.find("Timeline")
        hear(game, ["Home", "Right"], "Move 1 of 1.\nOpened 1 cell, row 2, column 5")
        assert len([text for text in listener.speech() if "You Won" in text]) == 1
    assert "focused" not in game.find("Timeline").states


def test_the_reveal_does_not_flood_the_speech(game):
    game.launch_with(DENSE)
    game.key("space", "Down", "Down", "Right")
    with Listener() as listener:
        game.key("space")
        wait_for(lambda: cells(game.board(), "*X") == cells(DENSE, "*"), "all the mines")
        assert len([text for text in listener.speech() if "You Hit a Mine" in text]) == 1
        assert len(listener.speech()) < 10


@pytest.mark.parametrize("keys, sign", [
    ([], "New Game"), (["r"], "Timeline"), (["ctrl+b"], "No Guessing"),
    (["ctrl+comma"], "Question Marks"),
])
def test_every_control_has_a_name(game, keys, sign):
    game.launch_with(FIELD, OPENED)
    game.click(1, 5)
    if keys:
        game.key(*keys)
    game.find(sign)
    controls = [node for node in game.root.walk() if node.role in CONTROLS]
    assert len(controls) > 5
    assert [node for node in controls if re.search("^$|Gtk|Adw", node.name)] == []


def test_the_board_menu_leads_from_the_lesson_to_the_players_own_board(game):
    game.launch()
    game.key("shift+F1")
    wait_equal(game.size, (5, 4))
    game.button("Board: 5 × 4, 3 mines")
    game.key("ctrl+b")
    game.find("Fair").activate()
    game.find(re.compile("^Board: Beginner, "))


def test_a_paused_game_says_how_to_go_on_and_one_set_aside_how_to_come_back(game):
    game.launch_with(FIELD)
    game.key("space", "Down", "Down", "f", "p")
    hear(game, ["t"], "Press Space to resume.")
    hear(game, ["F2"], "Ctrl+T restores it.")
