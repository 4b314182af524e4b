"""MicroPython's `network`, for an access point that is only recorded. It holds the driver's rules."""

import link

AP_IF = 1


class WLAN:
    def __init__(self, interface: int) -> None:
        if not link.has_radio():
            raise ImportError("no module named 'network'")
        self._settings: list[str | int] = []

    def config(self, *, ssid: str, key: str, security: int) -> None:
        if len(ssid.encode()) > 32 or not 8 <= len(key) <= 63:
            raise ValueError("the driver would cut the name, or WPA2 refuse the key")
        self._settings = [ssid, key, security]

    def active(self, is_active: bool) -> None:
        link.set_access_point(self._settings if is_active else None)

    def ifconfig(self) -> tuple[str, ...]:
        return (link.own_address(),) * 4

    def deinit(self) -> None:
        self._settings = []
        link.power_radio_down()
