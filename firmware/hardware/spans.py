"""Finding what changed in a frame.

Installed as source: compiled viper code loads only on the MicroPython version that it was built for.
"""

import micropython

ptr8 = bytearray  # Viper knows the name; this is for CPython.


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
