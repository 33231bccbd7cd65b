"""Records, abandoned games, sorting and filtering, and importing, in the statistics window."""

import re
import shutil

from boards import FIELD, choice, read_save, run_json
from harness import wait_equal, wait_for
from harness.history import (
    BEGINNER, NEW_YEAR_MS, VERSION_1, Stored, history_file, stored_outcomes,
)
from harness.replays import DAY_MS, write_replays
from test_statistics import LAYOUT, SAVE, Statistics, opened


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
    wait_equal(window.totals, ["0", "–", "0", "0"])
    assert window.find("Totals").child(0).name.endswith("1 abandoned")
    game.key("alt+g")
    window.find("0 of 1 game", "label")
    game.button("Show All Games").activate()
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


def test_an_import_asks_which_names_are_yours_and_only_those_count(game):
    champion = "<b>Kamil & Co"
    folder = write_replays(game.home / "replays", 3, BEGINNER, ["Ada", champion, "Ada"])
    window = opened(game, [Stored("won", 99_000)])
    import_folder(game, folder)

    def imported_bests():
        return len(window.find("Imported Best Times", "list").children())

    ada, other = (game.find(name, "check box") for name in ("Ada, 2 games", f"{champion}, 1 game"))
    game.find(champion, "label")
    assert "checked" in ada.states and "checked" not in other.states
    wait_equal(imported_bests, 2)
    game.click_on(other)
    wait_equal(imported_bests, 3)
    game.click_on(ada)
    wait_equal(imported_bests, 1)
    game.key("alt+d")
    game.wait_closed("Import Replays")
    game.find(f"Best {window.find('Imported Best Times', 'list').child(0).name}", "label")
    game.key("ctrl+f")
    window.tab_to("Player: All players")
    game.key("space", "End", "Return")
    window.find("1 of 4 games", "label")
    wait_equal(lambda: [champion in row.texts() for row in window.rows()], [True])


def test_a_rare_name_among_many_is_found_by_searching(game):
    players = [f"Player {number}" for number in range(35)]
    game.run("import", write_replays(game.home / "replays", 35, BEGINNER, players))
    game.launch()
    Statistics(game).find(re.compile("^1 imported game .* 34 games of other players"), "label")
    game.key("ctrl+o")
    game.find("Player 0, 1 game", "check box")
    assert not game.shows("Player 34", "label")
    game.find("Search for More Names").set_text("er 34")
    game.click_on(game.find("Player 34, 1 game", "check box"))
    game.find(re.compile("^2 imported games"), "label")


def test_a_range_of_dates_holds_for_the_overview_and_the_list(game):
    days = {-20: 5_000, 10: 9_000, 40: 7_000}
    window = opened(game, [
        Stored("won", ms, finished_at_ms=NEW_YEAR_MS + day * DAY_MS) for day, ms in days.items()
    ])
    window.tab_to("Dates: All Time")
    game.key("space")
    window.tab_to("First date")
    game.type("2025-13")
    game.key("Return")
    window.find(re.compile("^That is no date"), "label")
    game.key("BackSpace", "BackSpace", "BackSpace", "Return")
    wait_equal(window.best_times, ["7.000 s", "9.000 s"])
    game.key("ctrl+f")
    window.find("2 of 3 games", "label")
    game.key("alt+c")
    window.find("3 games", "label")
    game.key("alt+o")
    wait_equal(window.best_times, ["5.000 s", "7.000 s", "9.000 s"])
    window.find("Dates: All Time")


def test_records_and_the_best_of_each_3bv_are_listed_to_watch(game):
    many = [Stored("won", 90_000 - bbbv, bbbv=bbbv) for bbbv in range(1, 66)]
    window = opened(game, [*many, Stored("won", 12_480, bbbv=61, save=SAVE)])
    window.show("Record Progression")
    assert window.find("Record Progression", "image").description == (
        "The record was broken 65 times, from 1:29.999 to 12.480 s."
    )
    window.tab_to("Record: Time")
    game.key("space", "End", "Return")
    window.find("No Records", "label")
    window.show("Best by 3BV")
    tiles = window.find("Games to watch")
    wait_equal(lambda: tiles.children()[-1].name, "3BV 60, 1:29.940")
    game.button("Show More").activate()
    wait_for(lambda: "focused" in tiles.children()[-5].states, "the first new tile")
    assert tiles.child(60).name == "3BV 61, 12.480 s"
    game.key("Return")
    game.wait_closed("Statistics")


def test_the_name_from_the_preferences_goes_into_a_saved_game(game):
    game.launch_with(FIELD)
    game.key("ctrl+comma")
    game.dialog("Preferences")
    game.find("Your Name", "text").set_text("Ada L")
    wait_equal(lambda: read_save(game.settings_file).get("name"), "Ada L")
    game.key("Escape")
    game.wait_closed("Preferences")
    game.click(1, 1)
    game.key("ctrl+s")
    game.choose_to_save(game.home / "mine")
    game.wait_message("Saved")
    assert run_json(game, "info", "mine.minesweeper")["player"] == "Ada L"


def test_the_old_beginner_board_is_in_the_menu_and_is_no_custom_one(game):
    game.launch()
    game.key("ctrl+b")
    choice(game, "Old Beginner").activate()
    wait_equal(lambda: read_save(game.settings_file).get("board"), "8x8/10")
    assert read_save(game.settings_file)["custom_board"] == "20x14/50"
