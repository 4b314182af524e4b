"""A Pico or Pico W on rp2040py, at 125 MHz, with a board's panel and contacts on its pins.

It opens no socket and downloads nothing. Keep it so: rp2040py's own `pico_w` board relays the guest's
traffic to the real network, and its command line fetches firmware.
"""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rp2040py.boards import BoardSpec
from rp2040py.device.base_device import BaseDevice
from rp2040py.external.bootsel_button import BootselButton
from rp2040py.external.cyw43 import Cyw43439
from rp2040py.peripherals.usb import SOF_RD

from .. import uf2_files
from ..boards import Board
from ..freezing.structures import FLASH_START
from .panel import Panel
from .wiring import GROUND, Contact, contacts

_NS_A_CYCLE = 8
_I2C_TX_EMPTY = 1 << 4
_USB_CLOCK = 2  # Among the sources of the peripherals' clock. The others that MicroPython picks are the core's.


class _OfflineRadio(Cyw43439):
    def attach(self, mcu: Any) -> None:
        super().attach(mcu)
        self.bus.nat_bridge = None


class Pico:
    """One power-on. `changed_ms` and `changed_bus_bytes` are as of the last write that altered the picture.

    `program` and `filesystem` replace what the UF2 file has at the start of flash and in the filesystem.
    """

    def __init__(
        self, uf2: Path, board: Board, filesystem: bytes | None, panel: Panel | None, program: bytes = b""
    ) -> None:
        micropython = uf2_files.read(uf2)
        extras = (BootselButton, _OfflineRadio) if micropython.model.has_radio else (BootselButton,)
        self._chip: Any = BaseDevice(board=BoardSpec(extras=extras, image=str(uf2)))
        self._mcu: Any = self._chip.mcu
        self._clock: Any = self._chip.simulator.clock
        self._partition = slice(micropython.filesystem.start, micropython.filesystem.stop)
        self._mcu.flash[: len(program)] = program
        if filesystem:
            self._mcu.flash[self._partition] = filesystem
        self.panel = panel
        self.bus_bytes = self.changed_bus_bytes = 0
        self.changed_ms = 0.0
        self.unplugged_ms = math.inf
        self.console = bytearray()
        self._stop = self._clock.create_alarm(lambda: setattr(self._chip.simulator, "stopped", True))
        self._wire_usb()
        self._wire_contacts(list(contacts(board).values()))
        (self._wire_i2c if board["panel"]["bus"] == "i2c" else self._wire_spi)(board["panel"])
        self._mcu.core.pc = FLASH_START

    @property
    def ms(self) -> float:
        return float(self._clock.nanos / 1e6)

    @property
    def busy_ms(self) -> float:
        return float(self._mcu.core.cycles * _NS_A_CYCLE / 1e6)

    def filesystem(self) -> bytes:
        return bytes(self._mcu.flash[self._partition])

    def program(self) -> bytes:
        """All of the flash before the filesystem."""
        return bytes(self._mcu.flash[: self._partition.start])

    def run(self, ms: float) -> None:
        end = self._clock.nanos + ms * 1e6
        while self._clock.nanos < end - 1:
            self._stop.schedule(end - self._clock.nanos)
            self._chip.simulator.stopped = False
            self._chip.simulator._execute_batch()

    def pulse(self, pin: int) -> None:
        self._mcu.gpio[pin].set_input_value(False)
        self._mcu.gpio[pin].set_input_value(True)

    def set_contacts(self, closed: set[Contact]) -> None:
        self._closed = closed
        self._settle_pins()

    def _wire_usb(self) -> None:
        """A real host says nothing until it has data. rp2040py's empty answers would keep the CPU busy.

        A real host also counts frames, for as long as it is there.
        """
        usb, cdc = self._mcu.usb_ctrl, self._chip.cdc
        answer_read, read_register = usb.on_endpoint_read, usb.read_uint32

        def read_uint32(offset: int) -> int:
            return int(min(self.ms, self.unplugged_ms)) & 0x7FF if offset == SOF_RD else int(read_register(offset))

        usb.read_uint32 = read_uint32

        def on_read(endpoint: int, size: int) -> None:
            if not endpoint or endpoint != cdc._out_endpoint:
                answer_read(endpoint, size)

        usb.on_endpoint_read, cdc.on_serial_data = on_read, self.console.extend

    def _wire_contacts(self, every: list[Contact]) -> None:
        self._levels = dict.fromkeys((pin for pin, _ in every), False)
        for row in {other for _, other in every} - {GROUND}:
            self._mcu.gpio[row].add_listener(lambda *_: self._settle_pins())
        self.set_contacts(set())

    def _settle_pins(self) -> None:
        gpio = self._mcu.gpio
        low = {pin for pin, to in self._closed if to == GROUND or gpio[to].output_enable > gpio[to].output_value}
        for pin, level in self._levels.items():
            if level != (pin not in low):
                self._levels[pin] = not level
                gpio[pin].set_input_value(not level)

    def _wire_i2c(self, wired: Board) -> None:
        bus, transfer = self._mcu.i2c[wired["sda"] >> 1 & 1], bytearray()
        after = self._byte_timer(lambda: 9 * _NS_A_CYCLE * (bus.scl_low_period + bus.scl_high_period))

        def on_write(byte: int) -> None:
            transfer.append(byte & 0xFF)
            after(lambda: bus.complete_write(self.panel is not None))

        def on_stop() -> None:
            self._deliver(lambda panel: panel.receive_i2c(bytes(transfer)))
            transfer.clear()
            bus.complete_stop()

        def acknowledge(is_there: bool) -> None:
            bus.complete_connect(is_there)
            if not is_there:  # The chip then empties its queue. rp2040py does not say so, and fails the next transfer.
                bus._set_interrupts(_I2C_TX_EMPTY)

        def on_connect(address: int, _: object) -> None:
            after(lambda: acknowledge(self.panel is not None and address == wired["address"]))

        bus.on_connect, bus.on_write_byte, bus.on_stop = on_connect, on_write, on_stop

    def _wire_spi(self, wired: Board) -> None:
        bus, gpio = self._mcu.spi[wired["sck"] >> 3 & 1], self._mcu.gpio
        after = self._byte_timer(lambda: 8e9 / bus.clock_frequency)

        def on_transmit(byte: int) -> None:
            self._mcu.clk_peri = 48_000_000 if self._mcu.clocks.peri_ctrl >> 5 & 7 == _USB_CLOCK else 125_000_000
            if self.panel and bus.clock_frequency > self.panel.datasheet.spi_hz:
                self.panel.complain(f"SPI at {bus.clock_frequency:.0f} Hz")
            if not gpio[wired["cs"]].output_value:
                self._deliver(lambda panel: panel.receive(bytes([byte]), gpio[wired["dc"]].output_value))
            after(lambda: bus.complete_transmit(0))

        bus.on_transmit = on_transmit

    def _byte_timer(self, nanoseconds: Callable[[], float]) -> Callable[[Callable[[], None]], None]:
        """A function that finishes a byte once it has had its time on the wire."""
        waiting: list[Callable[[], None]] = []
        alarm = self._clock.create_alarm(lambda: waiting.pop()())

        def after(finish: Callable[[], None]) -> None:
            self.bus_bytes += 1
            waiting[:] = [finish]
            alarm.schedule(nanoseconds())

        return after

    def _deliver(self, write: Callable[[Panel], None]) -> None:
        if self.panel:
            before = self.panel.changes
            write(self.panel)
            if self.panel.changes != before:
                self.changed_ms, self.changed_bus_bytes = self.ms, self.bus_bytes
