"""Records, abandoned games, sorting and filtering, and importing, in the statistics window."""

import re
import shutil

from harness import wait_equal, wait_for
from harness.history import BEGINNER, VERSION_1, Stored, history_file, stored_outcomes
from harness.replays import write_replays
from test_statistics import LAYOUT, Statistics, opened


def import_folder(game, folder):
    game.key("ctrl+o")
    game.dialog("Import Replays")
    game.key("alt+f")
    game.choose_to_open(folder, "Choose a Folder of Replays")


def test_an_abandoned_game_ends_a_streak_until_it_is_restored_and_won(game):
    game.launch_with(LAYOUT)
    game.click_all([(2, 2), (2, 3)])
    game.key("ctrl+n")
    restore = game.button("Restore")
    wait_for(lambda: history_file(game).exists(), "the history")
    window = Statistics(game)
    wait_equal(window.totals, ["1", "0%", "0", "0"])
    game.key("alt+g")
    assert re.fullmatch("Abandoned after [^·]*", wait_for(window.rows, "the list")[0].name)
    game.screen.focus(game.window)
    restore.activate()
    wait_equal(lambda: game.cell(2, 2), "4")
    game.cell_node(9, 9).activate()
    wait_equal(lambda: stored_outcomes(game), ["won"])


def test_the_other_records_show_on_request_also_for_the_games_of_release_1(game):
    history_file(game).parent.mkdir()
    shutil.copyfile(VERSION_1, history_file(game))
    game.launch()
    window = Statistics(game)
    window.tab_to(re.compile("^Board: "))
    game.key("space", "Down", "Return")
    wait_equal(window.best_times, ["4.800 s"])
    assert not window.node.find(re.compile("(?i)efficiency|no flags"))
    game.key("alt+r")
    window.tab_to("Time: 4.800 s")
    window.find(re.compile(r"^Efficiency, no flags: \d+%"))
    game.key("Right", "space")
    wait_for(lambda: window.find("3BV/s", "list").find(re.compile(" 3BV/s$")), "the best speed")


def test_the_list_is_sorted_and_filtered_by_keyboard(game):
    window = opened(game)
    game.key("alt+g")
    window.tab_to("Order: Newest First")
    game.key("space", "Down", "Down", "Return")

    def times():
        rows = window.find("Games: Shortest Time").children()
        return [row.name.split()[2] for row in rows]

    wait_equal(times, ["1.000", "12.480", "15.500", "20.000", "3.000", "4.000", "5.000"])
    game.key("ctrl+f")
    window.tab_to("3BV/s, at least")
    game.type("1,6")
    window.find("5 of 7 games", "label")
    wait_equal(times, ["1.000", "12.480", "3.000", "4.000", "5.000"])
    window.tab_to("3BV/s, at most")
    game.type("1")
    window.find("No Games Match", "label")
    game.key("alt+c")
    window.find("7 games", "label")


def test_a_folder_is_imported_apart_from_the_records_and_taken_back(game):
    folder = write_replays(game.home / "replays", 6, BEGINNER)
    (folder / "<b>cut.avf").write_bytes(bytes(3))
    window = opened(game, [Stored("won", 99_000)])
    import_folder(game, folder)
    game.find("6 games imported", "label")
    assert "“replays/<b>cut.avf”" in game.find("Files that were not imported").text
    wait_equal(lambda: len(window.find("Imported Best Times", "list").children()), 5)
    assert (window.totals()[0], window.best_times()) == ("1", ["1:39.000"])
    game.button("Take Back…").activate()
    game.find("Take Back This Import?", "label")
    game.key("alt+t")
    game.find("Import taken back", "label")
    assert stored_outcomes(game) == ["won"]
    wait_for(lambda: not window.node.find("Imported Best Times"), "the imported times to go")


def test_an_import_is_cancelled_by_escape_and_keeps_what_it_has_added(game):
    folder = write_replays(game.home / "replays", 3)
    # Copies keep it busy, and the last game lies behind them.
    (folder / "00002.evf").rename(folder / "last.evf")
    for number in range(20_000):
        (folder / f"copy-{number}.evf").symlink_to("00000.evf")
    opened(game, [Stored("won", 99_000)])
    import_folder(game, folder)
    game.find(re.compile(r"^[1-9]\d* of 20003 files"), "label")
    game.key("Escape")
    game.find(re.compile("The import was cancelled"), "label")
    assert game.shows("2 games imported", "label") and len(stored_outcomes(game)) == 3
    game.key("ctrl+q")
    game.wait_exit()
