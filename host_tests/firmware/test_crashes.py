from unittest import mock

import pytest

from host_tests.driving import WHOLE_GAME, Driven, history_of
from host_tests.phoning import reachable, request
from tableside.bench import evening, scenes
from tableside.saves import saved_state


def crash_log(device):
    return device.flash.files()["data/crash.log"].decode()


def test_an_error_in_a_screen_is_shown_and_logged_and_loses_nothing():
    error = KeyError("oops")
    with Driven() as device:
        device.do("tap D D B")
        with mock.patch.object(device.screen, "touch_up", side_effect=error):
            device.tap("c")
        device.do("expect Something broke", f"expect {type(error).__name__}", "tap D", "expect RELAY")
        assert repr(error).partition("(")[0] in crash_log(device)
        assert device.saved()["condition"] == "relay"


@pytest.mark.parametrize("flash", [scenes.with_phones, lambda: scenes.after(scenes.NUMBER_CHAIN)])
def test_a_moment_without_memory_reopens_the_screen(flash):
    with Driven(flash=flash()) as device:
        device.do("wait 500")
        with mock.patch.object(device.screen, "touch_up", side_effect=MemoryError):
            device.tap("c")
        device.do("expect RELAY")
        assert "Short of memory" in device.console()
        assert device.saved()["condition"] == "relay"


def test_a_picture_that_runs_out_of_memory_once_is_only_drawn_again():
    with Driven(flash=scenes.after(scenes.NUMBER_CHAIN)) as device:
        screen = device.screen
        first_time = [MemoryError, *[mock.DEFAULT] * 9]
        with mock.patch.object(screen, "touch_up", wraps=screen.touch_up, side_effect=first_time):
            device.do("tap C", "expect RELAY")
        assert device.screen is screen
        assert not device.console()


def test_a_lasting_shortage_of_memory_is_shown_and_logged():
    with Driven(flash=scenes.after(scenes.NUMBER_CHAIN)) as device:
        with mock.patch.object(device.keeper.journal, "find_game", side_effect=MemoryError):
            device.do("hold C", "expect Something broke", "expect MemoryError")
        assert "MemoryError" in crash_log(device)


def test_a_save_that_runs_out_of_memory_is_made_once_the_game_is_unloaded():
    with Driven(flash=scenes.after(scenes.NUMBER_CHAIN)) as device:
        journal = device.keeper.journal
        write = journal.file.write

        def write_only_with_room(*arguments):
            if journal.game:
                raise MemoryError
            write(*arguments)

        with mock.patch.object(journal.file, "write", write_only_with_room):
            device.do("tap C", "expect RELAY")
            assert saved_state(device.flash)["condition"] == "relay"


def test_a_game_whose_end_ran_out_of_memory_is_still_filed():
    with Driven() as device:
        device.do("tap D D", WHOLE_GAME.removesuffix(" D"))
        with mock.patch.object(device.keeper.clock, "now", side_effect=[MemoryError, *[None] * 9]):
            device.do("tap D", "wait 500", "expect P1 wins")
        assert len(history_of(device.flash)) == 1


def test_practice_that_keeps_running_out_of_memory_gives_way_to_the_tables_game():
    with Driven(flash=evening.practice_flash("Number Chain")) as device:
        device.do("wait 9000")
        for _ in range(2):
            device.do("expect Hint")
            with mock.patch.object(device.screen, "more", side_effect=MemoryError):
                device.tap("b")
        device.do("expect Short of memory", "tap D", "expect Tender")
        device.do("power-cycle", "hold D", "choose New game", "choose Practice", "choose Carry on", "expect Hint")


