"""Save Game and Load Game, through the real file choosers."""

import os
import re
import resource
from pathlib import Path

import pytest

from boards import COVERED, FIELD, FLAGGED, OPENED, begin, cells, read_save, run_json, says
from harness import Listener, save_text, wait_equal, wait_for


def write(game, name, text):
    (game.home / name).write_text(text)
    return game.home / name


def test_a_saved_game_loads_after_a_restart_any_number_of_times(game):
    game.launch("--board", "intermediate")
    begin(game)
    for cell in cells(game.board(), ".")[:5]:
        game.flag(*cell)
    wait_for(lambda: game.seconds() >= 1)
    board = game.board()
    game.save(game.home / "my game")
    game.wait_message("Saved", "my game.minesweeper")
    path = game.home / "my game.minesweeper"
    assert run_json(game, "info", path)["right"] == 5
    game.restart("--board", "beginner")
    for _ in range(2):
        game.load(path)
        game.wait_board(board)
        assert game.flags_left() == 35
        assert game.seconds() >= read_save(path)["elapsed_ms"] // 1000
        game.key("ctrl+z")
        wait_equal(game.flags_left, 36)


def test_a_finished_game_saves_and_loads_as_finished(game):
    game.launch_with(FIELD, OPENED)
    game.click(1, 5)
    game.save(game.home / "lost.minesweeper")
    game.wait_message("Saved")
    game.key("ctrl+n")
    game.load(game.home / "lost.minesweeper")
    game.wait_board(["0001X", "1101.", "*111.", "...*."])
    says(game, "Blunder")


def test_the_clock_waits_for_a_very_large_board_to_be_drawn(game):
    layout = ["*" + "." * 99] + ["." * 100] * 99
    board = [".1" + "." * 98] + ["." * 100] * 99
    game.launch()
    assert game.seconds() == 0
    with Listener() as listener:
        game.run(write(game, "large", save_text(layout, board, elapsed_ms=7_700)))
        wait_for(lambda: "Time 0:09" in listener.names(), "the clock to run")
        times = [name for name in listener.names() if name.startswith("Time")]
    assert times[:3] == ["Time 0:07", "Time 0:08", "Time 0:09"]


def test_a_second_launch_opens_its_file_in_the_running_window(game):
    game.launch()
    assert game.run(write(game, "a b.minesweeper", save_text(FIELD, FLAGGED))).returncode == 0
    game.wait_board(FLAGGED)
    assert game.run("--board", "expert").returncode == 0
    wait_equal(game.size, (30, 16))
    assert game.titles() == ["Minesweeper"]


