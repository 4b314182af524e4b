"""Finding text in a picture of the screen, so that `expect` judges pixels on every runtime alike."""

import functools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from PIL import Image, ImageChops

from ..simulator.sandbox import Sandbox

_NEXT_LINE = range(7, 11)
_BODY = range(16, 54)
_LABELS = range(56, 57)


@dataclass(frozen=True, eq=False)
class _Font:
    """Each glyph as a pattern of columns."""

    height: int
    glyphs: dict[str, str]


@functools.cache
def _fonts() -> list[_Font]:
    sandbox = Sandbox()
    device = sandbox.load("firmware.ui.fonts")
    fonts = []
    for font in (device.SMALL, device.BOLD, device.TINY):
        drawn = {chr(code): bytes(device.STRIP[: font.width(chr(code))]) for code in range(33, 127)}
        known = {letter: columns for letter, columns in drawn.items() if letter == "?" or columns != drawn["?"]}
        # Descenders are left out: lines may be set so close that they touch the next.
        fonts.append(_font(min(7, font.height), known))
    for font in (device.MEDIUM, sandbox.load("firmware.ui.fonts").LARGE):
        columns = {
            letter: [int.from_bytes(font.picture(letter)[x :: font.width], "little") for x in range(font.width)]
            for letter in font.characters
        }
        fonts.append(_font(font.height, columns))
    return fonts


def _font(height: int, columns: Mapping[str, Iterable[int]]) -> _Font:
    spelled = {letter: _spell(glyph, 0, height) for letter, glyph in columns.items()}
    return _Font(height, {letter: re.sub("^(<0>)+|(<0>)+$", "", glyph) or "<0>" for letter, glyph in spelled.items()})


def shows(picture: Image.Image, text: str) -> bool:
    """In any font, shade and letter case, on one line or wrapped, and either way up."""
    return any(
        True
        for turned in (picture, picture.rotate(180))
        for shade in (turned, ImageChops.invert(turned))
        for _ in _find(shade, text)
    )


def highlights(picture: Image.Image, text: str) -> bool:
    """Whether the text is dark on light, between the header and the labels."""
    return any(True for _ in _find(ImageChops.invert(picture), text, _BODY))


def has_label(picture: Image.Image, text: str) -> bool:
    """Whether a button is labelled so, highlighted or not. It is far quicker than `shows`."""
    return any(
        True
        for turned in (picture, picture.rotate(180))
        for shade in (ImageChops.invert(turned), turned)
        for _ in _find(shade, text, _LABELS)
    )


def _find(picture: Image.Image, text: str, rows: range = range(64)) -> Iterator[int]:
    """Those of `rows` where lit text begins."""
    data = picture.transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R")
    columns = [int.from_bytes(data[at : at + 8], "little") for at in range(0, len(data), 8)]
    line = functools.cache(functools.partial(_spell, columns))  # Most are never needed, and two fonts share a height.
    words = tuple(text.split())
    for font in _fonts():
        yield from (y for y in rows if _reads(line, y, words, font))


def _reads(line: Callable[[int, int], str], y: int, words: tuple[str, ...], font: _Font) -> bool:
    if y + font.height > 64:
        return False
    for count in range(len(words), 0, -1):
        pattern = _pattern(words[:count], font)
        if pattern and pattern.search(line(y, font.height)):
            return count == len(words) or any(_reads(line, y + step, words[count:], font) for step in _NEXT_LINE)
    return False


def _spell(columns: Iterable[int], top: int, height: int) -> str:
    mask = (1 << height) - 1
    seen = tuple([column >> top & mask for column in columns])
    return "<%x>" * len(seen) % seen  # In one call, because this is most of the time that `expect` takes.


@functools.cache
def _pattern(words: tuple[str, ...], font: _Font) -> re.Pattern[str] | None:
    parts = []
    for word in words:
        letters = [[font.glyphs[case] for case in {one.lower(), one.upper()} & font.glyphs.keys()] for one in word]
        if not all(letters):
            return None
        parts.append("(?:<0>)+".join(f"(?:{'|'.join(cases)})" for cases in letters))
    return re.compile("(?:^|<0>)" + "(?:<0>){2,}".join(parts) + "(?:<0>|$)")
