"""What one seat can see of a dealt game."""


class View:
    """A copy, filled in by `DealtGame.view`. Lists by seat cover every seat; cards in a hand are sorted."""

    seat: int
    turn: int | None
    round: int
    phase: str  # As in match.py.
    condition: str
    totals: list[int]
    hand: list[str]
    hand_sizes: list[int]
    shown: list[list[str]]  # By seat: the cards it took face up and still holds; all, once a round is over.
    left: list[bool]  # By seat: whether it has left the round.
    floor: str
    under_floor: list[str]
    takes: int  # Turns spent taking cards since the floor was laid.
    pool: list[str]
    deck_size: int
