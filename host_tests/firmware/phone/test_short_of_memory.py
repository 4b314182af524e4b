"""Phones give way to the buttons when the heap is short."""

import http.client

import pytest

from host_tests.phoning import request, with_phones
from tableside.bench import scenes

PLAY = "firmware.screens.number_chain.play"


def leave_free(device, beside_the_screen, without_it=None):
    modules = device.sandbox.modules
    modules["gc"].mem_free = lambda: beside_the_screen if PLAY in modules else without_it or beside_the_screen


def test_a_change_borrows_the_room_of_the_games_screen():
    with with_phones(flash=scenes.after(scenes.NUMBER_CHAIN)) as device:
        leave_free(device, 15_000, 25_000)
        assert request(device, "/api/flip", {"to": "relay"}).json["condition"] == "relay"
        device.do("wait 400", "expect RELAY", "tap C", "expect PIVOT")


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
