"""Everything on the far side of the Pico's pins, and the clock. The guest modules call it as `link`."""

from collections.abc import Callable
from typing import NamedTuple

from ..boards import Board
from ..picos import PICO_W
from . import clock_module
from .panel import Panel
from .wiring import GROUND, Contact

LOOPBACK = "127.0.0.1"

_FALLING, _RISING = 4, 8
_CLOCK_READ_US = 5  # So that even a loop that never sleeps gets somewhere in time.
_USB_FRAME = 0x50110048
_CHIP_ID, _CHIP_IDS = 0x40000000, {"RP2040": 0x20002927, "RP2350": 0x20004927}
_VSYS_PIN, _VSYS_ENABLE_PIN = 29, 25


class Vitals(NamedTuple):
    """What MicroPython's unix port tells of itself when it is asked."""

    free_heap: int  # After a collection.
    polls: int  # How many of the busy phones' polls have been answered,
    errands: int  # and how many of their other requests.


class Circuit:
    """`pause` hands control to the host whenever the clock reaches `pause_at_us`."""

    def __init__(self, board: Board) -> None:
        self.model = PICO_W
        self._wired = board["panel"]
        self.panel: Panel | None = Panel(self._wired["chip"])
        self.address = self._wired.get("address")
        self.closed: set[Contact] = set()
        self.vsys_millivolts = 4750
        self.usb_host = False
        self._usb_frame = 0
        self.radio_powered = self.radio_broken = False
        self.registers: dict[int, int] = {}
        self.access_point: list[str | int] | None = None
        self._is_reachable = "phone_port" in board
        self.now_us = self.pause_at_us = self.bus_bytes = self.deep_sleep_us = 0
        self.clock_module: clock_module.ClockModule | None = None
        self._clock_module_us = 0
        self.vitals: Vitals | None = None
        self.pause: Callable[[], object] = lambda: None
        self.driven: dict[int | str, int | None] = {}
        self._pulled_up: set[int] = set()
        self._edges: dict[int, int] = {}

    def power_off(self) -> None:
        self.access_point = None
        self.radio_powered = False
        self._usb_frame = 0
        self.registers.clear()
        self.driven.clear()
        self._pulled_up.clear()
        self._edges.clear()

    def set_contact(self, contact: Contact, closed: bool) -> None:
        before = self.level(contact[0])
        (self.closed.add if closed else self.closed.discard)(contact)
        if self.level(contact[0]) != before:
            self._edges[contact[0]] = self._edges.get(contact[0], 0) | (_FALLING if before else _RISING)

    def pulse(self, pin: int) -> None:
        self._edges[pin] = _FALLING | _RISING

    def take_edges(self) -> list[tuple[int, int]]:
        edges = list(self._edges.items())
        self._edges.clear()
        return edges

    def milliseconds(self) -> int:
        self.now_us += _CLOCK_READ_US
        if self.now_us > self.pause_at_us:
            self.pause()
        return self.now_us // 1000

    def spare_readings(self) -> int:
        """How many calls of `milliseconds` would neither pause nor reach the next one."""
        last_us = min(self.pause_at_us, self.now_us // 1000 * 1000 + 999)
        return max(0, last_us - self.now_us) // _CLOCK_READ_US

    def count_readings(self, count: int) -> None:
        self.now_us += count * _CLOCK_READ_US

    def wait(self, microseconds: int) -> tuple[int, list[tuple[int, int]]]:
        """Let time pass until a pin changes. Return the time left, and the edges."""
        end = self.now_us + microseconds
        while self.now_us < end and not self._edges:
            if self.now_us >= self.pause_at_us:
                self.pause()
            else:
                self.now_us = min(end, self.pause_at_us)
        return end - self.now_us, self.take_edges()

    def lightsleep(self, microseconds: int) -> None:
        """At its worst: with the pins' clock stopped, edges are lost."""
        self.deep_sleep_us += microseconds
        while microseconds > 0:
            microseconds, _ = self.wait(microseconds)

    def pull_up(self, pin: int, pulled: bool) -> None:
        (self._pulled_up.add if pulled else self._pulled_up.discard)(pin)

    def drive(self, pin: int | str, level: int | None) -> None:
        self.driven[pin] = level
        self.radio_powered |= pin == "LED" and self.model.has_radio
        if self.panel and level == 0 and pin == self._wired.get("reset"):
            self.panel.reset()

    def level(self, pin: int) -> int:
        """An input with no pull-up reads low, so that forgetting one shows."""
        for own, other in self.closed:
            if own == pin and (other == GROUND or self.driven.get(other) == 0):
                return 0
        return int(pin in self._pulled_up)

    def i2c_write(self, wiring: tuple[int, int, int], address: int, hex_data: str) -> tuple[bool, int]:
        """Whether anything answered, and how long the bus was busy."""
        sda, scl, hertz = wiring
        if self.clock_module and address == clock_module.ADDRESS:
            self.clock_module.run(self.now_us - self._clock_module_us)
            self._clock_module_us = self.now_us
            self.clock_module.write(bytes.fromhex(hex_data))
            return True, (2 + len(hex_data)) // 2 * 9_000_000 // hertz
        panel = self._listening_panel()
        if not panel or (sda, scl, address) != (self._wired.get("sda"), self._wired.get("scl"), self.address):
            return False, 9_000_000 // hertz
        if hertz > 400_000:
            panel.complain(f"I2C at {hertz} Hz")
        data = bytes.fromhex(hex_data)
        panel.receive_i2c(data)
        self.bus_bytes += 1 + len(data)
        return True, (1 + len(data)) * 9_000_000 // hertz

    def i2c_read(self, count: int) -> str:
        """Only the clock module is ever read, straight after a write to it."""
        return self.clock_module.read(count).hex() if self.clock_module else ""

    def spi_write(self, wiring: tuple[int, int, int], hex_data: str) -> int:
        sck, mosi, hertz = wiring
        data, panel, wired = bytes.fromhex(hex_data), self._listening_panel(), self._wired
        if panel and (sck, mosi) == (wired.get("sck"), wired.get("mosi")) and self.driven.get(wired["cs"]) == 0:
            if hertz > panel.datasheet.spi_hz:
                panel.complain(f"SPI at {hertz} Hz")
            panel.receive(data, is_data=bool(self.driven.get(wired["dc"])))
        self.bus_bytes += len(data)
        return len(data) * 8_000_000 // hertz

    def read_adc(self, pin: int) -> int:
        connected = pin == _VSYS_PIN and (self.driven.get(_VSYS_ENABLE_PIN) or not self.model.has_radio)
        return (self.vsys_millivolts if connected else 90) * 65536 // 9900

    def read_register(self, address: int) -> int:
        if self.usb_host:
            self._usb_frame = self.now_us // 1000 & 0x7FF
        return ({_USB_FRAME: self._usb_frame, _CHIP_ID: _CHIP_IDS[self.model.chip]} | self.registers).get(address, 0)

    def write_register(self, address: int, value: int) -> None:
        self.registers[address] = value & 0xFFFFFFFF

    def has_radio(self) -> bool:
        return self.model.has_radio

    def set_access_point(self, settings: list[str | int] | None) -> None:
        self.access_point = None if self.radio_broken else settings
        self.radio_powered = True

    def power_radio_down(self) -> None:
        self.access_point = None
        self.radio_powered = False

    def own_address(self) -> str:
        """A board with a `phone_port` has real sockets, on loopback. Any other has none."""
        if not self.access_point:
            return "0.0.0.0"
        return LOOPBACK if self._is_reachable else "192.168.4.1"

    def is_reachable(self) -> bool:
        return self._is_reachable

    def report_vitals(self, free_heap: int, replies: list[int]) -> None:
        self.vitals = Vitals(free_heap, *replies)

    def _listening_panel(self) -> Panel | None:
        in_reset = "reset" in self._wired and not self.driven.get(self._wired["reset"])
        return None if in_reset else self.panel
