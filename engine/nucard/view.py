"""What one seat can see of a dealt game."""


class View:
    """A copy, filled in by `DealtGame.view`. Lists by seat cover every seat."""

    seat: int
    turn: int | None
    turns_taken: int  # By all seats together; answers to a tender or a Captain are not turns.
    number: str
    spares_allowed: bool
    hand: list[str]  # In the order received.
    hand_sizes: list[int]
    shown: list[list[str]]  # By seat: the cards it is tendering; all, once the game is finished.
    opponents: list[int]  # Those still playing, clockwise from this seat.
    playground: list[str]  # The top card is last.
    to_match: str  # The last digit card played, or the digit named for a `#`.
    pool_size: int
    challenger: int | None  # The seat whose tender or Captain `turn` must answer.
    gift_size: int  # The face-down cards that come with that Captain; 0 for a tender.
    defended: int | None  # The latest tenderer, from the defence until it has had another turn.
