"""What stands beside the board: the welcome, the time to beat, and the results."""

import re

from boards import DENSE, FIELD, OPENED, begin, clear, says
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


def test_the_figures_button_keeps_its_place_when_it_is_pressed(game):
    game.launch_with(FIELD)
    clear(game, FIELD)
    says(game, "You Won")
    place = game.box(game.button("Figures"))
    game.click_on(game.button("Figures"))
    game.box(game.find("ZiNi"))
    assert game.box(game.button("Figures")) == place


def test_a_win_keeps_its_time_in_view_above_all_its_figures_on_a_phone(game):
    game.gtk_settings(font_name="Cantarell 11")
    game.launch("--board", "intermediate", "--no-guess")
    clear(game, begin(game))
    game.resize(360, 640)
    says(game, "Your first record")
    game.key("d")
    exact_time = re.compile(r"^[\d:]+\.\d{3}( s)?$")
    parts = [game.find(name, "label") for name in ("You Won", exact_time, "STNB")]
    game.wait_at_rest()
    title, time, last, retry = map(game.box, [*parts, game.button("Retry")])
    assert title.y + title.height - 2 <= time.y and last.y + last.height <= retry.y


def test_the_figures_button_keeps_the_focus_when_the_panel_goes_under_the_board(game):
    game.launch_with(FIELD, OPENED)
    game.click(1, 5)
    verdict = game.find(says(game, "Blunder"))
    wait_for(lambda: game.key("Tab") or "focused" in game.button("Figures").states, "its focus")
    game.resize(370, 650)
    wait_for(lambda: game.box(game.button("Figures")).y < game.box(verdict).y, "it to move")
    wait_for(lambda: "focused" in game.button("Figures").states, "its focus to stay")


def test_a_reason_comes_back_into_view_when_its_room_shrinks(game):
    def is_in_view():
        box = game.box(line)
        return box.y + box.height <= game.box(game.button("Play from Here")).y

    game.launch_with(DENSE)
    game.click_all([(1, 1), (3, 2)])
    game.click_on(game.button("Review"))
    line = game.find(re.compile(r"^1 of \d+$")).parent.parent.parent
    game.resize(370, 650)
    wait_for(is_in_view, "the proof")


def test_arrows_are_mirrored_in_a_right_to_left_language(game):
    def arrows(**environment):
        game.environment.update(environment)
        game.launch_with(FIELD, OPENED)
        game.click(1, 5)
        game.click_on(game.button("Review"))
        names = "Back to the Game", "Next Line of a Proof"
        boxes = [game.box(game.button(name)) for name in names]
        game.move_to(0, 0)
        found = [wait_for(lambda: points_to(game.screen.picture(box))) for box in boxes]
        game.quit()
        return found

    assert arrows() == ["left", "right"]
    assert arrows(GTK_DEBUG="invert-text-dir") == ["right", "left"]


def points_to(picture):
    """The side on which the middle of a dark chevron lies."""
    ink = picture.convert("L").point(lambda grey: 255 * (grey < 128))
    if not ink.getbbox():
        return None
    ink = ink.crop(ink.getbbox())
    tip = ink.crop((0, ink.height // 2, ink.width, ink.height // 2 + 1)).getbbox()
    return tip and ("left" if tip[0] < ink.width - tip[2] else "right")
