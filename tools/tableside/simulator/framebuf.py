"""The part of MicroPython's `framebuf` that the firmware uses, a line of pixels at a time."""

import functools

MONO_VLSB = 0
MONO_HMSB = 4


class FrameBuffer:
    """Sources of `blit` must be MONO_VLSB, or have the layout of their destination."""

    def __init__(self, buffer: bytearray, width: int, height: int, format: int) -> None:
        needed = width * ((height + 7) // 8) if format == MONO_VLSB else height * ((width + 7) // 8)
        if type(buffer) is not bytearray or width < 1 or height < 1 or len(buffer) < needed:
            raise ValueError("not a writable buffer of this size")
        self._size = needed
        self._buffer, self.width, self.height, self._format = buffer, width, height, format

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width > 0 and height > 0:
            solid = _lines(None, width, height, self._format, self._format)
            self._paint(solid, x, y, width, bool(colour))

    def blit(self, source: "FrameBuffer", x: int, y: int, key: int = -1, palette: "FrameBuffer | None" = None) -> None:
        dark, lit = (palette._buffer[0] & 1, palette._buffer[1] & 1) if palette else (0, 1)
        if dark != key:
            if lit == key:
                raise NotImplementedError("a blit of only the dark pixels")
            self.fill_rect(x, y, source.width, source.height, dark)
        if lit != key:
            lines = _lines(
                bytes(source._buffer[: source._size]), source.width, source.height, source._format, self._format
            )
            self._paint(lines, x, y, source.width, bool(lit))

    def _paint(self, lines: tuple[int, ...], x: int, y: int, width: int, lit: bool) -> None:
        if self._format == MONO_HMSB:
            for row, bits in enumerate(lines, y):
                self._paint_line(row, (self.width + 7) // 8, bits << x if x >= 0 else bits >> -x, lit)
            return
        page, shift = divmod(y, 8)
        stays = int.from_bytes(bytes([0xFF << shift & 0xFF]) * width, "little")
        carried = 0
        for line, bits in enumerate((*lines, 0), page):
            moved, carried = bits << shift & stays | carried, (bits << shift & ~stays) >> 8
            self._paint_line(line, self.width, moved << 8 * x if x >= 0 else moved >> -8 * x, lit)

    def _paint_line(self, line: int, size: int, bits: int, lit: bool) -> None:
        start = line * size
        if bits and 0 <= start < len(self._buffer):
            bits &= (1 << 8 * size) - 1
            old = int.from_bytes(self._buffer[start : start + size], "little")
            self._buffer[start : start + size] = (old | bits if lit else old & ~bits).to_bytes(size, "little")


@functools.lru_cache(maxsize=8192)
def _lines(data: bytes | None, width: int, height: int, format: int, wanted: int) -> tuple[int, ...]:
    """The lit pixels (all, for None) as a number for each page or row of the `wanted` layout."""
    if format == MONO_HMSB:
        size, whole = (width + 7) // 8, (1 << width) - 1
        if data is None:
            return (whole,) * height
        return tuple(int.from_bytes(data[row * size : (row + 1) * size], "little") for row in range(height))
    pages = []
    for top in range(0, height, 8):
        whole = int.from_bytes(bytes([(1 << min(8, height - top)) - 1]) * width, "little")
        start = top // 8 * width
        pages.append(whole if data is None else whole & int.from_bytes(data[start : start + width], "little"))
    if wanted == MONO_VLSB:
        return tuple(pages)
    return tuple(sum((pages[y // 8] >> 8 * x + y % 8 & 1) << x for x in range(width)) for y in range(height))
