"""The breadboard's scripts, acted out on each other board's own controls, show the same screens."""

import copy

import pytest

from host_tests.driving import SCRIPTS
from host_tests.monkey import Inspected
from tableside import boards
from tableside.replay import pictures
from tableside.replay.player import play
from tableside.replay.script import parse, read_script

_BODY = (0, 16, 128, 54)
# These screens are about the controls themselves, or have a button on some only.
_ABOUT_THE_BOARD = {"menu", "history"}
# With two keys, finishing is one more key on the strip.
_STRIPS = {
    "game-night": ("typing",),
    "nucard-add": ("typing", "typed", "checking", "adding"),
    "referee": ("play", "chain"),
}
_INTENTS = {"a": 11, "b": 12, "c": 13, "d": 14}


class Translating(Inspected):
    def tap(self, button, ms=80):
        if button not in _INTENTS or "d" in self.contacts:
            super().tap(button, ms)
        elif "psh" in self.contacts:
            self.tap_encoder(button, ms > 600)
        elif ms > 600:
            super().tap({"c": "key0", "d": "key1"}[button], ms)
        elif self.screen.labels["abcd".index(button)]:
            self.tap_two_keys(_INTENTS[button])
        elif button == "c" and hasattr(self.screen, "can_finish") and self.screen.can_finish():
            while self.screen.labels[3] != self.screen.finish_label:
                super().tap("key0")
            super().tap("key1")

    def tap_encoder(self, button, held):
        if held:
            super().hold("psh") if button == "d" else super().tap("bak")
        elif button in "ab":
            self.turn(1 if button == "b" else -1)
        elif self.screen.labels["abcd".index(button)]:
            super().tap("con" if button == "c" else "psh")

    def steps_back(self):
        """How far forward, round a list or a strip, is one step back on four buttons."""
        if hasattr(self.screen, "rows"):
            return len(self.screen.rows()) - 1
        strip, wanted = copy.copy(self.screen), self.screen.wanted()
        strip.cursor = 0
        strip.less()
        last = strip.cursor
        lands_on_finish = wanted and last == len(wanted) + 1 and self.screen.cursor == last
        return last - bool(lands_on_finish)

    def tap_two_keys(self, intent):
        highlight = self.highlight
        if highlight.chosen(self.screen) is None:
            presses = self.steps_back() if intent == _INTENTS["a"] else 1
            for _ in range(presses):
                super().tap("key1" if intent == _INTENTS["d"] else "key0")
            return
        while highlight.chosen(self.screen) != intent:
            super().tap("key0")
        super().tap("key1")


@pytest.mark.parametrize("board", [name for name in boards.names() if name != boards.DEFAULT])
@pytest.mark.parametrize(
    "script",
    [path.stem for path in sorted(SCRIPTS.glob("*.txt")) if "@" not in path.stem and path.stem not in _ABOUT_THE_BOARD],
)
def test_a_script_shows_the_same_on_another_board(board, script):
    with Translating(board) as device:
        screenshots = play(read_script(SCRIPTS / f"{script}.txt", boards.load()), device)
    for name, picture in screenshots.items():
        recorded = pictures.load(SCRIPTS / script / f"{name}.png")
        if name != "buttons" and not (name in _STRIPS.get(script, ()) and "key0" in device.contacts):
            assert picture.crop(_BODY).tobytes() == recorded.crop(_BODY).tobytes(), name
    assert not device.faults


@pytest.mark.parametrize("board", ["encoder", "waveshare-oled-1.3"])
def test_without_a_third_button_the_standings_change_period_after_their_last_page(board):
    script = "hold D\nchoose History\nchoose Number Chain players\nwait 300\nexpect No finished games\n"
    script += "tap B\nwait 300\nexpect No games tonight\ntap B\nwait 300\nexpect The date is not known"
    with Translating(board) as device:
        play(parse(script, boards.load()), device)
    assert not device.faults
