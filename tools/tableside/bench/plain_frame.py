"""The headline baseline, which never gets to main.py: no app and no drawing, only a full frame sent at each press."""

import time

import stock_driver
from board import BOARD
from machine import Pin

button = Pin(BOARD["controls"]["b"], Pin.IN, Pin.PULL_UP)
frame = bytearray(1024)
stock_driver.command(b"\x20\x00\x8d\x14\xaf")  # Horizontal addressing, the charge pump, and the panel on.
while True:
    frame[-1] ^= 1
    stock_driver.show(frame)
    for level in (1, 0):
        while button.value() != level:
            time.sleep(0.001)
