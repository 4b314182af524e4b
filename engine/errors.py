"""What the engine raises."""


class RuleError(ValueError):
    """An impossible event. The message names the cause, and nothing has changed."""


class FieldError(RuleError):
    """A value that an event could not hold in any game, such as text where a number belongs."""


def check_range(what: str, value: int, lowest: int, highest: int) -> None:
    """Refuse anything but a whole number from `lowest` to `highest`."""
    if type(value) is not int or not lowest <= value <= highest:
        raise RuleError(f"{what} must be {lowest} to {highest}, not {repr(value)}")
