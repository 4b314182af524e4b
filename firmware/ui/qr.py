"""A QR code of version 3 at level L, after ISO/IEC 18004: the largest that fits the panel at two pixels a module."""

from micropython import const

MODULES = 29
MOST_BYTES = 53

_DATA_BYTES = const(55)
_CHECK_BYTES = const(15)
_FORMAT = const(0b111011111000100)  # Level L and mask 0, with their own check bits.
_ALIGNMENT = const(22)
_FREE = const(2)


def encode(data: bytes) -> bytearray:
    """The modules row by row, 1 for dark."""
    if len(data) > MOST_BYTES:
        raise ValueError(f"a code holds {MOST_BYTES} bytes, not {len(data)}")
    # Byte mode and the terminator take half a byte each, so everything between is shifted by four bits.
    halves = bytes((4, len(data))) + data + b"\0"
    words = bytes([(halves[at] << 4 | halves[at + 1] >> 4) & 255 for at in range(len(halves) - 1)])
    words = (words + b"\xec\x11" * _DATA_BYTES)[:_DATA_BYTES]
    grid = _fixed_patterns()
    _fill(grid, words + _check_words(words) + b"\0")
    return grid


def _check_words(words: bytes) -> bytes:
    """Reed-Solomon, over the field of the polynomial 0x11D."""
    power, log, value = bytearray(510), bytearray(256), 1
    for exponent in range(255):
        power[exponent] = power[exponent + 255] = value
        log[value] = exponent
        value = value << 1 ^ (0x11D if value > 127 else 0)
    divisor = [1]
    for root in range(_CHECK_BYTES):
        divisor = [high ^ (power[log[low] + root] if low else 0) for high, low in zip(divisor + [0], [0] + divisor)]
    rest = bytearray(words + bytes(_CHECK_BYTES))
    for at in range(len(words)):
        if rest[at]:
            factor = log[rest[at]]
            for step, coefficient in enumerate(divisor):
                rest[at + step] ^= power[log[coefficient] + factor]
    return bytes(rest[-_CHECK_BYTES:])


def _fixed_patterns() -> bytearray:
    grid, far = bytearray(bytes((_FREE,)) * MODULES**2), MODULES - 8

    def square(x: int, y: int, size: int, dark: int) -> None:
        for row in range(y, y + size):
            grid[row * MODULES + x : row * MODULES + x + size] = bytes((dark,)) * size

    for at in range(MODULES):
        grid[6 * MODULES + at] = grid[at * MODULES + 6] = 1 - at % 2
    for x, y in ((0, 0), (far, 0), (0, far)):
        square(x, y, 8, 0)
        for ring in range(3):
            square(x + (x > 0) + ring, y + (y > 0) + ring, 7 - 2 * ring, 1 - ring % 2)
    for ring in range(3):
        square(_ALIGNMENT - 2 + ring, _ALIGNMENT - 2 + ring, 5 - 2 * ring, 1 - ring % 2)
    grid[far * MODULES + 8] = 1
    for bit in range(15):
        row = bit + (bit > 5) if bit < 8 else MODULES - 15 + bit
        column = MODULES - 1 - bit if bit < 8 else 14 - bit + (bit == 8)
        grid[row * MODULES + 8] = grid[8 * MODULES + column] = _FORMAT >> bit & 1
    return grid


def _fill(grid: bytearray, words: bytes) -> None:
    """Two columns at a time, from the bottom right, up and down in turn, and round the timing column."""
    bit, upwards = 0, True
    for right in list(range(MODULES - 1, 7, -2)) + [5, 3, 1]:
        for y in range(MODULES - 1, -1, -1) if upwards else range(MODULES):
            for x in (right, right - 1):
                if grid[y * MODULES + x] == _FREE:
                    grid[y * MODULES + x] = (words[bit >> 3] >> 7 - (bit & 7) ^ x + y + 1) & 1
                    bit += 1
        upwards = not upwards
