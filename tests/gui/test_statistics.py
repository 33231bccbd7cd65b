"""The statistics window, and the history behind it."""

import contextlib
import csv
import re
import sqlite3

import pytest

from boards import begin, clear, games_in_history
from harness import save_text, wait_equal, wait_for
from harness.history import (
    EXPERT, VERSION_1, Stored, career, history_file, stored_outcomes, write_history,
)

LAYOUT = ["*" * 9, "*" + "." * 8] + ["." * 9] * 7
WON = ["." * 9, ".43333332", "110000000"] + ["0" * 9] * 6
SAVE = save_text(LAYOUT, WON, 12_480)
GAMES = [
    Stored("won", 20_000),
    Stored("won", 1_000, practice=1),
    Stored("won", 15_500),
    Stored("forced-guess", 3_000),
    Stored("won", 9_000, no_guess=True),
    Stored("blunder", 4_000),
    Stored("forced-guess", 5_000),
    Stored("needless-guess", 6_000, board=EXPERT),
    Stored("won", 12_480, save=SAVE),
]
BEGINNER_ROWS = [
    "Won in 12.480 s", "Lost after 5.000 s", "Lost after 4.000 s", "Lost after 3.000 s",
    "Won in 15.500 s", "Won in 1.000 s", "Won in 20.000 s",
]
VIEWS = [
    "Summary", "Winning Times", "Speed", "Efficiency", "Record Progression", "Best by 3BV",
    "Losses",
]


