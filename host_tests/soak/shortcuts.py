"""Runs inside the device, and spares it the simulated wires that would take most of a soak's time.

Screens still draw, but nothing is sent to the panel, and a keypad is read in one go. Other tests cover both.
"""

import sys

import link

from firmware.hardware.display import Display

_READS_A_TIME = 20


def keep_the_time():
    """Each call of the link is slow on MicroPython, and the time stands nearly still between two waits."""
    read, known = link.milliseconds, [0, 0]

    def milliseconds():
        if not known[1]:
            known[0], known[1] = read(), _READS_A_TIME
        known[1] -= 1
        return known[0]

    def forgetting(call):
        def pass_time(microseconds):
            known[1] = 0
            return call(microseconds)

        return pass_time

    link.milliseconds, link.wait, link.lightsleep = milliseconds, forgetting(link.wait), forgetting(link.lightsleep)


def only_to_connect(display, refresh=Display.refresh):
    if not display.connected:
        refresh(display)


Display.refresh, Display.show = only_to_connect, lambda display: None
if link.has_keypad():
    from firmware.hardware.matrix import Matrix

    Matrix._read = lambda matrix: link.keys_down()
if sys.implementation.name == "micropython":
    keep_the_time()
