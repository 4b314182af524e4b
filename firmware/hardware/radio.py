"""The access point of a Pico W or Pico 2 W."""

import errno

from machine import Pin
from micropython import const

HAS_RADIO = hasattr(Pin.board, "WL_GPIO0")  # A pin of the radio chip's own. Looking for it starts no radio.
if HAS_RADIO:
    import network

# The driver's own mask, for AES alone: MicroPython's constant also admits TKIP. Both admit WPA as well as WPA2.
_WPA2 = const(0x00400004)


class AccessPoint:
    """Raises OSError if the radio does not start. `address` is the Pico's own."""

    def __init__(self, name: str, password: str) -> None:
        self._wlan = wlan = network.WLAN(network.AP_IF)
        # One that outlived a soft reset would ignore the new settings.
        wlan.active(False)
        wlan.config(ssid=name, key=password, security=_WPA2)
        wlan.active(True)
        self.address = wlan.ifconfig()[0]
        if self.address == "0.0.0.0":  # The driver gives no other sign.
            self.close()
            raise OSError(errno.EIO)

    def close(self) -> None:
        """Go off the air. `Device` powers the radio down later."""
        self._wlan.active(False)


def power_down() -> None:
    """Only after 35 s off the air: on MicroPython 1.25, an mDNS timer that is still running hangs the board."""
    network.WLAN(network.AP_IF).deinit()
