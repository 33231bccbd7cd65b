"""How to bring the window into each state that scripts/screenshots takes."""

import contextlib
import datetime
import json
import re
import sqlite3
from typing import Callable

from gi.repository import GLib

from harness import Game, wait_for
from harness.history import INTERMEDIATE, career, history_file, write_history
from harness.replays import write_replays
from played import CELLS, Played

APP_ID = "io.github.a2644375.Minesweeper"
HALFWAY = 45
PLAYERS = ["Ada", "Ada", "Kamil M.", "Ada", "", "Ada", "A Very Long Name (of Some Club) 2019"]


class Stage:
    def __init__(self, game: Game, size: tuple[int, int]) -> None:
        self.game, self.size = game, size

    def launch(self, *arguments: str, **settings: object) -> None:
        self.game.settings(**{"welcomed": True, "reveal_speed": "instant", **settings})
        self.game.launch(*arguments)
        self.game.resize(*self.size)

    def resume(self, played: Played, more_keys: str = "", /, **settings: object) -> None:
        """A game that the last run left is still ranked, as a loaded one is not."""
        path = self.game.state / "minesweeper/resume.minesweeper"
        path.parent.mkdir()
        path.write_text(played.save() + more_keys)
        self.launch(board="intermediate", **settings)
        self.game.click_on(self.game.button("Resume"))

    def wait_words(self, pattern: str) -> None:
        self.game.find(re.compile(pattern), "label")

    def open_dialog(self, open_it: Callable[[], None]) -> None:
        """On a narrow screen, a dialog gets no more room than the window."""
        screen = self.game.screen
        open_it()
        wait_for(lambda: screen.focused() not in (0, self.game.window), "the dialog")
        if self.size[0] < self.size[1]:
            screen.resize(screen.focused(), *self.size)


Scene = Callable[[Stage], None]
SCENES: dict[str, Scene] = {}


def scene(function: Scene) -> Scene:
    SCENES[function.__name__.replace("_", "-")] = function
    return function


@scene
def first_launch(stage: Stage) -> None:
    stage.launch(welcomed=False)


@scene
def play(stage: Stage) -> None:
    write_history(stage.game, career(40, INTERMEDIATE))
    stage.resume(Played(HALFWAY))


@scene
def expert(stage: Stage) -> None:
    stage.launch("--board", "expert", "--seed", "1")
    stage.game.key("space")


@scene
def practice(stage: Stage) -> None:
    play(stage)
    stage.game.key("ctrl+z")


def finish(stage: Stage) -> None:
    played = Played(len(Played(len(CELLS)).moves) - 1)
    stage.resume(played)
    stage.game.click(*next(cell for cell in played.frontier() if cell not in played.mines))
    stage.game.button("Review")


@scene
def win(stage: Stage) -> None:
    write_history(stage.game, career(40, INTERMEDIATE))
    finish(stage)


@scene
def record(stage: Stage) -> None:
    slow = (game._replace(elapsed_ms=game.elapsed_ms * 3) for game in career(40, INTERMEDIATE))
    write_history(stage.game, slow)
    finish(stage)


@scene
def figures(stage: Stage) -> None:
    win(stage)
    stage.game.key("d")


@scene
def live_figures(stage: Stage) -> None:
    """Ended, as a running clock never stands still for a picture."""
    lose(stage, live_figures=True, show_figures=True)


@scene
def replay_figures(stage: Stage) -> None:
    stage.launch("--board", "intermediate", "--seed", "1", live_figures=True, show_figures=True)
    stage.game.click_all(CELLS[::17])
    stage.game.click_on(stage.game.button("Review"))
    stage.game.key("End", "Left", "Left")


def lose(stage: Stage, **settings: object) -> None:
    played = Played(HALFWAY)
    played.flag_wrongly()
    stage.resume(played, **settings)
    stage.game.click(*next(cell for cell in played.frontier() if cell in played.mines))
    stage.wait_words("(?i)guess|blunder|prove")


@scene
def loss(stage: Stage) -> None:
    lose(stage)


