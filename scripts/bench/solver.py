#!/usr/bin/python3
"""Times the solver beside ms_toollib and sgt-mines, in CPU time on one thread, and prints ratios.

Needs `cargo build --release`, sgt-puzzles and python3-venv. It installs ms_toollib in a virtual
environment under target/. The parts `analyze` and `hard` read positions from --data.
"""

import argparse
import importlib
import json
import multiprocessing
import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple, Optional

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / "target" / "bench-venv"
PEER = "ms_toollib==1.5.20"
PARTS = ["analyze", "hard", "generate", "difficulty", "autoplay", "fair", "plan"]
COVERED = 10
PEER_SECONDS = 10.0

Case = dict[str, Any]


class Run(NamedTuple):
    ms: float
    mib: float
    output: bytes

    def json(self) -> list[Case]:
        return [json.loads(line) for line in self.output.splitlines()]


def run(*command: object) -> Run:
    """One whole process, from its start to its last byte of output."""
    with tempfile.TemporaryFile() as output:
        child = subprocess.Popen([str(word) for word in command], stdout=output,
                                 env={**os.environ, "RAYON_NUM_THREADS": "1"})
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            sys.exit(f"{command[0]} failed")
        output.seek(0)
        return Run((usage.ru_utime + usage.ru_stime) * 1000, usage.ru_maxrss / 1024, output.read())


def best_of(times: int, *command: object) -> Run:
    return min(run(*command) for _ in range(times))


def report(work: str, figures: str, ask: str, holds: bool) -> bool:
    print(f"{work:<26}{figures:<62}{ask:<16}{'holds' if holds else 'FAILS'}", flush=True)
    return holds


def engine_child(engine: str, case: Case, seconds: float, pipe: Connection) -> None:
    """Ends by the timer's signal if it takes too long. The first call warms up a fresh fork."""
    solve = getattr(importlib.import_module("ms_toollib"), engine)
    rows = [[COVERED if cell == "." else int(cell) for cell in row] for row in case["rows"]]
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    times = []
    for _ in range(2):
        signal.setitimer(signal.ITIMER_PROF, seconds)
        start = time.process_time()
        answer = solve(rows, case["mines"])[0]
        times.append((time.process_time() - start) * 1000)
    signal.setitimer(signal.ITIMER_PROF, 0)
    if engine == "cal_probability_onboard":
        answer = [((r, c), chance) for r, row in enumerate(answer) for c, chance in enumerate(row)]
    pipe.send((min(times), answer))


def engine_ms(engine: str, case: Case, ours: Case, seconds: float) -> Optional[float]:
    """None if the engine gives up, runs out of time or has other probabilities than we do."""
    context = multiprocessing.get_context("fork")
    reader, writer = context.Pipe(duplex=False)
    child = context.Process(target=engine_child, args=(engine, case, seconds, writer))
    child.start()
    writer.close()
    try:
        ms, answer = reader.recv()
    except EOFError:
        return None
    finally:
        child.join()
    pairs = ((ours["probability"][r][c], chance) for (r, c), chance in answer)
    return float(ms) if all(a is None or abs(a - b) < 1e-6 for a, b in pairs) else None


def peer_ms(case: Case, ours: Case) -> Optional[float]:
    """The faster of ms_toollib's two engines, without Python's start or any file."""
    first = engine_ms("cal_probability_onboard", case, ours, PEER_SECONDS)
    seconds = PEER_SECONDS if first is None else first / 500 + 0.02
    second = engine_ms("cal_probability_enum", case, ours, seconds)
    return min((ms for ms in (first, second) if ms is not None), default=None)


def write_cases(source: Path, folder: Path) -> dict[Path, Case]:
    if not source.exists():
        sys.exit(f"{source} is missing. Pass --data, or leave out analyze and hard.")
    cases = {}
    for case in map(json.loads, source.read_text().splitlines()):
        path = folder / f"{case['id']}.mine"
        rows = "\n".join(case["rows"]).replace(".", "H")
        path.write_text(f"{case['width']}x{case['height']}x{case['mines']}\n{rows}\n")
        cases[path] = case
    return cases


