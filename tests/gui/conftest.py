"""Fixtures for the tests that drive the real window."""

import pytest

from harness import Desktop, Game


@pytest.fixture(scope="session")
def desktop():
    with Desktop() as running:
        yield running


@pytest.fixture
def game(desktop, tmp_path):
    """A game with an empty home folder, not yet launched. A critical or a crash fails the test."""
    with Game(desktop, tmp_path / "home") as player:
        yield player


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    """Adds a screenshot and the program's output to the report of a failed test."""
    report = (yield).get_result()
    game = getattr(item, "funcargs", {}).get("game")
    if report.when == "call" and report.failed and game:
        picture = game.home.parent / "failure.png"
        game.desktop.screen.picture().save(picture)
        report.sections.append(("the game", f"screenshot: {picture}\n{game.output()}"))
