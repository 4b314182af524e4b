"""Seats round a table, numbered clockwise from 0, and their places."""

from .errors import check_range

FEWEST_SEATS = 2
MOST_SEATS = 4


def check_seats(seats: int) -> None:
    check_range("the number of seats", seats, FEWEST_SEATS, MOST_SEATS)


def check_seat(seat: int, seats: int) -> None:
    check_range("the seat", seat, 0, seats - 1)


def places(scores: list[int]) -> list[int]:
    """Each score's place, lowest first. Ties share a place: 1, 1, 3."""
    return [1 + len([other for other in scores if other < score]) for score in scores]