def analyze(program: Path, cases: dict[Path, Case]) -> bool:
    """The start of the process, which links GTK, is what a run on one position takes."""
    odds, smallest = (program, "analyze", "--only-odds", "--json"), min(cases, key=os.path.getsize)
    starts, runs = zip(*((run(*odds, smallest), run(*odds, *cases)) for _ in range(15)))
    start, whole = min(starts).ms, best_of(5, program, "analyze", "--json", *cases).ms
    ours = min(runs).ms - start
    times = [peer_ms(case, answer) for case, answer in zip(cases.values(), runs[0].json())]
    peer = sum(ms for ms in times if ms is not None)
    print(f"Less {start:.1f} ms for the start. With best moves and proofs: {whole - start:.0f} ms.")
    figures = f"{ours:.1f} ms, ms_toollib {peer:.0f} ms: {peer / ours:.1f}x"
    if None in times:
        figures += f" (it fails {times.count(None)}, not counted)"
    return report(f"odds, {len(cases)} positions", figures, "25x", peer >= 25 * ours)


def hard(program: Path, path: Path, case: Case) -> bool:
    ours = best_of(2, program, "analyze", "--json", path)
    answer = ours.json()[0]
    peer = peer_ms(case, answer)
    theirs = f"no answer in {PEER_SECONDS:.0f} s" if peer is None else f"{peer:.0f} ms"
    figures = f"{ours.ms:.0f} ms, {ours.mib:.0f} MiB, ms_toollib {theirs}"
    return report(case["id"], figures, "exact, 1 s", answer["exact"] and ours.ms < 1000)


def tatham_ms(board: str, count: int) -> float:
    tatham = shutil.which("sgt-mines", path=os.environ["PATH"] + ":/usr/games")
    if tatham is None:
        sys.exit("sgt-mines is missing. It is in the package sgt-puzzles.")
    return run(tatham, "--generate", count, board.replace("/", "n") + "#1").ms / count


def generate(program: Path, board: str, count: int, ask: int) -> bool:
    peer, ours = tatham_ms(board, count), deal(program, board, count).ms / count
    figures = f"{ours:.2f} ms a board, sgt-mines {peer:.2f} ms: {peer / ours:.1f}x"
    return report(f"no-guess {board}", figures, f"{ask}x", peer >= ask * ours)


def difficulty(program: Path, wanted: str, count: int, ask: Optional[int] = None) -> bool:
    dealt = deal(program, "expert", count, "--difficulty", wanted)
    ours = dealt.ms / count
    figures, asked = f"{ours:.2f} ms a board", "250 ms"
    holds = ours < 250 and all(board["difficulty"] == wanted for board in dealt.json())
    if ask:
        peer = tatham_ms("30x16/99", count)
        figures += f", sgt-mines {peer:.2f} ms: {peer / ours:.1f}x"
        asked, holds = f"{ask}x", holds and peer >= ask * ours
    return report(f"Expert, {wanted}", figures, asked, holds)


def deal(program: Path, board: str, count: int, *options: str) -> Run:
    return run(program, "generate", "--board", board, "--no-guess", "--count", count,
               "--seed", 1, "--json", *options)


def bias(program: Path) -> bool:
    mean = statistics.mean(board["bbbv"] for board in deal(program, "expert", 5000).json())
    return report("no-guess Expert, 3BV", f"mean {mean:.1f} over 5000 boards", "170 to 175",
                  170 <= mean <= 175)


def autoplay(program: Path, board: str, games: int, published: float) -> bool:
    """The ± is one standard error. No tuning has seen the seed."""
    ours = run(program, "autoplay", "--board", board, "--games", games, "--seed", 1616, "--json")
    rate, ms = ours.json()[0]["win_rate"], ours.ms / games
    error = (rate * (1 - rate) / games) ** 0.5
    figures = f"{rate:.3%} ± {error:.3%} of {games} games, {ms:.2f} ms a game"
    if board == "expert":
        return report(f"autoplay, {board}", figures, f"{published:.1%} within two errors, 2 ms",
                      rate + 2 * error > published and ms <= 2)
    return report(f"autoplay, {board}", figures, f"over {published:.2%}", rate > published)


def fair(program: Path, side: int) -> bool:
    board = f"{side}x{side}/{side * side * 2 // 5}"
    ours = run(program, "autoplay", "--board", board, "--guesses", "fair", "--games", 5,
               "--seed", 1, "--json")
    return report(f"fair, {board}", f"{ours.ms / 5:.0f} ms a game", "all won",
                  ours.json()[0]["wins"] == 5)


