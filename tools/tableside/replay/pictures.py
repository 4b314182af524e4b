"""The screen as a PNG file, or as text for a terminal."""

from pathlib import Path

from PIL import Image

from ..simulator.panel import SIZE

_SCALE = 3


def save(picture: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.resize((SIZE[0] * _SCALE, SIZE[1] * _SCALE), Image.Resampling.NEAREST).save(path, optimize=True)


def load(path: Path) -> Image.Image:
    with Image.open(path) as image:
        return image.convert("1").resize(SIZE, Image.Resampling.NEAREST)


def as_text(picture: Image.Image) -> str:
    """A braille character for each 2 x 4 pixels, to fit 80 columns."""
    dots = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))

    def cell(x: int, y: int) -> str:
        return chr(0x2800 + sum(1 << n for n, (dx, dy) in enumerate(dots) if picture.getpixel((x + dx, y + dy))))

    return "\n".join("".join(cell(x, y) for x in range(0, SIZE[0], 2)) for y in range(0, SIZE[1], 4))
