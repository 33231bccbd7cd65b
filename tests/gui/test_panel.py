"""What stands beside the board: the welcome, the time to beat, and the results."""

from boards import FIELD, OPENED, begin, clear, says
from harness import wait_for


def test_the_first_launch_points_the_way_once(game):
    game.launch()
    game.button("No Guessing").activate()
    game.find("Board: Beginner, no guessing")
    game.button("How to Play").activate()
    game.dialog("How to Play")
    game.key("Escape")
    game.wait_closed("How to Play")
    game.restart()
    says(game, "The first one is always safe. Logic alone will clear this board.")
    assert not game.shows("Welcome")


def test_a_record_becomes_the_time_to_beat_until_the_game_is_practice(game):
    game.launch()
    clear(game, begin(game))
    says(game, "Your first record")
    assert game.flags_left() == 0
    game.restart()
    best = says(game, "Best ")
    begin(game)
    assert not game.shows("Practice")
    game.click_on(game.button("Undo"))
    game.find("Practice", "label")
    assert not game.shows(best)


def test_a_loss_keeps_its_reason_and_its_figures_folded(game):
    game.launch_with(FIELD, OPENED)
    game.click(1, 5)
    says(game, "Blunder")
    folded = game.root.texts()
    assert {"3BV", "3BV/s"} <= set(folded) and "Efficiency" not in folded
    game.click_on(game.button("Why?"))
    says(game, "Look at")
    game.click_on(game.button("Figures"))
    for name in ["3BV", "3BV/s", "Clicks", "Efficiency", "Est. time", "ZiNi", "Play style"]:
        assert game.find(name, "label").description


def test_a_hint_warns_of_practice_and_can_be_closed(game):
    game.launch_with(FIELD, OPENED)
    assert "no record" in game.button("Hint").description
    game.key("h")
    game.click_on(game.button("Close the Hint"))
    game.button("Hint")
    assert not game.shows("Close the Hint")


def test_the_buttons_of_a_hint_have_a_limit_in_a_large_window(game):
    game.launch_with(FIELD, OPENED)
    game.resize(1000, 960)
    game.key("h")
    assert game.box(game.button("Back")).width <= 240


def test_the_figures_button_keeps_the_focus_when_it_moves(game):
    game.launch_with(FIELD)
    clear(game, FIELD)
    says(game, "You Won")
    wait_for(lambda: game.key("Tab") or "focused" in game.button("Figures").states, "its focus")
    game.key("space")
    game.find("ZiNi")
    wait_for(lambda: "focused" in game.button("Figures").states, "its focus to stay")