@pytest.mark.parametrize("action", ["COPY", "MOVE", "LINK"])
def test_a_dropped_file_opens_and_stays_where_it_is(game, action):
    game.launch()
    path = write(game, "dropped.minesweeper", save_text(FIELD, FLAGGED))
    script = Path(__file__).with_name("drag_source.py")
    source = game.desktop.start(
        "env", "GSK_RENDERER=cairo", "/usr/bin/python3", script, path, action
    )
    try:
        window = wait_for(lambda: game.screen.windows(source.pid), "the other window")[0]
        wait_equal(lambda: game.screen.title(window), "Ready")
        start, end = game.screen.box(window).centre, game.cell_box(1, 1).centre
        game.screen.settle(window)
        game.screen.move(*start)
        game.screen.press()

        def dragged_over():
            for step in range(11):
                game.screen.move(*(a + (b - a) * step // 10 for a, b in zip(start, end)))
                game.screen.settle(window)
                game.settle()
            return game.screen.title(window) == "Accepted"

        wait_for(dragged_over, "the drag to reach the window")
        dragged_over()
        game.screen.release()
        game.wait_board(FLAGGED)
        wait_for(lambda: source.poll() == 0, "the drag to end")
        assert path.exists()
    finally:
        source.terminate()


def test_a_bad_file_is_named_with_its_cause_and_changes_nothing(game):
    game.launch_with(FIELD, FLAGGED)
    good = save_text(FIELD, OPENED)
    os.mkfifo(game.home / "pipe")
    write(game, "huge", "").touch()
    os.truncate(game.home / "huge", 17 << 20)
    write(game, "<b>&amp;.minesweeper", good[:-30])
    write(game, "letter.txt", "Dear Sir,")
    write(game, "newer.minesweeper", good.replace("version = 1", "version = 2"))
    write(game, "wrong.minesweeper", good.replace("0001.", "0002."))
    for name, cause in [
        ("<b>&amp;.minesweeper", "Could not open"), ("letter.txt", "not a Minesweeper"),
        ("newer.minesweeper", "newer release"), ("wrong.minesweeper", "contradicts"),
        ("huge", "16 MiB"), ("pipe", "not a regular file"), ("gone", "no such file"),
    ]:
        game.run(name)
        game.wait_message(name, cause)
        assert game.board() == FLAGGED


def test_a_failed_save_leaves_the_old_file_whole_also_through_a_link(game):
    game.launch_with(FIELD, FLAGGED)
    old = write(game, "old.minesweeper", save_text(FIELD))
    (game.home / "link.minesweeper").symlink_to(old)
    game.key("p")
    wait_for(lambda: (game.state / "minesweeper/resume.minesweeper").exists())
    resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (100, 100))
    game.save(game.home / "link.minesweeper")
    game.wait_message("Could not save", "link.minesweeper")
    assert old.read_text() == save_text(FIELD)


def test_damaged_settings_are_kept_aside(game):
    game.settings_file.parent.mkdir()
    game.settings_file.write_text("board = [")
    game.launch()
    game.wait_message("settings could not be read")
    assert game.size() == (9, 9)
    assert [path.read_text() for path in game.settings_file.parent.iterdir()] == ["board = ["]


@pytest.mark.parametrize("name", ["game.evf", "game.rawvf"])
def test_an_exported_replay_opens_for_watching_and_sets_no_record(game, name):
    game.launch_with(FIELD)
    game.click_all([(1, 1), (1, 5)])
    game.key("ctrl+e")
    game.choose_to_save(game.home / name, "Export")
    game.wait_message("Saved", name)
    game.key("ctrl+n")
    game.load(game.home / name)
    game.wait_board(["0001X", "1101.", "*111.", "...*."])
    says(game, "1 blunder")
    game.key("Escape")
    game.wait_board(["." * 9] * 9)


def test_an_export_says_what_its_format_loses(game):
    game.launch_with(FIELD, FLAGGED)
    game.key("ctrl+e")
    game.choose_to_save(game.home / "board.mbf", "Export")
    game.wait_message("cannot hold", "open cells")
    assert run_json(game, "info", "board.mbf")["layout"] == FIELD


def test_a_copied_board_pastes(game):
    game.launch_with(FIELD)
    game.click(1, 1)
    game.key("ctrl+c")
    wait_for(lambda: game.desktop.clipboard().startswith("5x4"))
    game.key("ctrl+n", "ctrl+v")
    game.wait_board(COVERED)
    assert re.search("Start here|The marked cell", game.cell_node(1, 1).description)
    game.key("space")
    assert game.board() == OPENED


def test_a_pasted_position_opens_with_odds_and_hints(game):
    game.launch()
    game.desktop.set_clipboard("a shopping list")
    game.key("ctrl+v")
    game.wait_message("The clipboard holds no")
    game.desktop.set_clipboard("4x1x1\n1H1H\n")
    game.key("ctrl+v")
    game.wait_board(["1.1."])
    wait_equal(game.messages, [])
    wait_equal(lambda: game.cell_node(1, 2).description, "100% chance of a mine")
    game.key("h", "h", "h")
    game.wait_board(["1F1."])
    game.click(1, 4)
    game.wait_message("no cell can be opened")
    assert not game.button("Save Game").sensitive


def test_the_menu_picks_the_format_of_an_export(game):
    game.launch_with(FIELD, FLAGGED)
    game.key("F10")
    game.find("Share", "menu item").activate()
    game.find("MBF board…", "menu item").activate()
    game.choose_to_save(game.home / "board", "Export")
    game.wait_message("board.mbf")
    assert run_json(game, "info", "board.mbf")["format"] == "mbf"
