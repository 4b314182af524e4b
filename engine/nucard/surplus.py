"""A hand set against the number: what it lacks, and what it can do without."""

from .cards import DIGITS, HASH
from .referee import compare


class Surplus:
    """`short` is how many digits are missing once each `#` has covered one; below 0, `#` cards are spare.

    `spare` is one choice of digit cards to shed, and `choices` every card that could be among them:
    where the hand has a digit too often, any of its cards can go.
    """

    def __init__(self, number: str, hand: list[str]) -> None:
        self.missing, self.spare, hashes = compare(number, hand)
        self.short = len(self.missing) - hashes
        self.spare_digits = "".join([card[0] for card in self.spare])
        self.choices = [card for card in hand if card[0] in self.spare_digits]
        self.unwanted = self.spare + [HASH] * -self.short

    def digit_to_name(self) -> str:
        """For a `#`: a digit that lets a spare card follow."""
        return (self.spare_digits or DIGITS)[0]
