"""Phones give way to the buttons when the heap is short."""

import http.client
import json
import weakref

import pytest

from host_tests.phoning import request, with_phones
from tableside.bench import long_game, scenes

PLAY = "firmware.screens.number_chain.play"


def leave_free(device, beside_the_screen, without_it=None):
    modules = device.sandbox.modules
    modules["gc"].mem_free = lambda: beside_the_screen if PLAY in modules else without_it or beside_the_screen


def loaded_beside(device, module):
    """A set that gains whatever is in the heap when this module is next loaded."""
    sandbox, beside = device.sandbox, set()
    load = sandbox.load

    def note_and_load(name):
        if name == module and name not in sandbox.modules:
            beside.update(sandbox.modules)
        return load(name)

    sandbox.load = note_and_load
    return beside


def state_while_the_sheet_opens(device):
    """A request whose reply had begun when the score sheet was opened, with little memory free."""
    call = request(device, "/api/state")
    while not (call.done or call.received):
        device.run(1)
    leave_free(device, 15_000)
    device.do("tap B", "wait 100", "expect Score sheet")
    return call


def test_a_change_borrows_the_room_of_the_games_screen():
    with with_phones(flash=scenes.after(scenes.NUMBER_CHAIN)) as device:
        leave_free(device, 15_000, 25_000)
        assert request(device, "/api/flip", {"to": "relay"}).json["condition"] == "relay"
        device.do("wait 400", "expect RELAY", "tap C", "expect PIVOT")


def test_the_next_screen_is_not_loaded_beside_the_last_and_the_code_of_the_change():
    with with_phones(flash=scenes.after(scenes.NUMBER_CHAIN + "tap D")) as device:
        beside = loaded_beside(device, "firmware.screens.number_chain.penalties")
        revision = request(device, "/api/state").json["revision"]
        assert request(device, "/api/next", {"revision": revision}).json["phase"] == "penalties"
        device.do("wait 400", "expect left in hand")
        assert beside
        assert not beside & {PLAY, "firmware.phone.playing"}


def test_with_no_room_a_change_is_refused_and_the_buttons_go_on():
    with with_phones(flash=scenes.after(scenes.NUMBER_CHAIN)) as device:
        leave_free(device, 15_000)
        assert request(device, "/api/flip", {"to": "relay"}).status == 503
        assert request(device, "/api/history").status == 507
        device.do("wait 400", "expect PIVOT", "tap C", "expect RELAY")


def test_a_download_is_cut_off_visibly_for_a_screen_that_needs_its_room():
    with with_phones(flash=scenes.with_history(150)) as device:
        call = request(device, "/api/history.csv")
        device.run_until(lambda: call.done or len(call.received) > 1000)
        leave_free(device, 15_000)
        device.do("hold D", "expect Menu")
        with pytest.raises(http.client.IncompleteRead):
            call.parsed().read()


def test_a_long_games_state_is_cut_off_visibly_for_a_screen_that_needs_its_room():
    with with_phones(flash=long_game.flash(entries=400)) as device:
        device.do("wait 2500", "expect Round 41")
        call = state_while_the_sheet_opens(device)
        with pytest.raises(json.JSONDecodeError):
            call.json  # noqa: B018
        assert len(request(device, "/api/state").json["players"]) == 10


def test_an_ordinary_games_state_is_sent_whole_however_short_of_room_the_next_screen_is():
    with with_phones(flash=long_game.flash(entries=150)) as device:
        device.do("wait 2500", "expect Round 16")
        call = state_while_the_sheet_opens(device)
        assert len(call.json["players"]) == 10


def test_a_screen_that_gives_up_its_room_is_really_freed():
    with with_phones(flash=scenes.after(scenes.NUMBER_CHAIN)) as device:
        screen, modules, survivors = weakref.ref(device.screen), device.sandbox.modules, []
        leave_free(device, 15_000, 25_000)
        modules["gc"].collect = lambda: PLAY in modules or survivors.append(screen())
        assert request(device, "/api/flip", {"to": "relay"}).status == 200
        assert survivors
        assert not any(survivors)


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("name", {"seat": 0, "name": "Zoë"}),
        ("new", {"game": "number-chain", "seats": 2, "people": ["Zoë", None]}),
    ],
)
def test_the_code_for_names_is_not_loaded_beside_the_games_screen(route, body):
    with with_phones(flash=scenes.after(scenes.NUMBER_CHAIN)) as device:
        revision = request(device, "/api/state").json["revision"]
        leave_free(device, 25_000, 35_000)
        beside = loaded_beside(device, "firmware.keeper.naming")
        assert request(device, f"/api/{route}", body | {"revision": revision}).json["players"][0]["name"] == "Zoë"
        assert beside
        assert PLAY not in beside
