"""Lessons, drills, puzzles, mistakes and their costs in the real window."""

import contextlib
import json
import re
import shutil
import sqlite3

from harness import save_text, wait_equal, wait_for
from harness.history import VERSION_1, Stored, history_file, write_history

LAYOUT = ["....*", ".....", "*....", "...*."]
CELLS = ["0001.", "1101.", ".111.", "....."]


def stored(game, query):
    with contextlib.closing(sqlite3.connect(history_file(game))) as database:
        return database.execute(query).fetchall()


def open_learn(game, page_key=None):
    game.key("ctrl+l")
    game.find("Learn by Playing", "label")
    if page_key:
        game.key(page_key)


def row(game, start):
    return game.find(re.compile(f"^{re.escape(start)}"), "list item")


def analysis(game):
    """What the solver makes of the exercise on the board."""
    board = game.board()
    mines = game.flags_left() + "".join(board).count("F")
    path = game.home / "exercise.mine"
    path.write_text(f"{len(board[0])}x{len(board)}x{mines}\n" + "\n".join(board).replace(".", "H"))
    return json.loads(game.run("analyze", path, "--json").stdout)


def wait_focus(node):
    wait_for(lambda: "focused" in node.states, f"the focus on {node}")


def skip_to_puzzle(game, number):
    for skipped in range(1, number):
        game.find(f"Puzzle {skipped} of 10")
        game.key("c")
    game.find(f"Puzzle {number} of 10")


def solve(game):
    game.click(*analysis(game)["safe"][0])
    game.find("Right", "label")


def test_a_newcomer_gets_from_how_to_play_through_the_first_lesson_by_keyboard(game):
    game.launch()
    game.key("F1")
    game.dialog("How to Play").button("Learn by Playing").activate()
    game.wait_closed("How to Play")
    wait_for(lambda: "focused" in game.button("Start").states, "the focus on Start")
    game.key("Return")
    game.find("Step 1 of 3")
    game.key("space")
    wait_for(lambda: "focused" in game.button("Continue").states, "the focus on Next")
    game.key("space")
    game.find("Step 2 of 3")
    game.key("Right", "space", "Up", "space", "Down", "Down", "space")
    game.find("Right", "label")
    game.key("c")
    game.find("Step 3 of 3")
    game.key("ctrl+End", "space", "Home", "space")
    game.find("Lesson Finished")
    game.key("Escape")
    game.find("Next: Flags and Chords")
    game.restart()
    game.key("ctrl+l")
    row(game, "The Rules. Learnt")
    assert stored(game, "SELECT count(*) FROM games") == [(0,)]


def test_a_drill_refutes_a_guess_and_scores_the_first_try_while_the_game_waits(game):
    game.launch_with(LAYOUT, CELLS)
    window = game.box(game.find(role="frame"))
    open_learn(game, "alt+p")
    wait_focus(row(game, "Too Few Games to Tell"))
    game.key("alt+l")
    wait_focus(row(game, "The Rules"))
    drill = game.button("Drill: 1-1 Pattern")
    wait_for(lambda: "focused" in drill.states or game.key("Tab"), "the focus on Drill")
    game.key("Return")
    game.find("Puzzle 1 of 10")
    asked, solved = game.board(), analysis(game)
    doubtful = next(
        (y, x) for y, risks in enumerate(solved["probability"], 1)
        for x, risk in enumerate(risks, 1) if risk and risk < 1
    )
    game.click(*doubtful)
    game.find(re.compile("^That cell could be a mine"))
    game.click_on(game.button("Retry"))
    game.wait_board(asked)
    game.click(*solved["safe"][0])
    game.click_on(game.button("Continue"))
    game.find("Puzzle 2 of 10")
    solve(game)
    assert game.box(game.find(role="frame")) == window
    game.key("Escape")
    game.find("1 of 2 Solved")
    row(game, "1-1 Pattern. 1 of 2 right")
    game.click_on(game.button("Again"))
    game.find("Puzzle 1 of 10")
    game.key("h")
    game.find(re.compile(r"^1 of \d+$"))
    game.key("Escape", "Escape")
    game.wait_board(CELLS)


