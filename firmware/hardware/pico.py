"""What differs between the Pico, Pico W, Pico 2 and Pico 2 W, found without starting any radio."""

from machine import Pin

HAS_RADIO = hasattr(Pin.board, "WL_GPIO0")  # A pin of the radio chip's own.