@scene
def loss_reason(stage: Stage) -> None:
    lose(stage)
    stage.game.key("w")


@scene
def hint(stage: Stage) -> None:
    play(stage)
    stage.game.key("h", "h")


@scene
def proof(stage: Stage) -> None:
    """A hint that takes two numbers, at its last line."""
    played = Played(1, seed=25)
    played.play_the_obvious()
    stage.resume(played)
    for line in range(1, 5):
        stage.game.key("h")
        stage.wait_words(f"^{line} of ")


def show_odds(stage: Stage, **settings: object) -> None:
    played = Played(HALFWAY)
    played.flag_wrongly()
    stage.resume(played, **settings)
    stage.game.key("o")
    stage.wait_words("chance")


@scene
def odds(stage: Stage) -> None:
    show_odds(stage)


@scene
def pause(stage: Stage) -> None:
    play(stage)
    stage.game.key("p")


@scene
def message(stage: Stage) -> None:
    play(stage)
    stage.game.key("ctrl+n")
    stage.game.wait_message("Unfinished game")


@scene
def long_message(stage: Stage) -> None:
    stage.launch()
    stage.game.desktop.set_clipboard("not a board")
    stage.game.key("ctrl+v")
    stage.game.wait_message()


@scene
def warnings(stage: Stage) -> None:
    stage.launch(reveal_speed="turbo", key_open="")
    stage.game.wait_message("reveal_speed", "key_open")


@scene
def review(stage: Stage) -> None:
    lose(stage)
    stage.game.key("r")
    stage.wait_words("Before Move")


@scene
def replay(stage: Stage) -> None:
    """Of another program's format, which has a pointer."""
    (stage.game.home / "game.minesweeper").write_text(Played(HALFWAY).save())
    stage.game.run("convert", "game.minesweeper", "game.evf").check_returncode()
    stage.launch("game.evf")
    stage.game.find("Timeline")
    stage.game.key("End", "Left", "Left", "Left")


@scene
def efficiency(stage: Stage) -> None:
    replay(stage)
    stage.game.key("e")
    stage.wait_words("knows the mines")


@scene
def plan(stage: Stage) -> None:
    efficiency(stage)
    stage.game.key("shift+e", "End", "Left", "Left", "Left")


@scene
def race_start(stage: Stage) -> None:
    """Against a whole game of another player."""
    text = Played(len(CELLS)).save() + 'player = "Zoë Müller"\n'
    (stage.game.home / "game.minesweeper").write_text(text)
    stage.game.run("convert", "game.minesweeper", "game.evf").check_returncode()
    stage.launch("game.evf")
    stage.game.click_on(stage.game.button("Race"))
    stage.wait_words("first click")


def race_until(stage: Stage, played: Played) -> None:
    """A race that the last run left, against a rival who starts slowly and ends fast."""
    path = stage.game.home / "game.minesweeper"
    path.write_text(played.save())
    bbbv = json.loads(stage.game.run("info", "--json", path).stdout)["bbbv"]
    splits = [round(84_000 * (part / (bbbv - 1)) ** 0.8) for part in range(bbbv)]
    rival = f'rival = ["Zoë Müller", "won", 84000, 131, {splits}]'
    stage.resume(played, f'{rival}\npractice = ["retried"]\n')


@scene
def race(stage: Stage) -> None:
    race_until(stage, Played(HALFWAY))
    stage.game.key("p")


@scene
def race_result(stage: Stage) -> None:
    played = Played(len(Played(len(CELLS)).moves) - 1)
    race_until(stage, played)
    stage.game.click(*next(cell for cell in played.frontier() if cell not in played.mines))
    stage.game.button("Rematch")


@scene
def race_loss(stage: Stage) -> None:
    played = Played(HALFWAY)
    race_until(stage, played)
    stage.game.click(*next(cell for cell in played.frontier() if cell in played.mines))
    stage.wait_words("(?i)guess|blunder|prove")