def test_next_keeps_its_place_to_the_last_line_of_an_answer(game):
    game.launch()
    open_learn(game)
    game.button("Drill: 1-2-1 Pattern").activate()
    game.find("Puzzle 1 of 10")
    game.click(*next(mine for mine in analysis(game)["mined"] if game.cell(*mine) == "Covered"))
    game.find("That Is a Mine")
    button = game.button("Next")
    place = game.box(button)
    wait_for(lambda: game.screen.click(*place.centre) or not button.sensitive, "the last line")
    assert game.box(game.button("Next")) == place and game.shows("That Is a Mine")


def test_a_round_of_puzzles_ends_with_its_result_and_the_rating_outlives_a_restart(game):
    game.launch()
    open_learn(game, "alt+d")
    game.key("Return")
    skip_to_puzzle(game, 10)
    assert not game.shows(re.compile("^Solved with"))
    solve(game)
    game.find(re.compile(r"^Solved with: .*$"))
    game.key("space")
    wait_focus(game.button("Again"))
    result = r"1 of 10 Solved. Your first rating: (\d+)\.? Time \d+:\d\d. Missed: .*All Safe"
    first = re.match(result, game.button("Again").description)[1]
    game.key("Return")
    skip_to_puzzle(game, 2)
    solve(game)
    game.find(re.compile(r"\nRating \d+ \(\+\d+\)$"))
    game.restart()
    open_learn(game)
    assert game.find("Rating", "image").description.startswith(
        f"Over 2 rounds, your rating went from {first} to")


def test_escape_leads_from_a_lesson_back_into_its_round(game):
    game.launch()
    open_learn(game, "alt+d")
    game.key("Return")
    skip_to_puzzle(game, 2)
    game.key("h")
    game.find(re.compile(r"^1 of \d+$"))
    game.key("h")
    game.click_on(game.find(re.compile("^Lesson: ")))
    game.find(re.compile("^Step 1 of"))
    game.key("Escape")
    game.find("Puzzle 3 of 10")


def test_try_again_takes_only_a_move_that_settles_the_spot(game):
    game.launch_with([".*........*.", "." * 12, ".*" + "." * 10])
    game.click_all([(3, 7), (1, 11)])
    game.click_on(game.button("Try Again"))
    game.find(re.compile("^You opened a proven mine here"))
    game.click(2, 2)
    game.wait_message("does not settle this spot")
    game.flag(1, 11)
    game.click_on(game.button("Done"))
    game.find("You Hit a Mine")
    game.key("shift+r")
    game.find(re.compile("^You opened a proven mine here"))


def test_the_dearest_pattern_of_each_board_can_be_practised(game):
    def losses(layout, cells, moves):
        save = save_text(layout, cells, 900) + f'moves = "{moves}"\n'
        board = (len(layout[0]), 3, 2)
        return [Stored("blunder", 900, board, bbbv=2, save=save, finished_at_ms=board[0])] * 10

    write_history(game, [
        *losses(["*..", "...", "*.."], ["X10", ".20", ".10"], "0o1,3 900o1,1"),
        *losses(["....*.", "..*...", "......"], ["01....", "01X...", "01...."], "0o1,1 900o2,3"),
    ])
    game.launch()
    open_learn(game, "alt+p")
    row(game, "1-1 Pattern. Overlooking it lost 100% of your games")
    wait_focus(game.button("Practise"))
    game.key("Tab", "space")
    wait_for(lambda: game.screen.menus(), "the list of boards")
    game.key("Down", "Return")
    row(game, "1-2-1 Pattern. Overlooking it lost 100% of your games")
    game.click_on(game.button("Practise"))
    game.find("Puzzle 1 of 10")
    game.find("1-2-1 Pattern", "label")


def test_a_hint_links_to_its_lesson_and_is_still_there_afterwards(game):
    game.launch_with(LAYOUT, CELLS)
    game.key("h", "h")
    line = game.find(re.compile(r"^2 of \d+$")).name
    game.click_on(game.find(re.compile("^Lesson: ")))
    game.find("Step 1 of 4")
    game.key("Escape")
    game.wait_board(CELLS)
    game.find(line)


