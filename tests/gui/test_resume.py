"""No game is ever lost: quitting, being killed, undo, retry and records."""

import os
import resource
import signal
import sqlite3

from boards import (
    COVERED, FIELD, FLAGGED, OPENED, begin, cells, clear, games_in_history, read_save, resume_file,
    says,
)
from harness import Game, wait_equal, wait_for


def resume(game, board):
    game.find("Paused", "label")
    game.key("p")
    game.wait_board(board)


def test_closing_keeps_the_game_and_brings_it_back_paused(game):
    game.launch_with(FIELD, OPENED, elapsed_ms=90_000)
    game.flag(3, 1)
    game.key("ctrl+q")
    game.wait_exit()
    game.launch()
    assert game.board() == COVERED
    assert game.seconds() == read_save(resume_file(game))["elapsed_ms"] // 1000 >= 90
    resume(game, FLAGGED)


def test_a_kill_loses_at_most_the_last_second(game):
    game.launch_with(FIELD, OPENED)
    game.flag(3, 1)
    shown = game.seconds() + 2
    wait_for(lambda: game.seconds() >= shown)
    game.kill()
    game.launch()
    assert game.seconds() >= shown - 1
    resume(game, FLAGGED)


def test_a_kill_in_the_middle_of_keeping_leaves_a_whole_game(game):
    game.launch_with(FIELD, FLAGGED)
    folder = resume_file(game).parent
    read_save(resume_file(game))
    for _ in range(3):
        known = set(os.listdir(folder))
        # Polling with no pause catches the new file while it is being written.
        while set(os.listdir(folder)) <= known:
            assert game.pid
        os.kill(game.pid, signal.SIGSTOP)
        game.kill()
        game.launch()
        resume(game, FLAGGED)


def test_starting_with_a_board_offers_the_unfinished_game_back(game):
    game.launch_with(FIELD, FLAGGED)
    game.restart("--board", "expert")
    game.wait_message("Unfinished game")
    assert game.size() == (30, 16)
    game.restart()
    resume(game, FLAGGED)


def test_an_unreadable_resume_file_is_kept_aside(game):
    resume_file(game).parent.mkdir()
    resume_file(game).write_text("version = 99")
    game.launch()
    game.wait_message("could not be read")
    game.click(5, 5)
    game.quit()
    assert b"version = 99" in [path.read_bytes() for path in resume_file(game).parent.iterdir()]


def test_undo_and_redo_cover_the_fatal_click(game):
    game.launch_with(FIELD)
    game.click(1, 1)
    game.flag(3, 1)
    game.click(1, 5)
    for board in [FLAGGED, OPENED, COVERED]:
        game.key("ctrl+z")
        assert game.board() == board
    game.restart()
    game.key("ctrl+shift+z", "ctrl+shift+z", "ctrl+shift+z")
    assert game.cell(1, 5) == "Exploded mine"


def test_retry_marks_the_cell_where_the_game_started(game):
    game.launch_with(FIELD)
    game.click(1, 2)
    game.click(1, 5)
    game.key("ctrl+r")
    game.wait_board(COVERED)
    game.key("Down")
    assert game.cell_node(1, 2).description == "Start here"
    game.click(1, 2)
    clear(game, FIELD)
    says(game, "Practice game (retried)")


def test_a_paused_and_resumed_game_still_sets_a_record(game):
    game.launch()
    layout = begin(game)
    board = game.board()
    game.restart()
    resume(game, board)
    clear(game, layout)
    says(game, "Your first record")


def test_a_locked_history_does_not_stop_play(game):
    game.launch_with(FIELD, OPENED)
    game.click(1, 5)
    game.quit()
    with sqlite3.connect(game.data / "minesweeper/history.sqlite") as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        game.launch_with(FIELD, OPENED)
        game.click(1, 5)
        game.wait_message("added to the statistics later")
        game.key("ctrl+z")
        assert game.board() == OPENED
    wait_equal(lambda: games_in_history(game), 2)


def test_opening_files_again_and_again_loses_no_game(game):
    game.launch()
    game.flag(*cells(begin(game), "*")[0])
    board = game.board()
    for position in [OPENED, OPENED, FLAGGED]:
        game.quit()
        game.launch_with(FIELD, position)
    for expected in [OPENED, OPENED, board, FLAGGED]:
        game.key("ctrl+shift+t")
        game.wait_board(expected)


def test_a_full_disk_at_a_new_game_loses_nothing(game):
    game.launch_with(FIELD, FLAGGED)
    read_save(resume_file(game))
    resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (100, 100))
    game.key("ctrl+n", "space")
    game.wait_message("Could not keep the game")
    game.restart()
    resume(game, FLAGGED)


def test_two_programs_on_one_home_both_keep_their_games(game):
    game.launch_with(FIELD, FLAGGED)
    read_save(resume_file(game))
    with Game(game.desktop, game.home) as other:
        other.environment["DBUS_SESSION_BUS_ADDRESS"] = game.desktop.bus_without_accessibility()
        other.environment["AT_SPI_BUS_ADDRESS"] = os.environ["AT_SPI_BUS_ADDRESS"]
        other.launch_with(FIELD, OPENED)
        assert not other.messages()
        other.quit()
    game.restart()
    resume(game, FLAGGED)
    game.key("ctrl+shift+t")
    game.wait_board(OPENED)
