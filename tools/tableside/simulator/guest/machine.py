"""MicroPython's `machine`, wired to the simulator's circuit. This folder runs on MicroPython too."""

import link
import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_EIO = 5
_CORE_HZ = 125_000_000
_peripheral_hz = 48_000_000
_interrupts: "dict[int, tuple[Pin, Callable[[Pin], None], int, bool]]" = {}


def interrupt(edges: list[list[int]]) -> None:
    for number, edge in edges:
        if number in _interrupts:
            pin, handler, trigger, hard = _interrupts[number]
            if edge & trigger:
                if hard:
                    micropython.heap_lock()
                try:
                    handler(pin)
                finally:
                    if hard:
                        micropython.heap_unlock()


def pass_time(microseconds: int, ended: "Callable[[], object]" = bool) -> None:
    """Serve interrupts until the time is up or `ended()`."""
    while microseconds > 0 and not ended():
        microseconds, edges = link.wait(microseconds)
        interrupt(edges)


def disable_irq() -> int:
    """Interrupts arrive only as time passes, so there is nothing to hold off."""
    return 0


def enable_irq(state: int) -> None:
    pass


def freq(core: int = 0, peripherals: int = 48_000_000) -> int:
    global _peripheral_hz
    if core:
        _peripheral_hz = peripherals
    return _CORE_HZ


def lightsleep(ms: int) -> None:
    """As on the board, the peripherals wake on the core's clock."""
    link.lightsleep(ms * 1000)
    freq(_CORE_HZ, _CORE_HZ)


class Pin:
    IN, OUT, OPEN_DRAIN = 0, 1, 2
    PULL_UP = 1
    IRQ_FALLING, IRQ_RISING = 4, 8
    board = type("board", (), {"WL_GPIO0": "LED"} if link.has_radio() else {})

    def __init__(self, id: int | str, mode: int | None = None, pull: int = 0, *, value: int = 0) -> None:
        self.id = id
        if mode == Pin.IN:
            link.pull_up(id, pull == Pin.PULL_UP)
        elif mode is not None:
            link.drive(id, value)

    def value(self, level: int | None = None) -> int | None:
        return link.level(self.id) if level is None else link.drive(self.id, level)  # type: ignore[no-any-return]

    def irq(self, handler: "Callable[[Pin], None]", trigger: int, hard: bool = False) -> None:
        _interrupts[int(self.id)] = (self, handler, trigger, hard)


class I2C:
    def __init__(self, id: int, *, sda: Pin, scl: Pin, freq: int) -> None:
        if (int(sda.id) & 3, int(scl.id) & 3) != (2 * id, 2 * id + 1):
            raise ValueError("bad SDA or SCL pin")
        self._wiring = (sda.id, scl.id, freq)

    def scan(self) -> list[int]:
        return [address for address in range(8, 120) if link.i2c_write(self._wiring, address, "")[0]]

    def writevto(self, address: int, parts: list[bytes]) -> None:
        answered, microseconds = link.i2c_write(self._wiring, address, "".join([part.hex() for part in parts]))
        pass_time(microseconds)
        if not answered:
            raise OSError(_EIO)

    def writeto_mem(self, address: int, register: int, data: bytes) -> None:
        self.writevto(address, [bytes((register,)), data])

    def readfrom_mem(self, address: int, register: int, count: int) -> bytes:
        self.writevto(address, [bytes((register,))])
        return bytes.fromhex(link.i2c_read(count))


class SPI:
    def __init__(self, id: int, baudrate: int, *, sck: Pin, mosi: Pin) -> None:
        if (int(sck.id) & 11, int(mosi.id) & 11) != (8 * id + 2, 8 * id + 3):
            raise ValueError("bad SCK or MOSI pin")
        self._pins = (sck.id, mosi.id)
        self._divider = -(-_peripheral_hz // baudrate)
        link.drive(8 if id else 16, None)  # The default MISO pin is taken from whatever had it.

    def write(self, data: bytes) -> None:
        pass_time(link.spi_write(self._pins + (_peripheral_hz // self._divider,), data.hex()))


class ADC:
    def __init__(self, pin: Pin) -> None:
        self._pin = pin

    def read_u16(self) -> int:
        return int(link.read_adc(self._pin.id))


class _Registers:
    def __getitem__(self, address: int) -> int:
        return int(link.read_register(address))

    def __setitem__(self, address: int, value: int) -> None:
        link.write_register(address, value)


mem32 = _Registers()
