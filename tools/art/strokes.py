"""The tall digits, as pen strokes in a unit square (y runs down), inked at any size."""

from itertools import pairwise
from math import cos, hypot, radians, sin

Point = tuple[float, float]
Picture = list[list[bool]]


def arc(x: float, y: float, across: float, down: float, start: int = 0, end: int = 360) -> list[Point]:
    """Clockwise, in degrees from three o'clock."""
    return [(x + across * cos(radians(at)), y + down * sin(radians(at))) for at in range(start, end + 1, 5)]


_SIX = [arc(0.5, 0.69, 0.5, 0.31), [(0.66, 0), (0.06, 0.55)]]

STROKES: dict[str, list[list[Point]]] = {
    "0": [[*arc(0.5, 0.33, 0.5, 0.33, 180, 360), *arc(0.5, 0.67, 0.5, 0.33, 0, 180), (0, 0.33)]],
    "1": [[(0.12, 0.22), (0.59, 0), (0.59, 1)]],
    "2": [[*arc(0.5, 0.27, 0.48, 0.27, 190, 395), (0, 1), (1, 1)]],
    "3": [arc(0.48, 0.235, 0.45, 0.235, 205, 450), arc(0.48, 0.735, 0.52, 0.265, 270, 515)],
    "4": [[(0.77, 1), (0.77, 0), (0.7, 0), (0, 0.7), (0, 0.73), (1, 0.73)]],
    "5": [[(0.92, 0), (0.15, 0), *arc(0.47, 0.68, 0.53, 0.32, 220, 510)]],
    "6": _SIX,
    "7": [[(0, 0), (1, 0), (0.33, 1)]],
    "8": [arc(0.5, 0.23, 0.42, 0.23), arc(0.5, 0.73, 0.5, 0.27)],
    "9": [[(1 - x, 1 - y) for x, y in stroke] for stroke in _SIX],
    "?": [[*arc(0.5, 0.24, 0.46, 0.24, 190, 415), (0.5, 0.56), (0.5, 0.67)], [(0.5, 0.97), (0.5, 1)]],
    "-": [[(0.15, 0.5), (0.85, 0.5)]],
    "+": [[(0.1, 0.53), (1, 0.53)], [(0.555, 0.27), (0.555, 0.8)]],
    "#": [[(0.35, 0), (0.15, 1)], [(0.85, 0), (0.65, 1)], [(0, 0.31), (1, 0.31)], [(0, 0.69), (1, 0.69)]],
    "A": [[(0, 1), (0.45, 0), (0.55, 0), (1, 1)], [(0.2, 0.72), (0.8, 0.72)]],
    "B": [
        [(0, 1), (0, 0), *arc(0.5, 0.235, 0.42, 0.235, 270, 450), (0, 0.47)],
        [*arc(0.5, 0.735, 0.5, 0.265, 270, 450), (0, 1)],
    ],
    "C": [[*arc(0.53, 0.67, 0.53, 0.33, 35, 180), *arc(0.53, 0.33, 0.53, 0.33, 180, 325)]],
    "D": [[(0, 0), *arc(0.35, 0.4, 0.65, 0.4, 270, 360), *arc(0.35, 0.6, 0.65, 0.4, 0, 90), (0, 1), (0, 0)]],
}


def ink(character: str, width: int, height: int, pen: int) -> Picture:
    """A pixel is lit where its centre lies under a round pen that follows the strokes."""
    segments = [
        segment
        for stroke in STROKES[character]
        for segment in pairwise((pen / 2 + x * (width - pen), pen / 2 + y * (height - pen)) for x, y in stroke)
    ]

    def lit(point: Point) -> bool:
        return any(round(_distance(point, *segment), 6) < pen / 2 for segment in segments)

    return [[lit((x + 0.5, y + 0.5)) for x in range(width)] for y in range(height)]


def _distance(point: Point, start: Point, end: Point) -> float:
    x, y, dx, dy = point[0] - start[0], point[1] - start[1], end[0] - start[0], end[1] - start[1]
    along = min(1, max(0, (x * dx + y * dy) / (dx * dx + dy * dy or 1)))
    return hypot(x - along * dx, y - along * dy)
