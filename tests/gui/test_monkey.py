"""A short run of the monkey, and the walls that it runs in. scripts/monkey makes long runs."""

import shutil

from harness import Program
from harness.monkey import Monkey
from harness.monkey.sandbox import confine


def test_random_keys_and_clicks_do_no_harm(desktop, tmp_path):
    monkey = Monkey(desktop, tmp_path / "home", seed=1)
    fault = monkey.run(2000)
    assert fault is None, fault
    summary = monkey.summary()
    assert monkey.counts["games in the history"] and len(monkey.counts["visits"]) > 3, summary


def test_the_sandbox_allows_no_write_outside_the_home_and_no_other_program(desktop, tmp_path):
    # A shell stands in for the game.
    shell = Program(desktop, tmp_path / "home", shutil.copy("/bin/sh", tmp_path))
    confine(shell)
    assert shell.run("-c", ": > inside").returncode == 0
    assert (shell.home / "inside").exists()
    for folder in (tmp_path, desktop.folder):
        assert "Read-only" in shell.run("-c", f": > {folder}/outside").stderr
    assert "not found" in shell.run("-c", "/usr/bin/true").stderr
