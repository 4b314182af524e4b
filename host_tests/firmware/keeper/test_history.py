import calendar
import functools
import time
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from host_tests.driving import WHOLE_GAME, Driven, cuts_during, fill, history_of, sealed
from tableside.bench import scenes
from tableside.replay.reader import shows
from tableside.saves import Saves, open_firmware
from tableside.simulator.flash import Flash

NOON = calendar.timegm((2026, 3, 1, 12, 0, 0))
FIRMWARE = open_firmware(Flash())
PLAYED_COLUMN = (60, 22, 84, 30)  # Of the standings' first row.


def totals(device):
    device.saved()
    return [[player["total"] for player in game["players"]] for game in history_of(device.flash).games()]


@functools.cache
def _filled(count):
    return scenes.with_history(count, ["Ann", "Bob", "Cy", "Di", "Ed"]).image()


def filled(count):
    return Flash(_filled(count))


def ids(flash, notify=lambda *_: None):
    return [game["id"] for game in history_of(flash, notify).games()]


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
    device.table.clock.set(NOON)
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
        assert device.table.clock.now() == NOON
        assert not any(device.circuit.registers.values())
        device.power_cycle()
        assert device.table.clock.now() is None


@given(st.integers(1, calendar.timegm((2099, 12, 31, 23, 59, 0)) // 60))
def test_dates_agree_with_the_calendar(minutes):
    dates = FIRMWARE.load("firmware.keeper.clock")
    assert dates.to_text(minutes) == time.strftime("%Y-%m-%d %H:%M", time.gmtime(60 * minutes))
    assert dates.to_minutes(*dates.to_date(minutes)) == minutes - minutes % 1440


@pytest.mark.parametrize("cut", [False, True])
def test_a_game_keeps_its_date_through_undo_and_redo(device, cut):
    device.table.clock.set(NOON)
    device.do("tap D D", WHOLE_GAME, "hold C", "wait 400")
    device.power_cycle() if cut else device.table.clock.set(NOON + 86_400)
    device.do("hold D", "choose Redo", "wait 400")
    assert [past["date"] for past in history_of(device.flash).games()] == ["2026-03-01 12:00"]


def test_games_finished_on_a_full_flash_outlive_a_power_cut():
    flash = scenes.after("tap D D")
    fill(flash)
    with Driven(flash=flash) as device:
        for _ in range(2):
            while not device.table.summary()["finished"]:
                device.do("tap B D")
            while device.table.summary()["finished"]:
                device.do("tap D")
        device.do("wait 6000", "expect NOT SAVED", "power-cycle", "wait 400")
        device.sandbox.modules["os"].remove("fill-65536-0")
        device.do("wait 6000", "expect-no NOT SAVED")
    assert len(ids(device.flash)) == 2


def test_500_games_are_kept_and_then_it_says_that_it_drops_the_oldest(capsys):
    assert len(history_of(filled(500))) == 500
    assert "dropping" not in capsys.readouterr().err
    games = list(history_of(filled(521)).games())
    assert [game["players"][0]["rounds"][0] for game in games] == [number % 11 for number in range(20, 521)]
    assert "dropping the oldest" in capsys.readouterr().err


def reseal(data, version=2):
    return sealed(data[:2] + bytes((version,)) + data[3:-4])


DAMAGE = {
    "cut short": lambda data: data[:-1],
    "empty": lambda data: b"",
    "nonsense": lambda data: reseal(data[:7] + b"nonsense" * 9),
    "nonsense within a record": lambda data: reseal(data.replace(b"]]", b"}{").replace(b'{"', b"{{")),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_rest_are_read(damage):
    flash, notify = filled(45), mock.Mock()
    whole = ids(flash)
    flash.add({"data/history/1": damage(flash.files()["data/history/1"])})
    assert ids(flash, notify) == whole[:20] + whole[40:]
    assert [call.args[0] for call in notify.call_args_list] == ["Damaged save"]


def test_paging_back_past_a_damaged_file_shows_each_of_the_rest_once():
    flash, seen = filled(45), []
    saves = Saves(flash)
    for day, game_id in enumerate(ids(flash)):  # The header shows a game's date, so give each its own.
        saves.past().to_change(game_id).set_date(NOON // 60 + 1440 * day)
    whole = [game["date"][:10] for game in history_of(flash).games()]
    flash.add({"data/history/1": flash.files()["data/history/1"][:-1]})
    with Driven(flash=flash) as device:
        device.do("hold D", "choose History", "choose Past games", "tap B B B B B", "expect Damaged save", "tap D")
        device.do("expect 20 of 25", "tap A A A A A")
        for _ in range(25):
            seen.append(device.screen.header()[1])
            device.tap("b")
        device.do("expect 25 of 25")
    assert seen[::-1] == whole[:20] + whole[40:]


def test_a_newer_versions_history_is_never_overwritten():
    flash = filled(1)
    newer = {"data/history/0": reseal(flash.files()["data/history/0"], 3)}
    flash.add(newer)
    flash = scenes.after(scenes.WHOLE_GAME, flash)
    assert flash.files("data/history/") == newer
    assert len(history_of(flash)) == 1


def test_a_mend_is_whole_or_absent_at_every_cut():
    flash = filled(5)
    saves, before = Saves(flash), list(history_of(flash).games())
    game = saves.past().to_change(before[2]["id"])
    cuts = list(cuts_during(flash, lambda: game.set_score(0, 1, 100)))
    after = list(history_of(flash).games())
    assert cuts
    assert after != before
    assert all(list(history_of(cut, pytest.fail).games()) in (before, after) for cut in cuts)


def test_a_past_game_is_mended_on_the_device_and_the_game_in_progress_is_not():
    with Driven(flash=filled(2)) as device:
        device.do("tap C")
        current = device.saved()
        device.do("hold D", "choose History", "choose Mend a past game", "tap B D")
        device.do("choose Correct a score", "choose Ann", "choose Round 2", "tap" + " B" * 10, "tap D")
        device.do("choose Correct a player", "choose Bob", "choose Ed", "choose Date", "tap B C B D")
        device.do("choose Remove it", "choose Put it back", "hold D", "choose History", "choose Mend a past game")
        device.do("tap D", "choose Remove it", "power-cycle")
        assert device.saved() == current
    (game,) = history_of(device.flash).games()
    assert game["date"] == "2026-02-02 19:00"
    assert [(it["name"], it["total"], it["place"]) for it in game["players"]] == [
        ("Ann", 13, 2),
        ("Ed", 12, 1),
        ("Cy", 21, 4),
        ("Di", 19, 3),
    ]


def test_the_date_is_set_on_the_device_from_the_last_one_known(device):
    device.table.clock.set(NOON)
    device.do("tap D D", WHOLE_GAME, "power-cycle", "hold D", "choose History", "choose Set today")
    device.do("tap B B D", "hold C C", "tap D", WHOLE_GAME, "wait 400")
    assert [game["date"][:10] for game in history_of(device.flash).games()] == ["2026-03-01", "2026-03-03"]


def with_ann():
    """Standings leave guests out, so the first seat has a name."""
    saves = Saves(flash := Flash())
    roster = saves.table.roster
    saves.table.line_up.seat(0, roster.add("Ann"))
    saves.table.save()
    return flash


def played(device, period):
    """How many games the standings give Ann in this period: all time, tonight or the month."""
    device.do("hold D", "choose History", "choose Number Chain players", "tap" + " C" * period if period else "")
    device.run(300)
    picture = device.picture()
    column = Image.new("1", picture.size)
    column.paste(picture.crop(PLAYED_COLUMN), PLAYED_COLUMN)
    (games,) = [0] if shows(picture, "date is not known") else [n for n in range(10) if shows(column, str(n))]
    device.do("hold C C C")
    return games


def test_tonight_needs_no_clock_and_outlasts_a_cut_in_a_game():
    with Driven(flash=scenes.after(f"tap D D\n{WHOLE_GAME}", with_ann())) as device:
        device.do("tap D", WHOLE_GAME, "tap D", "power-cycle", WHOLE_GAME)
        assert [played(device, period) for period in (0, 1, 2)] == [3, 2, 0]
        device.do("hold D", "choose History", "choose Mend a past game", "tap A D", "choose Tonight began")
        device.do("hold C C C")
        assert played(device, 1) == 3


def test_with_a_clock_a_pause_of_six_hours_ends_an_evening_and_a_power_cut_does_not():
    with Driven(flash=with_ann()) as device:
        device.table.clock.set(NOON - 13 * 3600)
        device.do("tap D D", WHOLE_GAME)
        for seconds in (NOON, NOON + 7 * 3600, NOON + 8 * 3600):
            device.power_cycle()
            device.table.clock.set(seconds)
            device.do("tap D", WHOLE_GAME)
        assert [played(device, period) for period in (0, 1, 2)] == [4, 2, 3]
    assert "data/crash.log" not in device.flash.files("data/")


def test_standings_rank_by_wins_and_show_best_and_average():
    with Driven(flash=filled(500)) as device:
        device.do("hold D", "choose History", "choose Past games", "expect 500 of 500", "tap A", "expect 1 of 500")
        device.do("tap D", "choose Number Chain players", "wait 1000", "expect 400", "expect 25%", "tap B B")
        device.do("wait 1000", "expect AVG", "expect 15.0", "tap D")
        device.do("choose NUCARD players", "wait 1000", "expect No finished games")


def test_empty_standings_say_why():
    with Driven() as device:
        device.do("hold D", "choose History", "choose NUCARD", "expect No finished games")
        device.do("tap C", "expect No games tonight", "tap C", "expect The date is not known")
