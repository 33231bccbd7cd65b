"""The board's pixels, under each renderer and at a fractional scale."""

import itertools
import re

import pytest

from boards import FIELD, FLAGGED, OPENED
from harness import TouchGame, wait_equal, wait_for

COVERED, FLAG, INK = (0xB9, 0xBD, 0xC5), (0xE8, 0x5D, 0x00), (0x24, 0x1F, 0x31)


def edge(game, row, column):
    """The colours in the middle of a cell's left edge."""
    box = game.cell_box(row, column)
    picture = game.screen.picture(box)
    return [picture.getpixel((x, box.height // 2)) for x in range(box.width // 10)]


@pytest.mark.parametrize("renderer", ["cairo", "ngl"])
def test_a_number_with_a_flag_too_many_has_a_ring(game, renderer):
    game.environment["GSK_RENDERER"] = renderer
    game.launch_with(FIELD, FLAGGED)
    game.flag(4, 1)
    wait_for(lambda: FLAG in edge(game, 3, 2), "the ring")
    assert FLAG not in edge(game, 2, 2)
    game.flag(4, 1)
    wait_for(lambda: FLAG not in edge(game, 3, 2), "the ring to go")


def test_the_cursor_shows_over_a_hint_and_after_a_dialog(game):
    def wait_cursor():
        wait_for(lambda: INK in edge(game, *game.cells_in_state("focused")[0]), "the cursor")

    game.launch_with(FIELD, OPENED)
    game.key("Down", "F1")
    game.dialog("How to Play")
    game.key("Escape")
    game.wait_closed("How to Play")
    wait_cursor()
    game.key("h")
    game.button("Next")
    for key in ["Home", "Down", "Right"]:
        game.key(key)
        wait_cursor()
    game.click(1, 1)
    wait_for(lambda: INK not in edge(game, 1, 1), "the cursor to go")


def test_the_cursor_stays_in_sight_through_a_zoom_and_a_resize(game):
    def wait_cursor():
        def is_in_sight():
            cell, view = game.cell_box(16, 30), game.box(game.grid.parent.parent)
            return (cell.width == 46 and cell.x + cell.width <= view.x + view.width
                    and cell.y + cell.height <= view.y + view.height)

        wait_for(lambda: is_in_sight() and INK in edge(game, 16, 30), "the cursor")

    game.settings(cell_size=32)
    game.launch("--board", "expert")
    game.key("ctrl+End", "ctrl+plus", "ctrl+plus")
    wait_cursor()
    game.resize(700, 500)
    wait_cursor()


def test_gl_uploads_nothing_to_repaint_the_board(game):
    game.environment.update(GSK_RENDERER="ngl", GSK_DEBUG="verbose")
    game.settings(cell_size=56, window_width=700, window_height=600)
    game.launch("--board", "expert", "--seed", "1")
    if game.gtk_version() < (4, 14):
        pytest.skip("Only newer GTK lists the work of a frame.")
    game.click(3, 3)
    wait_for(lambda: game.cell(3, 3) == "Empty", "the opening")

    def uploads_to_scroll(key):
        game.clear_output()
        game.key(key)
        wait_for(lambda: game.output().count(" texture ") > 50, "a frame with the cells")
        return re.findall(r"upload-(?:cairo|texture)", game.output())

    # GTK 4.22 gives that name to the upload of a glyph too.
    assert not re.search(r"upload-cairo(?!.*glyph)", game.output())
    assert "upload-texture" in game.output()
    game.key("End", "Home")
    wait_for(lambda: INK in edge(game, 3, 1), "the cursor")
    assert uploads_to_scroll("End") == uploads_to_scroll("Home") == []


@pytest.mark.parametrize("renderer", ["cairo", "ngl"])
def test_cells_are_sharp_and_evenly_spaced_at_125_percent(desktop, tmp_path, renderer):
    """GTK 4.8 knows no such scale, and stays at 100%."""
    def kinds_of_cells_and_gaps():
        picture = desktop.screen.picture()
        lines = (list(picture.crop((0, y, picture.width, y + 1)).getdata())
                 for y in range(0, picture.height, 37))
        line = max(lines, key=lambda line: line.count(COVERED))
        runs = [tuple(run) for _, run in itertools.groupby(line, COVERED.__eq__)][1:-1]
        return len(runs[::2]), len({*runs[::2]}), len({*runs[1::2]}), len({*sum(runs, ())})

    with TouchGame(desktop, tmp_path / "home") as game:
        game.fractional_scale = 1.25
        game.settings(window_width=903, window_height=620, cell_size=31)
        game.spawn("--board", "intermediate", GSK_RENDERER=renderer)
        wait_equal(kinds_of_cells_and_gaps, (16, 1, 1, 2))
        assert game.relay.is_scaled == (game.gtk_version() >= (4, 12))
