"""What a private sound server really plays."""

from pathlib import Path

import pytest

from boards import FIELD, FLAGGED, OPENED, read_save
from harness import Clip, SoundServer, wait_equal, wait_for

NO_SERVER = "No sound: neither PipeWire nor PulseAudio answered."


@pytest.fixture
def server(desktop):
    with SoundServer(desktop) as running:
        yield running


def cue(game, server, key):
    game.key(key)
    return server.hear()


def has_loaded_library(game):
    return "libpulse" in Path(f"/proc/{game.pid}/maps").read_text()


def wait_setting(game, key, value):
    wait_equal(lambda: read_save(game.settings_file).get(key), value)


def test_it_is_silent_until_switched_on_and_after(game, server):
    game.launch_with(FIELD)
    game.click(1, 1)
    game.wait_board(OPENED)
    assert not has_loaded_library(game)
    sample = cue(game, server, "ctrl+m")
    game.wait_message("Sound on")
    wait_setting(game, "sound", "effects")
    # Effects leave the cursor silent, so the flag is all that is heard.
    game.key("Down", "Down")
    assert cue(game, server, "f").ms == pytest.approx(sample.ms, abs=2)

    game.key("F10")
    wait_for(lambda: game.settle() or game.screen.menus(), "the menu")
    game.find("Sound").activate()
    wait_setting(game, "sound", "off")
    wait_for(lambda: game.key("Escape") or not game.screen.menus(), "the menu to close")
    wait_equal(server.streams, [])
    game.click(1, 5)
    wait_equal(lambda: game.cell(4, 4), "Mine")
    assert not server.streams() and not Clip(server.take()).frames


def test_a_cue_has_the_side_of_its_column_and_the_pitch_of_its_row(game, server):
    game.settings(sound="cues")
    game.launch_with(FIELD)
    assert not has_loaded_library(game)
    keys = ["End", "Page_Down", "Left", "Left", "Home", "Left"]
    mine, corner, _, middle, left, edge = heard = [cue(game, server, key) for key in keys]
    assert [round(clip.side, 1) for clip in heard] == [1, 1, 0.6, 0, -1, -1]
    assert (mine.hertz, corner.hertz, middle.hertz, left.hertz) == (1320, 330, 330, 330)
    assert edge.hertz < 200 and all(30 < clip.ms < 80 for clip in heard)
    # Both are covered, and nothing tells that one hides a mine.
    game.key("Page_Up")
    safe = server.hear()
    assert (safe.ms, safe.peak) == pytest.approx((mine.ms, mine.peak), rel=0.01)
    game.key("space")
    server.hear()
    number = cue(game, server, "Down")
    assert number.ms > safe.ms + 20


def test_a_flood_sounds_longer_than_a_cell_and_a_pause_closes_the_stream(game, server):
    game.settings(sound="effects")
    game.launch_with(FIELD)
    game.click(4, 1)
    one = server.hear()
    game.click(1, 1)
    assert server.hear().ms > one.ms + 60
    stream, then = server.streams(), game.seconds()
    wait_for(lambda: game.seconds() > then + 4, "more silence than a stream outlasts at rest")
    assert server.streams() == stream != []
    game.key("p")
    wait_equal(server.streams, [])


def test_each_mine_of_the_ending_sounds_as_it_shows(game, server):
    def loss(speed):
        game.settings(sound="effects", reveal_speed=speed)
        game.launch_with(["*......", "*******"])
        game.click(1, 1)
        wait_equal(lambda: game.board()[1], "*******")
        played = server.hear(to_the_last=True)
        game.quit()
        return played

    at_once, slow = loss("instant"), loss("slow")
    # The blast lasts 700 ms. One by one, most of the mines come after it, with 60 ms each.
    assert at_once.ms == pytest.approx(700, abs=5) and slow.ms > at_once.ms + 3 * 60
    assert at_once.peak < 0.5


def test_preferences_set_the_sound_and_the_key_brings_it_back(game, server):
    game.launch_with(FIELD)
    game.key("ctrl+comma")
    dialog = game.dialog("Preferences")
    wait_for(lambda: dialog.find("Sound", "page tab")).activate()
    game.click_on(wait_for(lambda: dialog.find("Sounds", "label")))
    wait_for(lambda: game.settle() or game.screen.menus(), "the list")
    game.key("End", "Return")
    usual = server.hear()
    game.key("Tab", "End")
    wait_setting(game, "volume", 100)
    assert server.hear().peak == pytest.approx(usual.peak / 0.7 ** 2, rel=0.01)
    dialog.find("Mono", "check box").activate()
    server.hear()
    game.key("Escape")
    game.wait_closed("Preferences")
    game.key("ctrl+m")
    wait_setting(game, "sound", "off")
    cue(game, server, "ctrl+m")
    wait_setting(game, "sound", "cues")
    assert cue(game, server, "End").side == 0


def test_play_goes_on_through_a_server_that_hangs_dies_and_comes_back(game, server):
    game.settings(sound="effects")
    game.launch_with(FIELD)
    with server.hung():
        game.click(1, 1)
        game.wait_board(OPENED)
    game.flag(3, 1)
    server.hear()

    server.stop()
    game.flag(3, 1)
    game.wait_message(NO_SERVER)
    game.click_on(game.root.find("Messages").find(role="push button"))
    wait_equal(game.messages, [])
    game.flag(3, 1)
    game.wait_board(FLAGGED)
    server.start()
    game.flag(1, 5)
    assert server.hear().side > 0.5
    assert game.messages() == []

    server.stop()
    server.start()
    game.flag(4, 1)
    assert server.hear().side < -0.5
    assert game.messages() == []


@pytest.mark.parametrize("has_library", [True, False])
def test_a_notice_says_why_it_is_silent(game, has_library):
    if not has_library:
        (game.home / "libpulse-simple.so.0").write_text("not a library")
        game.environment["LD_LIBRARY_PATH"] = ":".join(
            filter(None, [str(game.home), game.environment.get("LD_LIBRARY_PATH")])
        )
    game.launch_with(FIELD)
    game.key("ctrl+m")
    game.wait_message(NO_SERVER if has_library else "libpulse is not installed")
    game.click(1, 1)
    game.wait_board(OPENED)


def test_a_volume_out_of_range_is_named(game):
    game.settings(volume=101)
    game.launch()
    game.wait_message("volume")
