"""Races against a replay, and challenges that go through the clipboard."""

import re
import textwrap

import pytest

from boards import says
from harness import Game, save_text, wait_equal, wait_for
from harness.history import INTERMEDIATE
from harness.replays import write_replays

FIELD = ["..*.*.", "......"]
SAFE = [(2, 1), (2, 3), (1, 4), (2, 4), (2, 5), (1, 6), (2, 6)]
NAME = "<b>Zoë</b> & {time}"


def open_replay(game, step_ms, name=NAME):
    """Of a win that solves one part of the 3BV at each step."""
    moves = " ".join(f"{n * step_ms}o{row},{column}" for n, (row, column) in enumerate(SAFE))
    text = save_text(FIELD, ["01.2.1", "011211"], elapsed_ms=6 * step_ms)
    (game.home / "won.minesweeper").write_text(f'{text}moves = "{moves}"\nplayer = "{name}"\n')
    game.run("convert", "won.minesweeper", "won.evf").check_returncode()
    game.launch("won.evf")
    game.find("Timeline")


def lead(game, words):
    game.find(f"Race, in 3BV: {words}")


def copy_challenge(game):
    game.key("ctrl+shift+c")
    game.wait_message("Challenge copied")
    return wait_for(game.desktop.clipboard)


def test_a_replay_tells_whose_it_is_and_is_raced_from_the_same_start(game):
    open_replay(game, 100_000)
    says(game, f"{NAME} won in 10:00.000.")
    game.click_on(game.button("Race"))
    lead(game, "Even")
    game.find(NAME, "label")
    game.click(1, 3)
    game.wait_board(["01....", "01...."])
    game.click_all(SAFE[1:3])
    lead(game, "2 ahead")
    game.click_all(SAFE[3:])
    says(game, "Race Won")
    game.find(re.compile("^You were 9:.* faster$"), "label")
    game.find("10:00.000", "label")
    assert "ahead" in game.find("3BV over time", "image").description
    game.click_on(game.button("Rematch"))
    lead(game, "Even")
    game.key("ctrl+n")
    wait_equal(lambda: game.root.find(re.compile("^Race, in")), None)


def test_the_rival_runs_on_and_a_race_comes_back_after_closing(game):
    open_replay(game, 100)
    game.key("ctrl+shift+r")
    lead(game, "Even")
    game.key("space")
    lead(game, "6 behind")
    game.click(*SAFE[1])
    lead(game, "5 behind")
    game.quit()
    game.launch()
    game.click_on(game.button("Resume"))
    lead(game, "5 behind")
    game.click(1, 3)
    says(game, "You Hit a Mine")
    says(game, "Race Lost")
    game.find("2 of 7", "label")
    game.key("r")
    game.find("Timeline")


def test_a_challenge_reaches_another_home_through_a_quoted_mail(game, tmp_path):
    game.settings(name="Ann & <i>Bo")
    game.launch_with(FIELD)
    game.click_all(SAFE)
    says(game, "You Won")
    challenge = copy_challenge(game)
    assert challenge.startswith("Minesweeper challenge: 6 × 2, 2 mines. Ann & <i>Bo won in ")
    game.quit()
    quoted = "".join(f"> {line}\r\n" for line in textwrap.wrap(challenge, 30))
    with Game(game.desktop, tmp_path / "friend") as friend:
        friend.launch()
        friend.desktop.set_clipboard(f"Try this one. {quoted}Good luck!".replace("\r", ""))
        friend.key("ctrl+v")
        says(friend, "Ann & <i>Bo won in ")
        friend.click(1, 5)
        friend.wait_board(["01....", "01...."])


@pytest.mark.parametrize("damage, words", [
    (lambda text: text[:-9], "it is cut short"),
    (lambda text: text[:-9] + " and so on, and so on", "letters are missing or changed"),
    (lambda text: text.replace("MSRACE1AA", "MSRACE1zz"), "limit of 3000 letters"),
], ids=["cut", "changed", "oversized"])
def test_a_damaged_challenge_gets_its_message_and_changes_nothing(game, damage, words):
    open_replay(game, 100, "Kamil")
    game.desktop.set_clipboard(damage(copy_challenge(game)))
    game.key("ctrl+v")
    game.wait_message("Could not paste (Challenge)", words)
    game.find("Timeline")


def test_a_game_of_the_list_is_raced(game):
    write_replays(game.home / "replays", 1, INTERMEDIATE)
    game.run("import", "replays").check_returncode()
    game.launch("--board", "intermediate")
    game.key("ctrl+i")
    window = game.dialog("Statistics")
    game.key("alt+g")
    game.click_on(wait_for(lambda: window.find("More Actions")))
    wait_for(game.screen.menus, "the menu")
    game.key("a")
    lead(game, "Even")