class Statistics:
    """The window, opened from the running game."""

    def __init__(self, game):
        self.game = game
        game.key("ctrl+i")
        self.node = game.dialog("Statistics")

    def find(self, name=None, role=None):
        return wait_for(lambda: self.node.find(name, role), f"{role} {name!r}")

    def totals(self):
        table = self.find("Totals")
        return [text for pair in table.children() for text in pair.texts()[:4:2]]

    def best_times(self):
        return [row.name for row in self.find("Best Times", "list").find_all(role="list item")]

    def rows(self):
        return self.find("Games, newest first").children()

    def results(self):
        return [row.name.split(",")[0] for row in self.rows()]

    def focused(self):
        return next((node for node in self.node.walk() if "focused" in node.states), None)

    def tab_to(self, name):
        for _ in range(30):
            if (node := self.focused()) and node.matches(name, None):
                return
            self.game.key("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    def show(self, view):
        """Turns the overview to one of VIEWS."""
        self.tab_to(re.compile("^View: "))
        self.game.key("space")
        wait_for(self.game.screen.menus, "the list")
        self.game.key("Home", *["Down"] * VIEWS.index(view), "Return")
        self.find(f"View: {view}")

    def focus_first_game(self):
        self.game.key("alt+g")
        wait_for(self.rows, "the list of games")
        self.tab_to(re.compile("^(Won|Lost) "))


def opened(game, games=GAMES):
    write_history(game, games)
    game.launch()
    window = Statistics(game)
    wait_for(lambda: window.totals()[0], "the totals")
    return window


@pytest.mark.parametrize("key", ["Escape", "ctrl+w"])
def test_an_empty_history_explains_itself_and_creates_no_file(game, key):
    game.launch()
    Statistics(game).find("No Games Yet", "label")
    game.key(key)
    game.wait_closed("Statistics")
    assert len(game.titles()) == 1
    assert not history_file(game).exists()


def test_the_overview_sums_up_one_board(game):
    window = opened(game)
    assert window.totals() == ["7", "57%", "1", "3"]
    assert window.best_times() == ["12.480 s", "15.500 s", "20.000 s"]
    assert not window.node.find("Today", "label")
    window.show("Losses")
    losses = window.find("Forced Guesses", "list item").parent.children()
    assert [row.texts()[:2] for row in losses] == [
        ["Forced Guesses", "2 · 67%"], ["Needless Guesses", "0 · 0%"], ["Blunders", "1 · 33%"],
    ]
    window.show("Winning Times")
    assert window.find("Winning Times", "image").description == (
        "After 4 wins, the best is 12.480 s."
    )
    window.show("Speed")
    assert window.find("Speed", "image").description == "After 4 wins, the best is 1.60 3BV/s."
    window.show("Efficiency")
    assert window.find("Efficiency", "image").description.endswith("is 67% efficiency.")


def test_no_guess_games_are_a_board_of_their_own(game):
    window = opened(game)
    window.tab_to("Board: Beginner")
    game.key("space")
    window.find("Beginner, no guessing", "label")
    game.key("Down", "Return")
    wait_equal(window.totals, ["1", "100%", "1", "1"])
    assert window.best_times() == ["9.000 s"]


def test_the_list_is_newest_first_and_marks_practice(game):
    window = opened(game)
    window.focus_first_game()
    assert window.results() == BEGINNER_ROWS
    game.key("Tab")
    assert window.focused().role == "page tab"
    marked = [row.name for row in window.rows() if "Practice" in row.texts()]
    assert len(marked) == 1 and re.fullmatch("Won in 1.000 s, .*, Practice: helped", marked[0])


def test_deleted_games_come_back_by_the_message_and_by_key(game):
    window = opened(game)
    window.focus_first_game()
    game.key("Delete")
    wait_equal(window.results, BEGINNER_ROWS[1:])
    # Newer GTK hides the other page from a screen reader.
    game.key("alt+o")
    assert window.best_times() == ["15.500 s", "20.000 s"]
    window.focus_first_game()
    assert len(stored_outcomes(game)) == len(GAMES) - 1
    game.key("Delete")
    wait_equal(lambda: len(stored_outcomes(game)), len(GAMES) - 2)
    game.click_on(wait_for(lambda: window.node.button("Undo"), "the Undo button"))
    wait_equal(window.results, BEGINNER_ROWS[1:])
    game.key("ctrl+z")
    wait_equal(window.results, BEGINNER_ROWS)
    assert stored_outcomes(game) == [stored.outcome for stored in GAMES]


def test_the_last_game_can_be_deleted_from_its_menu_and_brought_back(game):
    window = opened(game, GAMES[:1])
    window.focus_first_game()
    game.key("shift+F10")
    window.find("Delete", "menu item")
    game.key("d")
    window.find("No Games Yet", "label")
    assert stored_outcomes(game) == []
    game.key("ctrl+z")
    wait_equal(lambda: stored_outcomes(game), ["won"])


def test_a_game_is_saved_with_its_extension_and_replaces_a_file_only_if_told_to(game):
    window = opened(game)
    target = game.home / "best <1>.minesweeper"
    target.write_text("precious")
    window.focus_first_game()
    game.key("ctrl+s")
    game.choose_to_save(target.with_suffix(""))
    game.find("Replace File?", "label")
    game.key("Escape")
    game.dialog("Save Game")
    assert target.read_text() == "precious"
    game.choose_to_save(target.with_suffix(""))
    game.button("Replace").activate()
    game.wait_message("Saved", target.name)
    assert '"elapsed_ms":12480' in game.run("info", "--json", target).stdout


def test_a_best_time_can_be_watched_and_the_window_opens_again(game):
    window = opened(game)
    game.click_on(window.find("12.480 s", "list item"))
    game.wait_closed("Statistics")
    game.wait_board(["B" * 9, "B" + WON[1][1:], *WON[2:]])
    wait_equal(Statistics(game).totals, ["7", "57%", "1", "3"])


def test_a_retried_game_is_played_on_the_same_mines_and_added_as_practice(game):
    window = opened(game)
    window.focus_first_game()
    game.key("ctrl+r")
    game.wait_closed("Statistics")
    game.click_all([(2, 2), (2, 1)])
    wait_equal(lambda: [game.cell(2, 2), game.cell(2, 1)], ["4", "Exploded mine"])
    window = Statistics(game)
    wait_equal(window.totals, ["8", "50%", "0", "3"])
    game.key("alt+g")
    assert wait_for(window.rows, "the list of games")[0].name.endswith("Practice: retried")


def test_a_game_that_ends_shows_in_the_open_window(game):
    game.launch_with(LAYOUT)
    window = Statistics(game)
    window.find("No Games Yet", "label")
    game.screen.focus(game.window)
    game.cell_node(9, 9).activate()
    wait_equal(window.totals, ["1", "100%", "1", "1"])
    window.find(re.compile("to set a best time"), "label")
    window.find(re.compile(r"^Today, 1\sof\s1\sgame\swon"))


def test_export_writes_every_board(game):
    opened(game)
    game.key("ctrl+e")
    game.choose_to_save(game.home / "all", "Export History")
    game.wait_message("Exported", "all.csv")
    rows = list(csv.DictReader((game.home / "all.csv").read_text().splitlines()))
    assert [int(row["elapsed_ms"]) for row in rows] == [stored.elapsed_ms for stored in GAMES]
    assert [rows[7][key] for key in ("finished_at", "board", "result", "loss")] == [
        "2025-01-01T12:00:00Z", "expert", "lost", "needless-guess",
    ]


def test_a_damaged_replay_is_reported(game):
    opened(game, [Stored("won", 5_000, save="scribble")]).focus_first_game()
    game.key("Return")
    game.wait_message("The replay of this game is damaged")


def test_a_locked_history_can_be_tried_again(game):
    write_history(game, GAMES)
    with contextlib.closing(sqlite3.connect(history_file(game))) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        game.launch()
        window = Statistics(game)
        window.find(re.compile("Another program has locked the history"))
    game.click_on(game.button("Try Again"))
    wait_equal(window.totals, ["7", "57%", "1", "3"])


def test_a_damaged_history_is_named_and_kept(game):
    write_history(game, [])
    damaged = VERSION_1.read_bytes()[:5000]
    history_file(game).write_bytes(damaged)
    game.launch()
    assert "history.sqlite" in Statistics(game).find(re.compile("file is damaged")).name
    game.quit()
    assert history_file(game).read_bytes() == damaged


def test_a_long_list_builds_only_the_rows_near_the_view(game):
    oldest = Stored("won", 77_777)
    window = opened(game, [oldest, *career(5_000, oldest.board)])
    assert window.totals()[0] == "5001"
    window.focus_first_game()

    def last_result():
        game.key("End")
        return window.results()[-1]

    wait_equal(last_result, "Won in 1:17.777")
    assert len(window.rows()) < 500


def test_large_text_and_a_long_board_name_fit_a_narrow_window(game):
    game.gtk_settings(font_name="Sans 14")
    game.settings(board="100x100/2000")
    window = opened(game, career(30, (100, 100, 2000)))
    game.screen.resize(game.screen.focused(), 360, 540)
    for page in ("alt+o", "alt+g"):
        game.key(page)
        wait_equal(lambda: game.screen.box(game.screen.focused())[2:], (360, 540))
    wait_for(window.rows, "the list of games")
    assert "Gtk-WARNING" not in game.output()


def test_a_best_time_says_whether_its_game_was_unbroken(game):
    game.launch()
    for keys in [(), ("p", "p")]:
        layout = begin(game)
        game.key("Right", *keys)
        clear(game, layout)
    wait_equal(lambda: games_in_history(game) >= 2, True)
    best = Statistics(game).find("Best Times", "list")
    marks = {text.rpartition(" ")[2] for text in best.texts() if "3BV" in text}
    assert marks == {"Unbroken", "Interrupted"}


def test_a_set_of_replays_opens_on_its_last_and_can_be_imported_whole(game):
    game.launch(VERSION_1.with_name("formats") / "two.evfs")
    game.wait_message("The last of 2 games")
    game.button("Import All").activate()
    game.find("1 game imported", "label")
    game.find(re.compile("^1 other file was passed over."), "label")
    assert stored_outcomes(game) == ["won"]
