"""The two byte loops that every press goes through, as machine code.

Installed as source: compiled viper code loads only on the MicroPython version that it was built for.
"""

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any as ptr8
else:
    ptr8 = None  # Viper knows the name, but CPython evaluates annotations.


@micropython.viper
def typeset(text: ptr8, length: int, font: ptr8, strip: ptr8) -> int:
    """Lay UTF-8 text's glyphs end to end in `strip`, as far as its 256 columns go. Return the full width.

    A font starts with the offsets, two bytes each, at which the glyphs of ASCII begin and the last ends.
    """
    width = 0
    index = 0
    while index < length:
        code = text[index]
        index += 1
        if code & 0xC0 == 0x80:  # The rest of a character.
            continue
        if code > 127 or font[2 * code] == font[2 * code + 2]:
            code = 63  # "?"
        at = font[2 * code] | font[2 * code + 1] << 8
        end = font[2 * code + 2] | font[2 * code + 3] << 8
        while at < end:
            if width < 256:
                strip[width] = font[at]
            width += 1
            at += 1
    return width


@micropython.viper
def next_span(frame: ptr8, shown: ptr8, start: int, line_mask: int) -> int:
    """Copy the next changed stretch of one line to `shown`. Return its start << 16 | end, or 0."""
    while start < 1024 and frame[start] == shown[start]:
        start += 1
    if start == 1024:
        return 0
    end = start
    at = start
    line_end = (start | line_mask) + 1
    # Six unchanged bytes cost no more to send than addressing a new span does.
    while at < line_end and at - end <= 6:
        if frame[at] != shown[at]:
            shown[at] = frame[at]
            end = at + 1
        at += 1
    return start << 16 | end
