"""The time that `tableside` leaves as it restarts the board.

MicroPython sets its own clock back at each boot. Two of the watchdog's scratch registers outlast a
restart but not a power cut, so what is found in them is never stale.
"""

import machine

# tools/tableside/remote/connection.py writes the seconds to the first, and their complement to the second.
_SCRATCH_0 = 0x4005800C
_SCRATCH_1 = 0x40058010


def take_host_time() -> int | None:
    seconds: int = machine.mem32[_SCRATCH_0]
    if ~(seconds ^ machine.mem32[_SCRATCH_1]) & 0xFFFFFFFF:
        return None
    machine.mem32[_SCRATCH_0] = machine.mem32[_SCRATCH_1] = 0
    return seconds & 0xFFFFFFFF
