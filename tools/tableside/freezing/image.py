"""The image: a program's tables, in the sectors after MicroPython, and the hooks that lead MicroPython to them.

It begins with a list of its hooks. So whoever finds an image in a flash can put MicroPython back as it was.
"""

import struct
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from .mpy import CompiledModule, Kind, parse
from .stock import Stock, examine
from .structures import FLASH_START, SECTOR, Unsuitable, pack_words, whole_sectors
from .tables import Tables

_MAGIC = b"Tableside image\0"
_MOST_HOOKS = 5
HEADER_BYTES = len(_MAGIC) + 12 * _MOST_HOOKS


class Hook(NamedTuple):
    """A word of MicroPython's that is changed to point into the image. `at` is its offset in flash."""

    at: int
    stock: int
    frozen: int


@dataclass(frozen=True)
class Image:
    """`start` is its offset in flash. MicroPython works with all hooks up to any one, and with none."""

    start: int
    data: bytes
    hooks: tuple[Hook, ...]

    def added_to(self, micropython: bytes) -> bytes:
        return hooked(micropython, self.hooks).ljust(self.start, b"\xff") + self.data


def freeze(micropython: bytes, modules: Mapping[str, bytes], limit: int) -> Image:
    """`modules` are .mpy files, by the paths of their sources. The image must end by the offset `limit`."""
    stock, start = examine(micropython), whole_sectors(len(micropython))
    for name in {_top_level(name.decode()) for name in stock.frozen_names} & set(map(_top_level, modules)):
        raise Unsuitable(f"has a frozen module of its own named {name}")
    tables = Tables(stock, _parsed(modules), FLASH_START + start + HEADER_BYTES)
    size = HEADER_BYTES + len(tables.data)
    if start + size > limit:
        raise Unsuitable(f"leaves {max(0, limit - start) // 1024} KB of flash for a program of {kilobytes(size)} KB")
    # The names come last, since they are what lets the loader reach a new module.
    targets = dict.fromkeys(stock.last_pool_at, tables.last_pool) | {
        stock.frozen_mpy_content_at: tables.frozen_mpy_content,
        stock.frozen_names_at: tables.frozen_names,
    }
    offsets = {address - FLASH_START: target for address, target in targets.items()}
    hooks = tuple(Hook(at, _word(micropython, at), target) for at, target in offsets.items())
    header = _MAGIC + b"".join(map(pack_words, hooks))
    return Image(start, header.ljust(HEADER_BYTES, b"\0") + tables.data, hooks)


def size_alone(modules: Mapping[str, bytes]) -> int:
    """With no MicroPython at hand. A real image is a little smaller, since it shares MicroPython's qstrs."""
    nothing = Stock((b"",), {kind: kind for kind in Kind}, 0, (), (), 0, (), 0)
    return HEADER_BYTES + len(Tables(nothing, _parsed(modules), FLASH_START).data)


def kilobytes(size: int) -> int:
    return -(-size // 1024)


def listed_hooks(header: bytes) -> tuple[Hook, ...]:
    """Those of the image that starts with these bytes. Anything else has none."""
    if not header.startswith(_MAGIC) or len(header) < HEADER_BYTES:
        return ()
    listed = map(Hook._make, struct.iter_unpack("<3I", header[len(_MAGIC) : HEADER_BYTES]))
    return tuple(hook for hook in listed if hook.at)


def in_place(flash: bytes, hooks: Iterable[Hook]) -> tuple[Hook, ...]:
    """A MicroPython that was dragged over another leaves the image, with none of its hooks in place."""
    return tuple(hook for hook in hooks if hook.at + 4 <= len(flash) and _word(flash, hook.at) == hook.frozen)


def hooked(flash: bytes, hooks: Iterable[Hook]) -> bytes:
    return _with_words(flash, {hook.at: hook.frozen for hook in hooks})


def unhooked(flash: bytes, hooks: Iterable[Hook]) -> bytes:
    return _with_words(flash, {hook.at: hook.stock for hook in hooks})


def sectors_in_order(hooks: Iterable[Hook]) -> list[int]:
    """The offsets of their sectors, in an order of hooking that is safe to stop in. Unhooking is the reverse."""
    last_first = dict.fromkeys(hook.at - hook.at % SECTOR for hook in reversed(list(hooks)))
    return list(reversed(last_first))


def _top_level(path: str) -> str:
    return path.partition("/")[0].removesuffix(".py")


def _parsed(modules: Mapping[str, bytes]) -> dict[str, CompiledModule]:
    return {path: parse(path, mpy) for path, mpy in modules.items()}


def _word(flash: bytes, at: int) -> int:
    return int.from_bytes(flash[at : at + 4], "little")


def _with_words(flash: bytes, words: Mapping[int, int]) -> bytes:
    changed = bytearray(flash)
    for at, word in words.items():
        changed[at : at + 4] = pack_words([word])
    return bytes(changed)
