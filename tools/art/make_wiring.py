"""Draw each board's wiring from its board file, into docs/pictures: `make art`."""

import sys
from pathlib import Path
from typing import Any

import tomli

# The Pico from above, USB at the top. A number is a GP pin.
LEFT = (0, 1, "GND", 2, 3, 4, 5, "GND", 6, 7, 8, 9, "GND", 10, 11, 12, 13, "GND", 14, 15)
RIGHT = ("VBUS", "VSYS", "GND", "EN", "3V3", "VREF", 28, "GND", 27, 26, "RUN", 22, "GND", 21, 20, 19, 18, "GND", 17, 16)
COLOURS = {"VCC": "#d22", "GND": "#222", "SDA": "#17c", "SCL": "#c90"}

Part = tuple[str, dict[int, str]]  # A name, and its terminals by row of LEFT.


def y(row: int) -> int:
    return 60 + 22 * row


def text(x: int, at: int, words: str, anchor: str = "start", colour: str = "#fff") -> str:
    return f'<text x="{x}" y="{at + 4}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def wire(path: str, terminal: str) -> str:
    return f'<path d="{path}" fill="none" stroke="{COLOURS.get(terminal, "#2a7")}" stroke-width="3"/>'


def parts(board: dict[str, Any]) -> list[Part]:
    panel, controls = board["panel"], board["controls"]
    oled = {0: "VCC", 2: "GND", LEFT.index(panel["sda"]): "SDA", LEFT.index(panel["scl"]): "SCL"}
    if controls["kind"] == "keypad":
        lines = [(pin, f"{key[:-1]} {at + 1}") for key in ("rows", "columns") for at, pin in enumerate(controls[key])]
        return [("OLED", oled), ("Keypad", {LEFT.index(pin): name for pin, name in lines})]
    named = {
        LEFT.index(controls[key]): key.upper() for key in controls if key not in ("kind", "reverse", "steps_per_detent")
    }
    if controls["kind"] == "encoder":
        return [("OLED and encoder", oled | named)]
    return [("OLED", oled), ("Buttons", named | {17: "GND"})]


def draw_part(name: str, terminals: dict[int, str]) -> list[str]:
    top, bottom = y(min(terminals)) - 13, y(max(terminals)) + 13
    shapes = [f'<rect x="10" y="{top}" width="190" height="{bottom - top}" rx="8" fill="#24406b"/>']
    shapes.append(text(20, top + 13, name))
    for row, terminal in terminals.items():
        route = f"H230 V20 H510 V{y(4)} H460" if terminal == "VCC" else "H300"
        shapes += [wire(f"M200 {y(row)} {route}", terminal), text(194, y(row), terminal, "end")]
        if name == "Buttons" and terminal != "GND":
            shapes.append(f'<path d="M160 {y(row)} h-20 l-22 -8 m-2 8 h-20 V{y(17)} H160" fill="none" stroke="#fff"/>')
    return shapes


def drawing(board: dict[str, Any]) -> str:
    shapes = [
        '<rect width="530" height="510" fill="#fff"/>',
        '<rect x="290" y="44" width="180" height="452" rx="8" fill="#17683a"/>',
        '<rect x="358" y="34" width="44" height="32" fill="#bbb"/>',
        text(380, 50, "USB", "middle", "#222"),
        text(380, y(9) + 11, "Pico W", "middle"),
    ]
    for part in parts(board):
        shapes += draw_part(*part)
    for pins, x, label_x, anchor in ((LEFT, 300, 311, "start"), (RIGHT, 460, 449, "end")):
        for row, pin in enumerate(pins):
            shapes.append(f'<circle cx="{x}" cy="{y(row)}" r="5" fill="#ec5"/>')
            shapes.append(text(label_x, y(row), pin if isinstance(pin, str) else f"GP{pin}", anchor))
    head = '<svg xmlns="http://www.w3.org/2000/svg" width="530" height="510" font-family="sans-serif" font-size="12">'
    return "\n".join([head, *shapes, "</svg>\n"])


def main(root: Path) -> None:
    for path in (Path(__file__).parents[2] / "boards").glob("*.toml"):
        board = tomli.loads(path.read_text())
        if board["panel"]["bus"] == "i2c":  # The SPI board plugs on, and has no wires.
            (root / f"docs/pictures/{path.stem}.svg").write_text(drawing(board))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
