"""The part of history.py that imports replays: time, memory, and how soon the window answers."""

import os
import shutil
import statistics
import subprocess
import time
from pathlib import Path

from harness import Desktop, Game, binary
from harness.replays import write_replays


def run_command(home: Path, *arguments: str) -> str:
    """The costs of one subcommand."""
    environment = {**os.environ, "XDG_DATA_HOME": str(home), "LC_ALL": "C"}
    # A child's own peak would start from that of this process.
    peak_kib, start = 0, time.monotonic()
    with subprocess.Popen([binary(), *arguments], env=environment, stdout=subprocess.PIPE) as child:
        while not (ended := os.wait4(child.pid, os.WNOHANG))[0]:
            lines = Path(f"/proc/{child.pid}/status").read_text().splitlines()
            peak_kib = next((int(it.split()[1]) for it in lines if "VmHWM" in it), peak_kib)
            time.sleep(0.02)
        said = child.stdout.read().decode().splitlines() if child.stdout else []
    _, status, usage = ended
    assert status == 0, f"{arguments} failed"
    return (f"{time.monotonic() - start:5.1f} s, {usage.ru_utime + usage.ru_stime:5.1f} s of CPU, "
            f"{peak_kib / 1024:3.0f} MiB: {said[-1]}")


def import_in_window(game: Game, folder: Path, count: int) -> str:
    """The main loop answers each question of the accessibility bus, so that times a stall."""
    game.launch()
    game.key("ctrl+i")
    game.find("No Games Yet", "label")
    game.key("ctrl+o")
    dialog = game.dialog("Import Replays")
    game.key("alt+f")
    game.choose_to_open(folder, "Choose a Folder of Replays")
    start, waits = time.monotonic(), list[float]()
    while len(waits) % 25 or not dialog.find(f"{count} games imported", "label"):
        assert time.monotonic() - start < 600, "the import never ended"
        asked = time.perf_counter()
        assert dialog.extents.width > 0
        waits.append((time.perf_counter() - asked) * 1000)
        time.sleep(0.02)
    seconds = time.monotonic() - start
    return (f"{seconds:5.1f} s; the window answered in {statistics.median(waits):.1f} ms, "
            f"and at worst in {max(waits):.0f} ms")


def report_imports(desktop: Desktop, folder: Path, most: int) -> None:
    for count in (most // 10, most):
        replays, home = write_replays(folder / f"replays-{count}", count), folder / "data"
        size = sum(file.stat().st_size for file in replays.iterdir())
        print(f"{count} replays of {size / count / 1000:.0f} kB")
        print("  import   ", run_command(home, "import", str(replays)))
        print(f"  history   {(home / 'minesweeper/history.sqlite').stat().st_size / 1e6:.0f} MB")
        print("  again    ", run_command(home, "import", str(replays)))
        print("  take back", run_command(home, "import", "--undo"))
        shutil.rmtree(home)
    with Game(desktop, folder / "home") as game:
        print("  window   ", import_in_window(game, replays, most))
