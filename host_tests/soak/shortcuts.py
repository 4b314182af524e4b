"""Runs inside the device, and spares it the simulated wires that would take most of a soak's time.

Screens still draw, but nothing is sent to the panel, and a keypad is read in one go. Other tests cover both.
"""

import link

from firmware.hardware.display import Display


def only_to_connect(display, refresh=Display.refresh):
    if not display.connected:
        refresh(display)


Display.refresh, Display.show = only_to_connect, lambda display: None
if link.has_keypad():
    from firmware.hardware.matrix import Matrix

    Matrix._read = lambda matrix: link.keys_down()
