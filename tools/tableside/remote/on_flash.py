"""Runs on the board: the flash before the filesystem, where MicroPython and the image are. `at` is an offset in it."""

import binascii
import hashlib

import machine
import rp2
import uctypes

_FLASH_START = 0x10000000
_SECTOR = 4096


def digests(spans: list[list[int]]) -> list[str]:
    return [_digest(_view(at, size)) for at, size in spans]


def dump(sectors: list[int]) -> list[str]:
    return [binascii.b2a_base64(_view(at, _SECTOR)).decode() for at in sectors]


def is_reachable(filesystem: int) -> bool:
    """rp2.Flash counts blocks from the filesystem's start and checks no bound, so a negative one lies before it."""
    first = bytearray(_SECTOR)
    try:
        rp2.Flash().readblocks(-filesystem // _SECTOR, first)
    except (OSError, ValueError):
        return False
    return first == _view(0, _SECTOR)


def write(at: int, filesystem: int, encoded: str, digest: str) -> None:
    data, flash = binascii.a2b_base64(encoded), rp2.Flash()
    if _digest(data) != digest or len(data) != _SECTOR or not 0 < at < filesystem:
        raise ValueError("a sector did not arrive whole")
    # While a sector of MicroPython's is erased, none of its code may run. Reading runs the tasks that are waiting.
    state = machine.disable_irq()
    try:
        flash.readblocks(0, bytearray(1))
        flash.writeblocks((at - filesystem) // _SECTOR, data)
    finally:
        machine.enable_irq(state)
    if _view(at, _SECTOR) != data:
        raise ValueError("a sector did not keep what was written")


def _view(at: int, size: int) -> bytearray:
    view: bytearray = uctypes.bytearray_at(_FLASH_START + at, size)
    return view


def _digest(data: bytes | bytearray) -> str:
    return binascii.hexlify(hashlib.sha256(data).digest()).decode()[:16]