def test_the_mistakes_of_the_first_release_come_back_and_are_scheduled(game):
    history_file(game).parent.mkdir()
    shutil.copyfile(VERSION_1, history_file(game))
    game.launch()
    open_learn(game, "alt+d")
    game.find("Ten mixed puzzles, with 1 mistake from your games")
    game.click_on(game.button("Solve"))
    skip_to_puzzle(game, 2)
    game.find(re.compile("you opened a proven mine here"))
    game.flag(4, 4)
    game.find("Right", "label")
    game.key("Escape")
    game.find("Ten mixed puzzles at your level")
    assert stored(game, "SELECT streak FROM mistake_schedule") == [(1,)]
    wait_equal(lambda: stored(game, "SELECT count(*) FROM judged_games"), [(8,)])


def test_lessons_work_beside_a_damaged_history_which_is_left_alone(game):
    history_file(game).parent.mkdir()
    history_file(game).write_text("not a database")
    game.launch()
    open_learn(game)
    game.find("The history file is damaged")
    game.key("alt+l", "Down", "Return")
    game.find("Step 1 of 3")
    game.flag(3, 3)
    game.click_on(game.button("Continue"))
    game.find("Step 2 of 3")
    game.click(3, 4)
    game.wait_message("Click the highlighted number itself")
    game.click(2, 4)
    game.find("Right", "label")
    assert history_file(game).read_text() == "not a database"


def test_learn_fits_a_phone(game):
    game.launch()
    game.resize(360, 640)
    open_learn(game)
    game.key("Return")
    game.find("Step 1 of 3")
    window = game.box(game.find(role="frame"))
    assert window.width <= 360 and window.height <= 640
    for box in (game.cell_box(5, 6), game.box(game.button("Skip"))):
        assert box.x + box.width <= window.x + 360 and box.y + box.height <= window.y + 640


def test_a_mistake_on_a_board_that_scrolls_is_brought_into_view(game):
    layout = ["." * 58 + "*.", *["." * 60] * 2, "*" + "." * 59]
    cells = ["0" * 57 + "1X.", "0" * 57 + "111", "11" + "0" * 58, ".1" + "0" * 58]
    save = save_text(layout, cells, 900) + 'moves = "0o3,30 900o1,59"\n'
    write_history(game, [Stored("lost", 900, (60, 4, 2), save=save)])
    game.launch()
    open_learn(game, "alt+d")
    game.find(re.compile("with 1 mistake"))
    game.click_on(game.button("Solve"))
    skip_to_puzzle(game, 2)
    game.find(re.compile("you opened a proven mine here"))
    window = game.box(game.find(role="frame"))
    wait_for(lambda: game.cell_box(1, 60).centre[0] < window.x + window.width, "the mistake")
    game.click(1, 60)
    game.find("Right", "label")


def test_the_window_keeps_the_players_size_after_learn(game):
    game.launch("--board", "intermediate")
    game.resize(900, 520)
    open_learn(game, "Return")
    game.find("Step 1 of 3")
    game.key("Escape")
    wait_for(lambda: "focused" in game.button("Start").states, "the overview")
    game.key("Escape")
    game.click(16, 16)
    wait_equal(lambda: game.cell(16, 16), "Empty")
    assert game.screen.box(game.window)[2:] == (900, 520)


def test_the_lesson_on_saving_clicks_counts_them_and_its_row_has_puzzles(game):
    game.launch()
    open_learn(game, "alt+l")
    for _ in range(60):
        if "focused" in game.button("Drill: Saving Clicks").states:
            break
        game.key("Tab")
    game.key("Return")
    game.find("Puzzle 1 of 10")
    game.find(re.compile("^Clear the marked cells in [345] clicks"), "label")
    game.key("Escape")
    wait_focus(game.button("Drill: Saving Clicks"))
    game.key("shift+Tab", "Return")
    game.find("2 clicks left", "label")
    game.click_all([(3, 5), (4, 3)])
    game.find("Out of Clicks", "label")
    game.key("ctrl+r")
    game.flag(3, 3)
    game.find("1 click left", "label")
    game.click(3, 4)
    game.find("No way is shorter.", "label")
