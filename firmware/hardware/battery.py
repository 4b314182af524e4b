"""The supply voltage, and what it says about a battery."""

from machine import ADC, Pin
from micropython import const

from .radio import HAS_RADIO

# Millivolts at VSYS, behind a Schottky diode, at 0, 20, 50 and 100 percent. Estimates from typical curves.
CURVES = {
    "lipo": (3050, 3450, 3600, 3900),
    "2-alkaline": (1850, 2100, 2350, 2850),
    "3-alkaline": (2750, 3250, 3600, 4400),
    "3-nimh": (2900, 3300, 3450, 3850),
}
_PERCENTS = (0, 20, 50, 100)
_MARGIN_MV = const(300)


def read_millivolts() -> int:
    """Only with the radio off: it shares both pins, and GP25 switches the divider in."""
    if HAS_RADIO:  # Otherwise the divider is always in, and GP25 is the LED.
        Pin(25, Pin.OUT, value=1)
    adc = ADC(Pin(29))
    samples = [adc.read_u16() for _ in range(7)]
    return sorted(samples[2:])[2] * 9900 >> 16  # The first samples read low.


def percent(millivolts: int, battery: str) -> int | None:
    """None for a voltage that this battery cannot have, such as USB's."""
    curve = CURVES.get(battery)
    if not curve or not curve[0] - _MARGIN_MV <= millivolts <= curve[-1] + _MARGIN_MV:
        return None
    for step in (1, 2, 3):
        if millivolts < curve[step]:
            low, span = _PERCENTS[step - 1], _PERCENTS[step] - _PERCENTS[step - 1]
            return max(0, low + span * (millivolts - curve[step - 1]) // (curve[step] - curve[step - 1]))
    return 100