def test_phones_go_off_when_the_game_alone_does_not_fit_beside_them():
    with Driven(flash=scenes.with_phones()) as device:
        device.do("wait 500", "tap C")
        find_game = device.keeper.journal.find_game

        def find_only_with_room(code):
            if device.table.invitation:
                raise MemoryError
            return find_game(code)

        with mock.patch.object(device.keeper.journal, "find_game", find_only_with_room):
            device.do("hold C", "expect Phones are off", "expect again", "tap D", "expect PIVOT")
    assert "data/crash.log" not in device.flash.files()


def test_phones_go_off_when_a_save_does_not_fit_beside_them():
    with Driven(flash=scenes.with_phones()) as device:
        device.do("wait 500")
        file = device.keeper.journal.file
        write = file.write

        def write_only_with_room(*arguments):
            if device.table.invitation:
                raise MemoryError
            write(*arguments)

        with mock.patch.object(file, "write", write_only_with_room):
            device.do("tap C", "wait 100", "expect Phones are off", "tap D", "expect RELAY")
            assert saved_state(device.flash)["condition"] == "relay"
    assert "data/crash.log" not in device.flash.files()


def test_a_phones_undo_that_runs_out_of_memory_leaves_the_game_on_the_table():
    with reachable(flash=scenes.after(scenes.NUMBER_CHAIN + "tap C")) as device:
        device.run(500)
        journal = device.keeper.journal
        body = {"revision": request(device, "/api/state").json["revision"]}
        with mock.patch.object(journal, "find_game", side_effect=[MemoryError, *[journal.find_game(1)] * 3]):
            request(device, "/api/undo", body).wait()
            device.do("wait 300", "expect PIVOT")
        assert request(device, "/api/state").json["game"] == "number-chain"


def test_an_error_halfway_through_a_change_leaves_no_trace_of_it():
    with Driven() as device:
        device.do("tap D D")
        match = device.table.game.match

        def half_flip():
            match.condition = "relay"
            raise MemoryError

        with mock.patch.object(match, "flip", half_flip):
            device.do("tap C", "expect PIVOT")


@pytest.mark.parametrize(
    ("module", "owner", "method"),
    [
        ("firmware.screens.number_chain.play", "LastPlays", "draw"),
        ("firmware.screens.number_chain.play", "LastPlays", "__init__"),
        ("engine.number_chain.match", "Match", "go_out"),
    ],
)
def test_a_crash_at_every_boot_leaves_a_way_home_and_keeps_the_save(module, owner, method):
    class Broken(Driven):
        def prepare(self, sandbox):
            super().prepare(sandbox)
            load = sandbox.load

            def load_broken(name):  # However often it is forgotten.
                if name == module:
                    setattr(getattr(load(name), owner), method, mock.Mock(side_effect=ValueError))
                return load(name)

            sandbox.load = load_broken

    with Driven() as device:
        device.do("tap D D C D")
    with Broken(flash=device.flash) as device:
        device.do("expect Something broke", "power-cycle", "expect Something broke", "tap C", "expect Pick a game")
        device.do("tap D D B", "power-cycle", "expect PIVOT")
    with Driven(flash=device.flash) as mended:
        mended.do("hold C C C", "hold D", "choose Redo", "expect RELAY", "expect Play or chain only")


def test_a_save_that_always_crashes_is_told_once():
    with Driven() as device:
        device.do("tap D D")
        with mock.patch.object(device.keeper.journal, "save", side_effect=TypeError):
            device.do("tap C", "expect Something broke", "tap D B", "wait 6000", "expect RELAY")
        device.run(5000)
        assert device.pivot() == "0"


@pytest.mark.parametrize("idle_ms", [10, 16 * 60_000], ids=["just after a press", "in deep sleep"])
def test_ctrl_c_reaches_the_repl_with_the_game_saved(idle_ms):
    with Driven() as device:
        device.do("tap D D", "press B", "wait 30", "release B", f"wait {idle_ms}")
        with pytest.raises(KeyboardInterrupt):
            device.interrupt(KeyboardInterrupt())
    with Driven(flash=device.flash) as device:
        assert device.pivot() == "0"
