import pytest

from host_tests.driving import Driven
from host_tests.fitting import BOARDS, Fitted
from tableside.simulator.sandbox import Sandbox

# How each gesture that the page names is made.
GESTURES = {
    "Hold C": "hold C",
    "Hold D": "hold D",
    "*": "tap star",
    "BAK": "tap bak",
    "Hold knob": "hold psh",
    "Hold K0": "hold k0",
    "Hold K1": "hold k1",
}


@pytest.mark.parametrize("game", ["number_chain", "nucard"])
def test_every_page_fits_and_says_whose_rule_it_is(game):
    with Fitted() as device:
        topics = device.sandbox.load(f"firmware.screens.{game}.help").Topic.topics
        for topic, (_, text) in enumerate(topics):
            device.open(f"{game}.help.Topic", topic)
            sources = []
            for page in text.split("\n\n"):
                assert 2 <= len(page.split("\n")) <= 4
                sources.append(device.screen.header()[1].rsplit(" ", 1)[0])
                device.press("MORE")
            assert device.screen.page == 0
            assert set(sources) == {"Published", "House rule"}
            assert sources == sorted(sources, reverse=True), "the published rules come first"


def test_every_kind_of_controls_has_a_page():
    sandbox = Sandbox()
    assert set(sandbox.load("firmware.screens.help").PAGES) == set(sandbox.load("firmware.hardware.schemes").SCHEMES)


@pytest.mark.parametrize("board", BOARDS)
def test_the_buttons_do_what_their_page_says(board):
    with Driven(board) as device:
        page = device.sandbox.load("firmware.screens.help").PAGES[device.board["controls"]["kind"]]
        gesture = {meaning: name for name, meaning in page}
        device.do("choose NUCARD", GESTURES[gesture["undo, or back"]], "expect Pick a game", "choose Number Chain")
        device.screen.next()
        device.do(GESTURES[gesture["the menu"]], "choose Help", "choose The buttons")
        device.do(*[f"expect {words}" for line in page for words in line if "#" not in words])
