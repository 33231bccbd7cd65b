"""Takes a picture of each state of the window, and makes contact sheets of them."""

import argparse
import itertools
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from harness import Box, Desktop, Game, Program, wait_for
from scenes import SCENES, Stage
from showcase import side_by_side

SIZES = {"wide": (860, 600), "narrow": (360, 640)}
SCHEMES = {
    "light": {"ADW_DEBUG_COLOR_SCHEME": "prefer-light"},
    "dark": {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"},
    "contrast": {"ADW_DEBUG_COLOR_SCHEME": "prefer-light", "ADW_DEBUG_HIGH_CONTRAST": "1"},
    "dark-contrast": {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark", "ADW_DEBUG_HIGH_CONTRAST": "1"},
}
# Columns and rows of a sheet, which then shows its pictures at their true size on one screen.
SHEETS = {"wide": (2, 3), "narrow": (5, 2)}
GAP = 20
CHECKOUT = Path(__file__).resolve().parents[2]


def still_picture(program: Program) -> Any:
    """The window that has the focus, with its open menus, once nothing moves."""
    screen = program.screen
    last = None

    def is_still() -> bool:
        nonlocal last
        time.sleep(0.3)
        program.settle()
        boxes = [screen.box(each) for each in (screen.focused(), *screen.menus())]
        left, top = min(box.x for box in boxes), min(box.y for box in boxes)
        right = max(box.x + box.width for box in boxes)
        bottom = max(box.y + box.height for box in boxes)
        before, last = last, screen.picture(Box(left, top, right - left, bottom - top))
        return bool(before == last)

    wait_for(is_still, "the picture to stand still")
    return last


def take(desktop: Desktop, state: str, scheme: str, size: tuple[int, int]) -> tuple[Any, str]:
    """The picture, and the version of GTK that drew it."""
    with tempfile.TemporaryDirectory() as folder, Game(desktop, Path(folder) / "home") as game:
        game.environment.update(SCHEMES[scheme])
        game.gtk_settings(cursor_blink=0, font_name="Cantarell 11", decoration_layout=":close")
        SCENES[state](Stage(game, size))
        game.screen.move(1599, 999)
        return still_picture(game), "gtk-{}.{}".format(*game.gtk_version())


def write_readme_picture() -> None:
    with Desktop() as desktop:
        proof, _ = take(desktop, "proof", "light", (890, 650))
        record, _ = take(desktop, "record", "dark", (370, 650))
    side_by_side([proof, record]).save(CHECKOUT / "docs/screenshot.png", optimize=True)


def take_gnome_mines(desktop: Desktop, scheme: str, size: str) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        mines = Program(desktop, Path(folder) / "home", "/usr/games/gnome-mines")
        # Its criticals are not ours to find.
        del mines.environment["G_DEBUG"]
        try:
            mines.launch_unread("--medium", **SCHEMES[scheme])
            mines.screen.resize(mines.window, *SIZES[size])
            still_picture(mines)
            box = mines.screen.box(mines.window)
            mines.screen.click(box.x + box.width * 2 // 5, box.y + box.height * 2 // 5)
            return still_picture(mines)
        finally:
            mines.kill()


def write_sheets(pictures: list[Path], peer: Path, size: str, stem: Path) -> None:
    columns, rows = SHEETS[size]
    beside = [peer] if peer.exists() else []
    each = columns * rows - len(beside)
    for old in stem.parent.glob(f"{stem.name}-[0-9]*.png"):
        old.unlink()
    for number, start in enumerate(range(0, len(pictures), each), 1):
        paths = pictures[start:start + each] + beside
        images = [Image.open(path) for path in paths]
        if beside:
            # GNOME Mines cannot be made as small as ours.
            images[-1].thumbnail(SIZES[size])
        width = max(image.width for image in images) + GAP
        height = max(image.height for image in images) + GAP
        used = min(columns, len(paths)) * width, -(-len(paths) // columns) * height
        sheet = Image.new("RGB", used, "#808890")
        for index, (path, image) in enumerate(zip(paths, images)):
            x, y = index % columns * width + GAP // 2, index // columns * height
            ImageDraw.Draw(sheet).text((x, y + 4), path.stem, fill="white")
            sheet.paste(image, (x, y + GAP - 2))
        target = stem.with_name(f"{stem.name}-{number}.png")
        sheet.save(target)
        print(target, flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/screenshots", description=__doc__)
    parser.add_argument("states", nargs="*", metavar="STATE", help=", ".join(SCENES))
    parser.add_argument("--scheme", action="append", choices=SCHEMES, help="default: light, dark")
    parser.add_argument("--size", action="append", choices=SIZES, help="default: both")
    parser.add_argument("--output", type=Path, metavar="FOLDER", help="default: target/screenshots",
                        default=CHECKOUT / "target/screenshots")
    parser.add_argument("--readme", action="store_true", help="only renew docs/screenshot.png")
    parser.add_argument("--with-gnome-mines", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if unknown := [state for state in arguments.states if state not in SCENES]:
        parser.error(f"there is no state {', '.join(unknown)}")
    if arguments.readme:
        write_readme_picture()
        return 0
    output, failures = arguments.output, 0
    (output / "gnome-mines").mkdir(parents=True, exist_ok=True)
    looks = itertools.product(arguments.scheme or ["light", "dark"], arguments.size or SIZES)
    with Desktop() as desktop:
        for scheme, size in looks:
            peer = output / f"gnome-mines/gnome-mines-{scheme}-{size}.png"
            if arguments.with_gnome_mines:
                take_gnome_mines(desktop, scheme, size).save(peer)
            paths = []
            for state in arguments.states or SCENES:
                try:
                    picture, toolkit = take(desktop, state, scheme, SIZES[size])
                except AssertionError as error:
                    print(f"No picture of {state}, {scheme}, {size}: {error}", file=sys.stderr)
                    failures += 1
                    continue
                paths.append(output / toolkit / f"{state}-{scheme}-{size}.png")
                paths[-1].parent.mkdir(exist_ok=True)
                picture.save(paths[-1])
            if paths:
                write_sheets(paths, peer, size, output / f"{toolkit}-{scheme}-{size}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
