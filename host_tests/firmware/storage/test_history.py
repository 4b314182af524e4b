import calendar
import struct
import time
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_tests.driving import WHOLE_GAME, Driven, history_of
from tableside.saves import open_firmware
from tableside.simulator.flash import Flash

NOON = calendar.timegm((2026, 3, 1, 12, 0, 0))
FIRMWARE = open_firmware(Flash())


def totals(device):
    device.saved()
    return [[player["total"] for player in game["players"]] for game in history_of(device.flash).games()]


def game(*scores, names="ABCD"):
    players = [
        {"name": name, "rounds": [score, 0, 0], "total": score, "place": 1 + sum(other < score for other in scores)}
        for name, score in zip(names, scores, strict=False)
    ]
    return {"game": "number-chain", "finished": True, "players": players}


def filled(count, notices):
    flash = Flash()
    history = history_of(flash, lambda *notice: notices.append(notice))
    for number in range(count):
        history.file(number.to_bytes(4, "big"), game(number, 0), None)
    return flash


def test_a_game_undone_or_corrected_after_its_end_appears_once(device):
    device.do("tap D D", WHOLE_GAME)
    assert totals(device) == [[0, 3]]
    device.do("hold C")
    assert totals(device) == []
    device.do("tap B D", "power-cycle")
    assert totals(device) == [[0, 4]]
    device.do("tap D", WHOLE_GAME, "hold D", "choose Correct a score", "choose Round 1: P1", "tap C D")
    assert totals(device) == [[0, 4], [3, 3]]
    device.do("hold" + " C" * 19)
    assert device.saved()["finished"]
    assert totals(device) == [[0, 4]]
    device.do(*["hold D", "choose Redo"] * 18)
    assert totals(device) == [[0, 4], [0, 3]]


def test_a_game_has_a_date_only_if_the_time_was_known_as_it_ended(device):
    device.do("tap D D", WHOLE_GAME)
    device.keeper.clock.set(NOON)
    device.do("tap D", "hold C", "tap D")
    for _ in range(10):  # Days: more than ticks can be compared over.
        device.circuit.now_us += 86_400_000_000
        device.run(400)
    device.do(WHOLE_GAME, "power-cycle", "tap D", WHOLE_GAME, "wait 400")
    assert [past["date"] for past in history_of(device.flash).games()] == [None, "2026-03-11 12:00", None]


def test_the_hosts_time_is_taken_once():
    device = Driven()
    device.circuit.registers = {0x4005800C: NOON, 0x40058010: NOON ^ 0xFFFFFFFF}
    with device:
        assert device.keeper.clock.now() == NOON
        assert not any(device.circuit.registers.values())
        device.power_cycle()
        assert device.keeper.clock.now() is None


@given(st.integers(0, calendar.timegm((2099, 12, 31, 23, 59, 59))))
def test_dates_agree_with_the_calendar(seconds):
    assert FIRMWARE.load("firmware.storage.history")._date(seconds) == time.strftime(
        "%Y-%m-%d %H:%M", time.gmtime(seconds)
    )


def test_a_past_game_keeps_its_names_but_fills_a_blank():
    history = history_of(Flash())
    history.file(b"1234", game(1, 2, names=["Ada", "P2"]), None)
    history.file(b"1234", game(1, 5, names=["Cy", "Bo"]), NOON)
    (past,) = history.games()
    assert [(player["name"], player["total"]) for player in past["players"]] == [("Ada", 1), ("Bo", 5)]


def test_500_games_are_kept_and_then_it_says_that_it_drops_the_oldest():
    notices = []
    assert (len(history_of(filled(500, notices))), notices) == (500, [])
    history = history_of(filled(521, notices))
    assert [past["players"][0]["total"] for past in history.games()] == list(range(20, 521))
    history.file((520).to_bytes(4, "big"), None, None)
    assert len(history) == 500
    assert "dropping the oldest" in notices[0][1]


def test_a_damaged_file_is_set_aside_and_the_rest_are_read():
    notices = []
    flash = filled(45, notices)
    flash.add({"data/history/1": flash.files()["data/history/1"][:-1]})
    assert len(list(history_of(flash, lambda *notice: notices.append(notice)).games())) == 25
    assert [title for title, _ in notices] == ["Damaged save"]
    assert "data/damaged-1-history-1" in flash.files()


@pytest.mark.parametrize("row", ["Past games", "Number Chain players"])
def test_damage_found_on_the_way_into_the_history_stays_on_screen(row):
    flash = filled(45, [])
    flash.add({"data/history/2": flash.files()["data/history/2"][:-1]})
    with Driven(flash=flash) as device:
        device.do("hold D", "choose History", f"choose {row}", "expect Damaged save", "tap D")
        device.do("wait 500", "expect 40" if row == "Past games" else "expect Played")


def test_a_newer_versions_history_is_never_overwritten():
    flash = filled(1, [])
    body = b"TS\x02" + flash.files()["data/history/0"][3:-4]
    newer = {"data/history/0": body + struct.pack(">I", zlib.crc32(body))}
    flash.add(newer)
    history_of(flash).file(b"5678", game(1, 2), None)
    assert flash.files("data/history/") == newer
    assert len(history_of(flash)) == 1


def test_records_count_a_shared_first_place_for_both_and_lowest_as_best():
    records = FIRMWARE.load("firmware.screens.history.records").Records("number-chain")
    for past in (game(3, 3, 9), game(8, 2), game(0, 6), game(5, 0) | {"game": "nucard"}):
        records.add(past)
    assert records.rows() == [["A", "3", "2", "0", "3.7"], ["B", "3", "2", "2", "3.7"], ["C", "1", "0", "9", "9.0"]]


def test_500_games_are_browsed_and_added_up_on_the_device():
    with Driven(flash=filled(500, [])) as device:
        device.do("hold D", "choose History", "choose Past games", "expect 500 of 500", "tap A", "expect 1 of 500")
        device.do("tap D", "choose Number Chain players", "wait 1000", "expect 249.5", "tap D")
        device.do("choose NUCARD players", "wait 1000", "expect No finished games")
