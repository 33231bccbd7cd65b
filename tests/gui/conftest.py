"""Fixtures for the tests that drive the real window."""

import subprocess

import pytest

from harness import Desktop, Game, WaylandGame


@pytest.fixture(scope="session")
def desktop():
    with Desktop() as running:
        yield running


@pytest.fixture
def game(desktop, tmp_path):
    """A game with an empty home folder, not yet launched. A critical or a crash fails the test."""
    with Game(desktop, tmp_path / "home") as player:
        yield player


@pytest.fixture
def wayland_game(desktop, tmp_path):
    """The same under Wayland."""
    with WaylandGame(desktop, tmp_path / "home") as player:
        yield player


@pytest.fixture(scope="session")
def locales(tmp_path_factory):
    return tmp_path_factory.mktemp("locales")


@pytest.fixture
def use_locale(game, locales):
    """Gives the game a locale, which is compiled here since the system need not have it."""
    def use(name):
        folder = locales / f"{name}.UTF-8"
        if not folder.exists():
            subprocess.run(["localedef", "-i", name, "-f", "UTF-8", folder], check=True)
        game.environment.update(LOCPATH=str(locales), LANG=folder.name)

    return use


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    """Adds a screenshot and the program's output to the report of a failed test."""
    report = (yield).get_result()
    fixtures = getattr(item, "funcargs", {})
    game = fixtures.get("game") or fixtures.get("wayland_game")
    if report.when == "call" and report.failed and game:
        picture = game.home.parent / "failure.png"
        game.desktop.screen.picture().save(picture)
        report.sections.append(("the game", f"screenshot: {picture}\n{game.output()}"))
