"""A first lesson for each game. A save holds its place among the steps, so never change one that is in use."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Lesson:
    """`deal` is the arguments of `DealtGame.from_deal`. `steps` has every move in turn.

    A bot's step is the arguments of its Move. The person's is what to choose, and a title over four lines.
    """

    def __init__(self, deal: "tuple[Any, ...]", steps: "tuple[tuple[Any, ...], ...]", farewell: str) -> None:
        self.deal = deal
        self.steps = steps
        self.farewell = farewell

    def own_steps(self) -> list[int]:
        return [at for at, step in enumerate(self.steps) if type(step[-1]) is str and len(step) > 1]


NUMBER_CHAIN = Lesson(
    ([["33", "37", "64", "65", "66"], ["71", "19", "92", "35"]], "83", ["24", "45", "58"], ["?2", "13"]),
    (
        (
            "33 37",
            """Play on Pivot
Shed your hand to win.
The floor, 83, ends in 3:
lay any cards that start
with 3. Try 33, then 37.""",
        ),
        ("play", ["71"]),
        (
            "Take 24",
            """Take
The floor is now 71, and
none of your cards starts
with 1. Take a card from
the pool: try 24.""",
        ),
        ("take",),
        (
            "Reset",
            """Reset
Or take the whole pool,
and flip the tile from
Pivot to Relay. More cards,
but longer plays.""",
        ),
        ("play", ["19"]),
        (
            "Chain 64 65 66",
            """Chain
Three numbers in a row go
on any floor, and earn
another turn. You hold
64, 65 and 66.""",
        ),
        (
            "?2 24 45 58",
            """Play on Relay
Each card starts with the
last digit of the one before.
A ? is any digit. On 66,
lay ?2, 24, 45 and 58.""",
        ),
        ("leave",),
    ),
    """You are out!
Each card left in a hand
costs 1, and a wild 3. After
three rounds, the lowest
total wins.""",
)

NUCARD = Lesson(
    (
        [["5B", "5C", "3A", "8A", "1B", "CAP", "CHG", "#", "DEF"], ["4C", "5D", "2D", "7D"]],
        "5A",
        "527",
        ["2A", "6B", "7A", "6C", "6D"],
    ),
    (
        (
            "5C",
            """Play
Collect just the number, 527
(a house rule). Shed a spare
card that matches 5A in
digit or letter: try 5C.""",
        ),
        ("play", ["4C"]),
        (
            "Draw",
            """Draw
None of your digit cards
matches 4C, and you need a
2 and a 7. You may always
draw a card instead.""",
        ),
        ("tender",),
        (
            "Defend",
            """Defend
P2 holds 527 and tenders
it. That wins the game,
unless you cancel it with
your Defending card.""",
        ),
        (
            "CAP P2 3A 8A Give",
            """Captain
A Captain gives up to three
cards away. Give P2 your
spare 3A and 8A, and spoil
its number.""",
        ),
        ("allow",),
        ("draw",),
        (
            "CHG Pool 1B Swap",
            """Make a Change
It swaps up to three cards
with the pool or a player.
Swap your spare 1B with
the pool.""",
        ),
        ("draw",),
        (
            "# 5",
            """The # card
A # is any digit, but you
hold 527 without it. Play
it, and name the digit to
match next (house rule).""",
        ),
        ("draw",),
        (
            "Tender",
            """Tender
Your cards are exactly 527.
Tender them: with no
Defending card against you,
that wins.""",
        ),
        ("allow",),
    ),
    """You win!
A real game has a number
of 11 digits. Choose Hint
whenever you are unsure
what to do.""",
)
