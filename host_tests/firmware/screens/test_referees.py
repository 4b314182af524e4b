import pytest

from engine.nucard.cards import AUTHORITY, CAPTAIN, CHANGE, DEFENDING, DIGITS, HASH
from engine.nucard.pack import CARDS
from engine.nucard.referee import rule_play
from host_tests.driving import Driven
from host_tests.fitting import BOARDS, Fitted
from tableside.replay.reader import shows

CHAIN, NUCARD = "number_chain.referee.", "nucard.referee."
OTHER = "\x15"

RULINGS = [
    (CHAIN + "PivotPlay", "833337", True, "all start with the pivot, 3"),
    (CHAIN + "PivotPlay", "811224", False, "24 starts with 2, but the pivot is 1"),
    (CHAIN + "RelayPlay", "81122445", True, "each card follows the last"),
    (CHAIN + "RelayPlay", "811??5", True, "each card follows the last; 1? as 11, ?5 as 15"),
    (CHAIN + "Chain", "21192?", True, "19, 20, 21 is a chain; 2? as 20"),
    (CHAIN + "Chain", "989900", False, "98, 99, 00 are not three consecutive numbers"),
    (NUCARD + "CheckPlay", "5A5C", True, "5C matches 5A in digit"),
    (NUCARD + "CheckPlay", "#77B", True, "7B is the 7 named for the #"),
    (NUCARD + "CheckPlay", f"{OTHER}c#77B", True, "7B is the 7 named for the #"),
    (NUCARD + "CheckPlay", f"{OTHER}m5A7C", False, "7C matches 5A in neither digit nor letter"),
    (NUCARD + "CheckPlay", f"{OTHER}c5A#", True, "# goes on anything (house rule); name the digit to match"),
    (NUCARD + "CheckPlay", f"5A{OTHER}d", False, "Defending is not played on a turn: it cancels a tender"),
    (NUCARD + "CheckTender", "3#0", True, "the number is complete; # read as 8"),
    (NUCARD + "CheckTender", "039", False, "missing an 8; spare 9"),
]


def ask(device, screen, keys):
    """Start the screen's game, and enter `keys` from the strip. Return the game's record beforehand."""
    if screen.startswith(CHAIN):
        device.press("NEXT", "NEXT")
    else:
        device.sandbox.load("firmware.screens.nucard.set_up").start(device.table, 2, "083")
    before = record(device)
    device.open(screen)
    strip = device.screen
    for key in keys:
        while strip.cursor != strip.wanted().index(key):
            device.press("MORE")
        device.press("NEXT")
    if device.screen is strip and strip.labels[2]:
        device.press("ACTION")
    elif device.screen is strip:
        device.press(*["MORE"] * (len(strip.wanted()) - strip.cursor), "NEXT")
    return before


def record(device):
    return device.table.game.pack(), device.keeper.journal.chapter.pieces()


@pytest.mark.parametrize("board", ["breadboard", "waveshare-oled-1.3"])
@pytest.mark.parametrize(("screen", "keys", "legal", "reason"), RULINGS)
def test_the_referee_rules_and_never_changes_the_game(board, screen, keys, legal, reason):
    with Fitted(board) as device:
        before = ask(device, screen, keys)
        assert device.screen.state()[:3] == [legal, reason, 0]
        assert shows(device.picture(), "ILLEGAL") != legal
        device.press("NEXT")
        assert len(device.navigator.stack) == 1
        assert record(device) == before


@pytest.mark.parametrize("board", BOARDS)
def test_a_long_reason_has_pages(board):
    with Fitted(board) as device:
        ask(device, CHAIN + "RelayPlay", "81" + "1??1" * 7 + "1?")
        device.press("LESS")
        assert device.screen.page > 0
        assert shows(device.picture(), "open")


def test_a_ruling_can_be_edited():
    with Fitted() as device:
        ask(device, CHAIN + "Chain", "192022")
        device.press("ACTION", "MORE", "NEXT", 1)
        assert device.screen.state()[:2] == [True, "19, 20, 21 is a chain"]


def test_number_chain_plays_on_after_its_referee_and_help(device):
    device.do("tap D D", "hold D", "choose Referee", "choose A chain", "tap D D D D D D", "expect ILLEGAL", "tap D")
    device.do("hold D", "choose Help", "choose Set-up", "tap D", "choose The buttons", "hold C C C")
    device.do(*["tap D D D D D"] * 2, "tap D D D D", "expect Rematch")


def test_nucard_plays_on_after_its_referee_and_help(device):
    device.do("choose NUCARD", "tap D D D D", "hold D", "choose Help", "hold D", "choose Referee", "hold C C")
    device.do("tap D D D", "expect Rematch")


def test_the_device_can_pose_every_play_that_the_engine_can_rule_on(device):
    keys_of = {CHANGE: OTHER + "m", DEFENDING: OTHER + "d", CAPTAIN: OTHER + "c"} | {
        digit: HASH + digit for digit in DIGITS
    }
    digit_cards = [card for card in CARDS if card not in AUTHORITY]
    positions = [(card, None) for card in digit_cards] + [(HASH, digit) for digit in DIGITS]
    positions += [(top, under) for top in (CHANGE, DEFENDING, CAPTAIN) for under in [*digit_cards, *DIGITS]]
    check_play = device.sandbox.load("firmware.screens." + NUCARD[:-1]).CheckPlay
    for top, under in positions:
        for card in CARDS:
            screen = check_play(device.table)
            for key in "".join(
                keys_of.get(one, one) for one in ([under, card] if top == HASH else [top, under or "", card])
            ):
                assert key in screen.wanted(), (top, under, card)
                verdict = screen.add(key)
            ruling = rule_play(top, card, under)
            assert verdict.state()[:2] == [ruling.legal, ruling.reason]


def test_help_and_both_referees_need_no_game():
    with Driven("keypad") as device:
        device.do("choose Help and referee", "choose NUCARD help", "choose Tendering", "expect To tender", "tap * *")
        device.do("choose Number Chain referee", "choose A chain", "tap 1 9 2 0 2 1", "expect is a chain", "tap D")
        device.do("hold D", "choose Help and referee", "choose NUCARD referee", "choose A tender", "tap 0 8 3 C")
        device.do("tap 3 0", "power-cycle", "tap 9 C", "expect missing an 8")
        assert device.saved() == {"game": None}
