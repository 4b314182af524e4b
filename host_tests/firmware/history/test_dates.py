import calendar
import time
from datetime import datetime
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from engine.score_pad.events import score_event
from host_tests.driving import WHOLE_GAME, Driven, do, history_of
from host_tests.phoning import post, request, with_phones
from host_tests.playing import NOON, PAD, pad, table_of
from tableside import boards
from tableside.bench import scenes
from tableside.replay.reader import shows
from tableside.saves import Saves, open_firmware, open_table
from tableside.simulator.clock_module import ClockModule
from tableside.simulator.flash import Flash

FIRMWARE = open_firmware(Flash())
PLAYED_COLUMN = (60, 22, 84, 30)  # Of the standings' first row.
FIRST, AGAIN = f"tap D D\n{WHOLE_GAME}", f"tap D\n{WHOLE_GAME}"
STANDINGS = ("hold D", "choose History", "choose Number Chain players")


def dates(device):
    device.run(400)
    return [game["date"] for game in history_of(device.flash).games()]


def test_the_time_dates_the_games_of_its_own_power_on(device):
    device.do("tap D D", WHOLE_GAME, "wait 30000")
    device.table.clock.set(NOON)
    device.do("tap D", "hold C", "tap D")
    for _ in range(10):  # Days: more than ticks can be compared over.
        device.circuit.now_us += 86_400_000_000
        device.run(400)
    device.do(WHOLE_GAME, "power-cycle", "tap D", WHOLE_GAME, "wait 400")
    assert [past["date"] for past in history_of(device.flash).games()] == ["2026-03-01 11:59", "2026-03-11 12:00", None]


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
    device.circuit.now_us += 3_600_000_000
    device.power_cycle() if cut else device.run(400)
    device.do("hold D", "choose Redo", "wait 400")
    assert [past["date"] for past in history_of(device.flash).games()] == ["2026-03-01 12:00"]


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
        device.do("hold D", "choose History", "choose Mend a past game", "tap A D", "choose Count it as tonight")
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


def test_games_that_may_belong_are_counted_on_the_screen_and_one_press_takes_them_in():
    with Driven(flash=with_ann()) as device:
        device.do(FIRST, "hold D", "choose History", "choose Set today", "tap D", "hold C C", AGAIN)
        device.do("power-cycle", AGAIN)
        assert [bool(date) for date in dates(device)] == [True, True, False]
        assert [played(device, period) for period in (1, 2)] == [1, 2]
        device.do(*STANDINGS, "tap C", "expect 2 more before a power cut", "tap A", "expect-no more before")
        device.do("tap C", "expect 1 more with no date", "tap A", "expect-no with no date", "expect 3", "hold C C C")
        device.do("power-cycle")
        assert played(device, 1) == 3


def test_dating_one_game_dates_the_rest_of_its_evening():
    with Driven(flash=with_ann()) as device:
        device.do(FIRST, "power-cycle", AGAIN, AGAIN, "hold D", "choose History", "choose Mend a past game", "tap D")
        device.do("choose Date", "tap D")
        assert dates(device) == [None, "2026-01-01 19:00", "2026-01-01 19:00"]


@pytest.mark.parametrize(("pause", "tonight"), [(7 * 86_400, 3), (3600, 4)])
def test_a_phone_that_comes_late_dates_the_evening_and_does_not_split_it(pause, tonight):
    with Driven(flash=with_ann()) as device:
        device.table.clock.set(NOON)
        device.do(FIRST, "wait 400")
    with with_phones(flash=device.flash) as device:
        device.do(AGAIN, AGAIN)
        post(device, "time", seconds=NOON + pause)
        device.do(AGAIN)
        assert all(dates(device))
        standings = request(device, "/api/standings?period=tonight").json
        assert (standings["games"][0]["rows"][0]["played"], standings["left_out"]) == (tonight, 0)


def test_a_game_left_on_the_table_last_week_is_not_part_of_tonight():
    with Driven(flash=with_ann()) as device:
        device.table.clock.set(NOON)
        device.do(FIRST, "tap D", "power-cycle", WHOLE_GAME)
        device.table.clock.set(NOON + 7 * 86_400)
        assert played(device, 1) == 1


def test_the_dates_are_on_flash_before_a_phones_time_is_confirmed():
    with with_phones() as device:
        do(device, FIRST, "wait 400")
        with mock.patch.object(device.sandbox.load("firmware.chores.saving").Saver, "soon"):
            post(device, "time", seconds=NOON)
        assert [bool(game["date"]) for game in history_of(device.flash).games()] == [True]


def test_a_phone_moves_a_known_clock_only_a_little_unless_its_user_is_sure():
    with with_phones(flash=with_ann()) as device:
        clock = device.table.clock
        post(device, "time", seconds=NOON)
        device.do(FIRST)
        assert abs(post(device, "time", 409, seconds=NOON - 8 * 3600)["present"] - NOON) < 60
        post(device, "time", seconds=clock.now() + 3895)
        assert (clock.now() - NOON) // 60 == 65
        post(device, "time", seconds=NOON + 86_400, sure=True)
        assert dates(device)[0][:10] == "2026-03-02"
        device.table.settings.set("view-only", True)
        post(device, "time", seconds=NOON + 86_400 + 600, sure=True)
        assert clock.now() - NOON - 86_400 < 60


def with_module(runtime, module, flash=None):
    device = runtime(boards.load(), flash)
    device.circuit.clock_module = module
    return device


def test_a_clock_module_is_set_once_and_keeps_the_date_through_power_cuts(runtime):
    module = ClockModule()
    module.time = datetime(2031, 5, 5)  # It has run since it lost power, so this means nothing.
    with with_module(runtime, module) as device:
        do(device, "hold D", "choose History", "expect Past games", "choose Set today", "tap B D", "hold C C", FIRST)
        assert module.time.date().isoformat() == "2026-01-02"
        module.run(40 * 86_400_000_000)
        do(device, "power-cycle", AGAIN, "wait 400")
        module.lose_power()
        do(device, "power-cycle", AGAIN, "wait 400")
    assert [game["date"] for game in history_of(device.flash).games()] == ["2026-01-02 19:00", "2026-02-11 19:00", None]


@pytest.mark.parametrize("hour", [0, 1, 11, 12, 13, 23])
@pytest.mark.parametrize("counts_twelve_hours", [False, True])
def test_a_module_that_another_program_set_is_read_in_either_mode(hour, counts_twelve_hours):
    module = ClockModule()
    module.write(b"\x0f\x00")
    module.time, module.counts_twelve_hours = datetime(2028, 2, 29, hour, 59), counts_twelve_hours
    with with_module(Driven, module) as device:
        device.run(100)
        assert device.table.clock.now() // 60 == calendar.timegm(module.time.timetuple()) // 60


def test_an_evening_is_its_own_even_if_the_power_went_before_its_number_was_saved():
    flash = Flash()
    before = table_of("Ann", "Bob", flash=flash)
    before.new_game(PAD, {"game": "golf", "seats": 2, "limit": 1})
    for seat in range(2):
        before.apply(score_event(1, seat, 4, 0))
    before.keeper.people.save()
    before.keeper.journal.save()

    after = open_table(flash)
    later = pad(after, "golf", (3, 5), limit=1)
    after.past().to_change(later).date_the_evening(NOON // 60)
    assert [game["date"] for game in after.past().games()] == [None, "2026-03-01 12:00"]
