"""Whatever happens to the flash, no saved game is lost and play goes on."""

from unittest import mock

import pytest

from host_tests.driving import SCRIPTS, Driven, fill, history_of, sealed
from tableside.replay.player import play
from tableside.replay.script import read_script
from tableside.saves import open_table
from tableside.simulator.flash import Flash

WHOLE_GAMES = ["number-chain", "nucard-count", "nucard-add", "nucard-play-on"]
SLOTS = ("data/table/0", "data/table/1")


def packed(game):
    return game and game.pack()


class Watched(Driven):
    """Opens the flash as a power cut would leave it at each write: before it, and twice torn."""

    def __init__(self):
        super().__init__()
        self.states, self.cuts = [None], 0

    def prepare(self, sandbox):
        super().prepare(sandbox)
        self.flash.on_write = self.cut

    def run(self, ms):
        for _ in range(0, int(ms), 10):
            super().run(10)
            if self.has_booted and packed(self.table.game) != self.states[-1]:
                self.states.append(packed(self.table.game))

    def cut(self, start, data):
        for written in (0, min(41, len(data) // 2), len(data) // 2):
            flash = Flash(self.flash.image())
            flash.buffer[start : start + written] = data[:written]
            notify = mock.Mock()
            table = open_table(flash, notify)
            assert packed(table.game) in self.states[-2:]
            assert not notify.called
            table.save()
            filed = list(history_of(flash).games())
            is_finished = table.game and table.game.match.finished
            assert [game["players"] for game in filed] == ([table.summary()["players"]] if is_finished else [])
            if table.game:
                assert table.undo()
                table.save()
                assert packed(open_table(flash).game) == packed(table.game)
            self.cuts += 1


@pytest.mark.parametrize("script", WHOLE_GAMES)
def test_a_power_cut_at_every_write_of_a_whole_game(script):
    failures = []

    class Reporting(Watched):
        def cut(self, start, data):
            try:  # littlefs calls this, and would swallow the error.
                super().cut(start, data)
            except Exception as error:
                failures.append(error)

    with Reporting() as device:
        play(read_script(SCRIPTS / f"{script}.txt", device.board), device)
        device.saved()
    assert len(history_of(device.flash)) == 1
    assert not failures
    assert device.cuts > 3 * (len(device.states) - 1)


@pytest.fixture
def saved_game():
    """Relay with a pivot of 1, and 0 the change before."""
    with Driven() as device:
        device.do("tap D D C B B")
    return device.flash


def newest_slot(flash):
    return max(SLOTS, key=lambda path: flash.files()[path][3:7])


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-5],
    "one byte": lambda data: data[:1],
    "bit-flipped": lambda data: data[:20] + bytes([data[20] ^ 4]) + data[21:],
    "nonsense with a good checksum": lambda data: sealed(data[:7] + b"\xff" * 9),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_is_set_aside_and_its_copy_takes_over(saved_game, damage):
    path = newest_slot(saved_game)
    damaged = damage(saved_game.files()[path])
    saved_game.add({path: damaged})
    with Driven(flash=saved_game) as device:
        device.do("expect Damaged save", "expect set aside", "tap D", "expect RELAY")
        assert device.pivot() == "0"
        device.do("tap B B", "power-cycle", "expect RELAY")
        assert device.pivot() == "2"
    assert list(device.flash.files("data/damaged").values()) == [damaged]


def test_every_flipped_bit_is_noticed(saved_game):
    path = newest_slot(saved_game)
    data = saved_game.files()[path]
    for bit in range(8 * len(data)):
        flash = Flash(saved_game.image())
        flash.add({path: (int.from_bytes(data, "big") ^ 1 << bit).to_bytes(len(data), "big")})
        notify = mock.Mock()
        table = open_table(flash, notify)
        assert (notify.call_count, table.game.match.pivot) == (1, "0")


def test_with_both_copies_damaged_it_says_so_and_a_new_game_can_start(saved_game):
    saved_game.add(dict.fromkeys(SLOTS, b"junk"))
    with Driven(flash=saved_game) as device:
        device.do("expect No copy was left", "tap D", "tap D D", "power-cycle", "expect PIVOT")
    assert len(device.flash.files("data/damaged")) == 2


def test_damaged_undo_steps_are_reported_and_the_game_stays(device):
    device.do("tap D D" + " C" * 25)
    device.power_off()
    device.flash.add(dict.fromkeys(device.flash.files("data/table/undo/"), b"junk"))
    device.power_on()
    device.do("hold C C C", "expect The game is safe", "tap D", "expect RELAY")


def test_a_newer_versions_save_is_never_overwritten(saved_game):
    newer = {path: sealed(b"TS\x04" + saved_game.files()[path][3:-4]) for path in SLOTS}
    saved_game.add(newer)
    with Driven(flash=saved_game) as device:
        device.do("expect came from a newer Tableside", "tap D", "tap D D" + " C" * 31, "power-cycle", "expect RELAY")
    assert device.flash.files("data/table/") == newer


def test_a_full_flash_is_reported_once_and_saving_resumes_when_there_is_room():
    flash = Flash()
    fill(flash)
    with Driven(flash=flash) as device:
        device.do("tap D", "expect The flash is full", "tap D", "tap D C", "wait 6000", "expect RELAY")
        device.sandbox.modules["os"].remove("fill-65536-0")
        device.do("tap B", "expect Saving works again", "power-cycle", "expect RELAY")


def test_filling_the_flash_mid_game_costs_only_old_undo_steps(saved_game):
    fill(saved_game)
    with Driven(flash=saved_game) as device:
        device.do("tap" + " C" * 22, "expect The flash is full", "tap D B", "power-cycle")
        assert device.pivot() == "2"


@pytest.mark.parametrize("folder", ["settings", "bookmark", "table"])
@pytest.mark.parametrize("payload", [b"[1]", b"7", b"[" * 5000, b'{"seats": "x", "merged": 3, "roster": 5}'])
def test_nonsense_behind_a_good_checksum_never_crashes(saved_game, folder, payload):
    saved_game.add({f"data/{folder}/{slot}": sealed(b"TS\x02\0\0\0\x09" + payload) for slot in (0, 1)})
    with Driven(flash=saved_game) as device:
        device.do("tap D", "hold D", "choose Names", "hold D", "choose New game", "tap D D", "expect PIVOT")
    assert "data/crash.log" not in device.flash.files("data/")


@pytest.mark.parametrize("damaged", [False, True])
def test_a_long_opening_is_kept_apart_and_can_be_rebuilt(damaged):
    with Driven() as device:
        device.do("choose NUCARD", "tap B D", "choose Places", "choose Start", "tap D D D D", "choose Won")
        device.do("tap" + " D" * 94)
        before = device.saved(), device.table.game.pack()
    openings = device.flash.files("data/table/opening-")
    assert openings
    device.flash.add(dict.fromkeys(openings if damaged else (), b"junk"))
    with Driven(flash=device.flash) as device:
        assert (device.saved(), device.table.game.pack()) == before
