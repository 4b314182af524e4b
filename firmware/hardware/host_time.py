"""The time that `tableside` leaves as it restarts the board.

MicroPython sets its own clock back at each boot. Two of the watchdog's scratch registers outlast a
restart but not a power cut, so what is found in them is never stale.

`tableside` sends this file to the board to learn the address, so it must import nothing of ours. It writes the
seconds there, and their complement in the next register.
"""

from machine import mem32

# The chip's id has part number 4 on an RP2350, where the RP2040's address would be the USB clock's divider.
SCRATCH = 0x400D800C if mem32[0x40000000] >> 12 & 0xFFFF == 4 else 0x4005800C


def take_host_time() -> int | None:
    seconds: int = mem32[SCRATCH]
    if ~(seconds ^ mem32[SCRATCH + 4]) & 0xFFFFFFFF:
        return None
    mem32[SCRATCH] = mem32[SCRATCH + 4] = 0
    return seconds & 0xFFFFFFFF
