"""The Pico W's access point."""

import network

_WPA2 = 0x00400004  # The driver's own mask: MicroPython's constant for it also admits WPA.


class AccessPoint:
    """Raises OSError if the radio does not start. `address` is the Pico's own."""

    def __init__(self, name: str, password: str) -> None:
        self._wlan = wlan = network.WLAN(network.AP_IF)
        # One that outlived a soft reset would ignore the new settings.
        wlan.active(False)
        wlan.config(ssid=name, key=password, security=_WPA2)
        wlan.active(True)
        self.address = wlan.ifconfig()[0]

    def close(self) -> None:
        self._wlan.active(False)
        self._wlan.deinit()  # Only this powers the radio down.
