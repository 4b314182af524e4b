"""MicroPython's own structures, as an official build for a Pico lays them out. Each names its C type."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

FLASH_START = 0x10000000
SECTOR = 4096

MPY_VERSION, MPY_SUB_VERSION = 6, 3
CONST_NONE, CONST_FALSE, CONST_TRUE = 6, 14, 30
CODE_BYTECODE, CODE_NATIVE_VIPER = 2, 4
SMALL_INTS = range(-(1 << 30), 1 << 30)
LONGEST_QSTR = 255
IS_SORTED = 1 << 31  # Shares a word with `total_prev_len`.


class Unsuitable(Exception):
    """This MicroPython cannot take the program. The message completes "this MicroPython ..."."""


class QstrPool(NamedTuple):
    """`qstr_pool_t`, in py/qstr.h. A pointer to each text follows. A hash and a length are one byte each."""

    prev: int
    total_prev_len: int
    alloc: int
    len: int
    hashes: int
    lengths: int


class FrozenModule(NamedTuple):
    """`mp_frozen_module_t`, in py/bc.h. `proto_fun` points to a RawCode, or to bytecode that has no children."""

    qstr_table: int
    obj_table: int
    proto_fun: int


class RawCode(NamedTuple):
    """`mp_raw_code_truncated_t`, in py/emitglue.h."""

    head: int
    fun_data: int
    children: int


class ObjStr(NamedTuple):
    """`mp_obj_str_t`, in py/objstr.h, which is also bytes. A zero follows the data."""

    type: int
    hash: int
    len: int
    data: int


class ObjInt(NamedTuple):
    """`mp_obj_int_t`, in py/objint.h, with its `mpz_t`. A digit is 16 bits."""

    type: int
    head: int
    len: int
    dig: int


def raw_code_head(kind: int, is_generator: bool) -> int:
    """It starts with two zero bytes, as no bytecode does."""
    return kind << 16 | is_generator << 24


def mpz_head(is_negative: bool, digits: int) -> int:
    """`neg`, `fixed_dig` and `alloc`."""
    return is_negative | 1 << 1 | digits << 2


def small_int(value: int) -> int:
    return (value << 1 | 1) & 0xFFFFFFFF


def qstr_obj(qstr: int) -> int:
    return qstr << 3 | 2


def qstr_compute_hash(data: bytes) -> int:
    """djb2, cut to a byte. Zero would mean that it is not yet computed."""
    result = 5381 & 0xFF
    for byte in data:
        result = ((result << 5) + result ^ byte) & 0xFF
    return result or 1


def pack_words(words: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(words)}I", *words)


def whole_sectors(size: int) -> int:
    """The size, rounded up."""
    return size + -size % SECTOR
