"""Finding text in a picture of the screen, so that `expect` judges pixels on every runtime alike."""

import functools
import re
from collections.abc import Iterator
from typing import Any

from PIL import Image, ImageChops

from ..simulator.sandbox import Sandbox

_NEXT_LINE = range(7, 11)


@functools.cache
def _fonts() -> list[Any]:
    fonts = Sandbox().load("firmware.ui.fonts")
    return [fonts.SMALL, fonts.BOLD, fonts.TINY, fonts.MEDIUM, fonts.LARGE]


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
    return any(16 <= y < 54 for y in _find(ImageChops.invert(picture), text))


def _find(picture: Image.Image, text: str) -> Iterator[int]:
    """The rows where lit text begins."""
    data = picture.transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R")
    columns = [int.from_bytes(data[at : at + 8], "little") for at in range(0, len(data), 8)]
    words = tuple(text.split())
    for font in _fonts():
        # Descenders are left out: lines may be set so close that they touch the next.
        height = 7 if font.height == 8 else font.height
        lines = [_spell(column >> y & (1 << height) - 1 for column in columns) for y in range(65 - height)]
        yield from (y for y in range(len(lines)) if _reads(lines, y, words, font, height))


def _reads(lines: list[str], y: int, words: tuple[str, ...], font: Any, height: int) -> bool:
    for count in range(len(words), 0, -1):
        pattern = _pattern(words[:count], font, height)
        if pattern and pattern.search(lines[y]):
            below = (y + step for step in _NEXT_LINE if y + step < len(lines))
            return count == len(words) or any(_reads(lines, at, words[count:], font, height) for at in below)
    return False


def _spell(columns: Iterator[int]) -> str:
    return "".join(f"<{column:x}>" for column in columns)


@functools.cache
def _pattern(words: tuple[str, ...], font: Any, height: int) -> re.Pattern[str] | None:
    parts = []
    for word in words:
        letters = [
            [_glyph(font, case, height) for case in {letter.lower(), letter.upper()} if ord(case[0]) in font.table]
            for letter in word
        ]
        if not all(letters):
            return None
        parts.append("(?:<0>)+".join(f"(?:{'|'.join(cases)})" for cases in letters))
    return re.compile("(?:^|<0>)" + "(?:<0>){2,}".join(parts) + "(?:<0>|$)")


def _glyph(font: Any, letter: str, height: int) -> str:
    data = font.table[ord(letter[0])]
    width = len(data) // font.pages
    columns = (int.from_bytes(data[x::width], "little") & (1 << height) - 1 for x in range(width))
    return re.sub("^(<0>)+|(<0>)+$", "", _spell(columns)) or "<0>"