def plans(program: Path, board: str, count: int) -> tuple[list[Case], list[int], float]:
    """The facts of ordinary boards, the clicks of their plans, and the ms for one plan."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{seed}.minesweeper") for seed in range(count)]
        for seed, path in enumerate(paths):
            run(program, "generate", "--board", board, "--seed", seed, "--output", path)
        facts, ours = run(program, "info", "--json", *paths), run(program, "plan", "--json", *paths)
    return facts.json(), [plan["clicks"] for plan in ours.json()], ours.ms / count


def numbers(layout: list[str]) -> list[list[int]]:
    """A layout as ms_toollib takes it."""
    def around(row: int, column: int) -> int:
        rows = layout[max(row - 1, 0):row + 2]
        return sum(near[max(column - 1, 0):column + 2].count("*") for near in rows)

    return [[-1 if cell == "*" else around(r, c) for c, cell in enumerate(row)]
            for r, row in enumerate(layout)]


def plan_expert(program: Path, count: int) -> bool:
    facts, clicks, ms = plans(program, "expert", count)
    boards, zini = [numbers(it["layout"]) for it in facts], [it["zini"] for it in facts]
    best_zini, start = importlib.import_module("ms_toollib").cal_rzini, time.process_time()
    peer = statistics.mean(best_zini(board, 100) for board in boards)
    peer_time, ours = (time.process_time() - start) * 1000 / count, statistics.mean(clicks)
    figures = (f"{ours:.1f} in {ms:.0f} ms, ms_toollib {peer:.1f} in {peer_time:.0f} ms, "
               f"ZiNi {statistics.mean(zini):.1f}")
    holds = ours <= peer - 1 and ms <= 50 and all(a <= b for a, b in zip(clicks, zini))
    return report(f"plan, {count} Expert boards", figures, "1 under, 50 ms", holds)


def plan_large(program: Path) -> bool:
    small, large = (plans(program, board, 4)[2] for board in ("50x50/515", "100x100/2060"))
    figures = f"{large:.0f} ms, {large / small:.1f}x the time of a quarter of the area"
    return report("plan, 100x100/2060", figures, "under 5x", large < 5 * small)


def enter_venv() -> None:
    python = VENV / "bin" / "python"
    if Path(sys.prefix).resolve() != VENV.resolve():
        if not (VENV / "bin" / "pip").exists():
            subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check",
                        PEER], check=True)
        os.execv(python, [str(python), *sys.argv])
    importlib.import_module("ms_toollib")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--program", type=Path, default=ROOT / "target/release/minesweeper")
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared" / "data",
                        help="the folder of positions.jsonl and hard-positions.jsonl")
    parser.add_argument("--games", type=int, default=100_000,
                        help="on Expert; the other levels get 20 times as many")
    options = parser.parse_args()
    program, results = options.program, []
    if not program.exists():
        sys.exit(f"{program} is missing. Run cargo build --release.")
    if {"analyze", "hard", "plan"} & set(options.only):
        enter_venv()
    with tempfile.TemporaryDirectory() as folder:
        if "analyze" in options.only:
            cases = write_cases(options.data / "positions.jsonl", Path(folder))
            results.append(analyze(program, cases))
        if "hard" in options.only:
            cases = write_cases(options.data / "hard-positions.jsonl", Path(folder))
            results += [hard(program, path, case) for path, case in cases.items()]
    if "generate" in options.only:
        results += [generate(program, "30x16/99", 500, 5), bias(program),
                    generate(program, "30x16/170", 100, 2),
                    generate(program, "100x100/2000", 30, 3)]
    if "difficulty" in options.only:
        results += [difficulty(program, "easy", 100), difficulty(program, "medium", 1000, 5),
                    difficulty(program, "hard", 1000, 5), difficulty(program, "evil", 100)]
    if "autoplay" in options.only:
        results += [autoplay(program, "beginner", 20 * options.games, 0.9717),
                    autoplay(program, "intermediate", 20 * options.games, 0.8908),
                    autoplay(program, "expert", options.games, 0.543)]
    if "fair" in options.only:
        results += [fair(program, side) for side in (25, 50, 100)]
    if "plan" in options.only:
        results += [plan_expert(program, 200), plan_large(program)]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
