"""The battery gauge, for a device that has been told what it runs on."""

from .hardware.battery import percent, read_millivolts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .table import Table
    from .ui.view import View

_LOW_PERCENT = 10


def read_gauge(table: "Table", view: "View", battery: str, has_warned: bool) -> bool:
    """Show the charge, and warn once that it is low. Return whether that has now been done."""
    if table.device.radio_on:
        return has_warned
    left = percent(read_millivolts(), battery)
    view.show_battery(left)
    if has_warned or left is None or left > _LOW_PERCENT:
        return has_warned
    table.notify("Battery low", "Charge or change it soon. The game is saved whenever it runs out.")
    return True
