"""Plays on each toolkit, display server and scale factor. scripts/check-newer-gtk runs this."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import Desktop, Game, Listener, save_text, wait_equal, wait_for
from harness.accessible import application

LAYOUT = [
    ".....**.*", ".........", ".......*.", "....*....", "...*.....",
    ".......*.", ".........", "*......*.", ".......*.",
]


def newer_toolkit(prefix: Path, scratch: Path) -> dict[str, str]:
    # Without its own schemas, the newer file chooser aborts.
    schemas = prefix / "share/glib-2.0/schemas"
    subprocess.run(["glib-compile-schemas", f"--targetdir={scratch}", schemas], check=True)
    return {"LD_LIBRARY_PATH": str(prefix / "lib"), "GSETTINGS_SCHEMA_DIR": str(scratch)}


def loaded_gtk(game: Game) -> str:
    """The file name of the GTK that is really in use."""
    path = re.findall(r"/\S*libgtk-4\.so\S*", Path(f"/proc/{game.pid}/maps").read_text())[0]
    wanted = Path(game.environment.get("LD_LIBRARY_PATH", "/")).resolve()
    assert Path(path).is_relative_to(wanted), f"{path} is not from {wanted}"
    return Path(path).name


def play_on_x11(game: Game, scale: int, pictures: str) -> str:
    game.environment["GDK_SCALE"] = str(scale)
    game.launch_with(LAYOUT)
    game.click(1, 1)
    game.flag(4, 5)
    wait_equal(lambda: (game.cell(1, 1), game.cell(4, 5)), ("Empty", "Flag"))
    saved, save = game.board(), game.home / "saved.minesweeper"
    game.screenshot(f"{pictures}-playing.png")
    game.save(save)
    wait_for(save.exists, "the saved file")
    game.click(1, 6)
    wait_equal(lambda: game.cell(1, 7), "Mine")
    game.screenshot(f"{pictures}-lost.png")
    game.load(save)
    game.wait_board(saved)
    open_other_windows(game)
    toolkit = loaded_gtk(game)
    game.quit()
    return f"played, saved and loaded on {toolkit}"


def open_other_windows(game: Game) -> None:
    with Listener() as listener:
        game.key("s")
        wait_for(lambda: "flags left" in " ".join(listener.speech()), "an announcement")
    for key, title, inside in [
        ("ctrl+i", "Statistics", "alt+g"), ("ctrl+comma", "Preferences", "Tab"),
        ("ctrl+question", "Keyboard Shortcuts", "Tab"), ("F1", "How to Play", "Tab"),
    ]:
        game.key(key)
        wait_equal(lambda: game.screen.title(game.screen.focused()), title)
        game.key(inside, "ctrl+w")
        game.wait_closed(title)
    game.click(1, 6)
    game.key("r")
    game.find("Timeline")


def start_on_wayland(game: Game, scale: int, pictures: str) -> str:
    """Weston runs as a window of the X server, so that its pixels can be read."""
    socket = f"wayland-{game.home.name}"
    weston = game.desktop.start(
        "weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--idle-time=0",
        f"--socket={socket}", "--width=1024", "--height=700", f"--scale={scale}",
    )
    wait_for((game.desktop.folder / socket).exists, "Weston")
    output = game.screen.box(wait_for(game.screen.windows, "Weston's window")[0])
    save = game.home / "given.minesweeper"
    save.write_text(save_text(LAYOUT, ["00001F...", "00001....", *["." * 9] * 7]))
    game.spawn(save, WAYLAND_DISPLAY=socket, GDK_BACKEND="wayland")
    root = wait_for(lambda: application(game.pid), "the accessible tree")
    grid = wait_for(lambda: root.find(role="table"), "the board")
    wait_equal(lambda: game.board(grid)[0], "00001F...")

    def painted() -> bool:
        # The light window, once it has faded in over Weston's grey.
        light = sum(game.screen.picture(output).convert("L").histogram()[249:])
        return bool(light > 20_000 * scale**2)

    wait_for(painted, "the window's pixels")
    game.screen.picture(output).save(f"{pictures}.png")
    toolkit = loaded_gtk(game)
    game.kill()
    weston.terminate()
    wait_for(lambda: not game.screen.windows(), "Weston to end")
    return f"showed a save on {toolkit}"


def main(prefix: Path, pictures: Path) -> None:
    pictures.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, Desktop(2200, 1600) as desktop:
        newer = newer_toolkit(prefix.resolve(), Path(scratch))
        toolkits: dict[str, dict[str, str]] = {"system": {}, "newer": newer}
        for toolkit, environment in toolkits.items():
            for server, check in {"x11": play_on_x11, "wayland": start_on_wayland}.items():
                for scale in (1, 2):
                    name = f"{toolkit}-{server}-{scale}x"
                    with Game(desktop, Path(scratch, name)) as game:
                        game.environment.update(environment)
                        print(f"{name}: {check(game, scale, str(pictures / name))}")
                    print(game.output(), end="", flush=True)
    print(f"No criticals. The screenshots are in {pictures}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