@scene
def click_puzzle(stage: Stage) -> None:
    stage.launch()
    activate(stage.game, "drill", "clicks")
    stage.wait_words("clicks left")


@scene
def click_lesson(stage: Stage) -> None:
    stage.launch()
    activate(stage.game, "lesson", "clicks")
    stage.wait_words("clicks left")


@scene
def dimmed(stage: Stage) -> None:
    stage.resume(Played(HALFWAY), dim_finished=True)


@scene
def classic(stage: Stage) -> None:
    stage.resume(Played(HALFWAY), board_style="classic")


@scene
def classic_odds(stage: Stage) -> None:
    show_odds(stage, board_style="classic", dim_finished=True)


@scene
def classic_loss(stage: Stage) -> None:
    lose(stage, board_style="classic")


def play_day(stage: Stage, days_ago: int, wins: bool) -> None:
    game, date = stage.game, str(datetime.date.today() - datetime.timedelta(days_ago))
    layout = json.loads(game.run("generate", "--daily", date, "--json").stdout)["layout"]
    game.run("--daily", date)
    stage.wait_words("first attempt counts")
    game.key("space")
    game.click_all(
        (row, column) for row, line in enumerate(layout, 1) for column, sign in enumerate(line, 1)
        if (sign == ".") == wins and game.cell(row, column) == "Covered"
    )
    game.button("Copy Result")


@scene
def daily_start(stage: Stage) -> None:
    stage.launch("--daily")
    stage.wait_words("first attempt counts")


@scene
def daily_loss(stage: Stage) -> None:
    stage.launch()
    play_day(stage, 0, wins=False)


@scene
def calendar(stage: Stage) -> None:
    daily_loss(stage)
    # The Monday of last week, whose board is small.
    play_day(stage, 7 + datetime.date.today().weekday(), wins=True)
    stage.open_dialog(lambda: stage.game.key("ctrl+d"))


@scene
def learn(stage: Stage) -> None:
    stage.launch()
    stage.game.key("ctrl+l")
    stage.wait_words("Learn by Playing")


@scene
def lesson(stage: Stage) -> None:
    learn(stage)
    stage.game.key("Return")
    stage.wait_words("Step 1 of")


@scene
def puzzle(stage: Stage) -> None:
    learn(stage)
    stage.game.key("alt+d", "Return")
    stage.wait_words("Puzzle 1 of")


@scene
def round_result(stage: Stage) -> None:
    puzzle(stage)
    for number in range(1, 11):
        stage.wait_words(f"Puzzle {number} of")
        stage.game.key("c")
    stage.wait_words("Solved")


def open_menu(stage: Stage, key: str) -> None:
    stage.launch()
    stage.game.key(key)


@scene
def main_menu(stage: Stage) -> None:
    open_menu(stage, "F10")


@scene
def board_menu(stage: Stage) -> None:
    open_menu(stage, "ctrl+b")


@scene
def difficulties(stage: Stage) -> None:
    stage.launch("--difficulty", "hard", "--guesses", "strict")
    stage.game.key("ctrl+b")


def open_preferences(stage: Stage, page: str, **settings: object) -> None:
    stage.launch(**settings)
    stage.game.key("ctrl+comma")
    dialog = stage.game.dialog("Preferences")
    wait_for(lambda: dialog.find(page, "page tab")).activate()
    stage.open_dialog(lambda: None)


@scene
def appearance(stage: Stage) -> None:
    open_preferences(stage, "Appearance")


@scene
def sound(stage: Stage) -> None:
    open_preferences(stage, "Sound", sound="cues")


@scene
def keys(stage: Stage) -> None:
    open_preferences(stage, "Keys", key_flag="x")


@scene
def key_clash(stage: Stage) -> None:
    keys(stage)
    stage.game.click_on(stage.game.find(re.compile("^Flag the Cell: ")))
    stage.game.dialog("Change Key")
    stage.game.key("h")
    stage.game.dialog("Key Already in Use")


