"""Seats round a table, numbered clockwise from 0, and their places."""

from .errors import check_range

FEWEST_SEATS = 2
MOST_SEATS = 4  # Unless a game has a limit of its own. Saves depend on it.
LARGEST_TABLE = 10  # In any game.


def check_seats(seats: int) -> None:
    check_range("the number of seats", seats, FEWEST_SEATS, MOST_SEATS)


def check_seat(seat: int, seats: int) -> None:
    check_range("the seat", seat, 0, seats - 1)


def places(scores: list[int], highest_wins: bool = False) -> list[int]:
    """Each score's place, lowest first unless `highest_wins`. Ties share a place: 1, 1, 3."""
    sign = -1 if highest_wins else 1
    return [1 + len([other for other in scores if sign * other < sign * score]) for score in scores]
