"""The viper loops against Pillow. Under CPython an index past a buffer raises; on the Pico it would corrupt."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tableside.simulator.sandbox import Sandbox

SANDBOX = Sandbox()
Canvas = SANDBOX.load("firmware.ui.canvas").Canvas
SMALL = SANDBOX.load("firmware.ui.fonts").SMALL
wrap = SANDBOX.load("firmware.ui.wrapping").wrap
anywhere = given(st.integers(-300, 140), st.integers(-70, 70), st.integers(1, 300), st.integers(1, 70))


def as_image(pages, width, height):
    image = Image.new("1", (width, height))
    image.putdata([255 * (pages[y // 8 * width + x] >> y % 8 & 1) for y in range(height) for x in range(width)])
    return image


def noisy():
    frame = bytearray(random.Random(0).randbytes(1024))
    return frame, as_image(frame, 128, 64)


@anywhere
def test_a_picture_replaces_just_its_rectangle(x, y, width, height):
    frame, expected = noisy()
    pages = random.Random(1).randbytes(width * ((height + 7) // 8))
    Canvas(frame).picture(pages, x, y, width, height)
    expected.paste(as_image(pages, width, height), (x, y))
    assert as_image(frame, 128, 64).tobytes() == expected.tobytes()


@pytest.mark.parametrize("lit", [False, True])
@anywhere
def test_a_fill_covers_just_its_rectangle(lit, x, y, width, height):
    frame, expected = noisy()
    Canvas(frame).fill(x, y, width, height, lit)
    expected.paste(255 * lit, (x, y, x + width, y + height))
    assert as_image(frame, 128, 64).tobytes() == expected.tobytes()


@given(st.text(max_size=200), st.integers(8, 127))
def test_any_text_can_be_drawn_cut_and_wrapped(text, width):
    Canvas(bytearray(1024)).text(text, -5, 60)
    assert SMALL.width(SMALL.fit(text, width + 8)) <= width + 8
    start = SMALL.start(text, width)
    assert len(start) == len(text) or SMALL.width(text[: len(start) + 1]) > width
    lines = wrap(text, width)
    assert max(map(SMALL.width, lines)) <= width
    assert "".join("".join(lines).split()) == "".join(text.split())


def test_a_character_that_the_font_lacks_is_one_question_mark():
    assert SMALL.width("é😀\x7f") == SMALL.width("???")


def test_what_the_code_assumes_of_the_generated_fonts_holds():
    fonts, large = SANDBOX.load("firmware.ui.fonts"), SANDBOX.load("firmware.ui.large_font").LARGE
    widths = [font.width(chr(code)) + 1 for font in (fonts.TINY, SMALL, fonts.BOLD) for code in range(128)]
    assert max(widths) == fonts._WIDEST_GLYPH
    assert 127 // large.pitch == SANDBOX.load("firmware.ui.numerals")._MOST_LARGE