def dialog_of(action: str) -> Scene:
    def show(stage: Stage) -> None:
        write_history(stage.game, career(200, INTERMEDIATE))
        stage.launch("--board", "intermediate")
        stage.open_dialog(lambda: activate(stage.game, action))

    return show


def activate(game: Game, action: str, *texts: str) -> None:
    """As a menu item would. Not every action has a key."""
    game.desktop.bus.call_sync(
        APP_ID, f"/{APP_ID.replace('.', '/')}/window/1", "org.gtk.Actions", "Activate",
        GLib.Variant("(sava{sv})", (action, [GLib.Variant("s", it) for it in texts], {})),
        None, 0, -1, None,
    )


for name in ["custom-board", "preferences", "shortcuts", "help", "about", "statistics"]:
    SCENES[name] = dialog_of(name)


def open_statistics(stage: Stage, *keys: str) -> None:
    """With imported games, and own ones that have the figures of their replays."""
    game = stage.game
    write_replays(game.home / "replays", 60, INTERMEDIATE, PLAYERS)
    game.run("import", "replays").check_returncode()
    with contextlib.closing(sqlite3.connect(history_file(game))) as database, database:
        database.execute(
            "UPDATE games SET imported_at_ms = NULL, player = NULL "
            "WHERE id > 25 AND id NOT IN (56, 58, 59)"
        )
        database.execute("UPDATE games SET finished_at_ms = unixepoch() * 1000 WHERE id > 49")
        database.execute("UPDATE games SET practice = 1 WHERE id IN (30, 57)")
        database.execute("UPDATE games SET outcome = 'abandoned' WHERE id IN (52, 53)")
    stage.launch("--board", "intermediate")
    stage.open_dialog(lambda: game.key("ctrl+i"))
    game.find("Totals")
    game.key(*keys)


def open_import(stage: Stage) -> None:
    open_statistics(stage, "alt+o")
    statistics = stage.game.screen.focused()
    stage.game.key("ctrl+o")
    wait_for(lambda: stage.game.screen.focused() not in (0, statistics), "the dialog")


@scene
def statistics_records(stage: Stage) -> None:
    open_statistics(stage, "alt+o")
    stage.game.button("More Records").activate()
    stage.game.find(re.compile("^Efficiency: ")).activate()


def view_of(steps: int, name: str) -> Scene:
    def show(stage: Stage) -> None:
        open_statistics(stage, "alt+o")
        stage.game.click_on(stage.game.find("View: Summary"))
        wait_for(stage.game.screen.menus, "the list")
        stage.game.key(*["Down"] * steps, "Return")
        stage.game.find(f"View: {name}")

    return show


SCENES["statistics-imported"] = view_of(1, "Winning Times")
SCENES["statistics-efficiency"] = view_of(3, "Efficiency")
SCENES["statistics-progression"] = view_of(4, "Record Progression")
SCENES["statistics-3bv"] = view_of(5, "Best by 3BV")
SCENES["statistics-losses"] = view_of(6, "Losses")


@scene
def statistics_dates(stage: Stage) -> None:
    open_statistics(stage, "alt+o")
    stage.game.click_on(stage.game.find("Dates: All Time"))
    stage.game.find("First date")


@scene
def statistics_games(stage: Stage) -> None:
    open_statistics(stage, "alt+g")


@scene
def statistics_filters(stage: Stage) -> None:
    open_statistics(stage, "ctrl+f")
    stage.game.find("3BV/s, at least").set_text("2.5")
    stage.wait_words("of 60 games")


@scene
def import_start(stage: Stage) -> None:
    open_import(stage)


@scene
def import_done(stage: Stage) -> None:
    folder = write_replays(stage.game.home / "Arbiter", 90, INTERMEDIATE, PLAYERS)
    (folder / "Int_11.52(3bv41).avf").write_bytes(bytes(3))
    (folder / "notes.txt").write_text("Sub 10 by June")
    open_import(stage)
    stage.game.key("alt+f")
    stage.game.choose_to_open(folder, "Choose a Folder of Replays")
    stage.wait_words("games imported")
