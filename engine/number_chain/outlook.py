"""The expert's judgement: what a hand and the floor it leaves are likely to cost. Lower is better."""

from . import chains
from .deck import encode, points
from .match import LAST_PLAYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .view import View

# Only the ratios matter. docs/bots.md says how they were found. Pairs are (under Pivot, under Relay).
_UNFINISHED = (150, 150)
_CARD = (40, 50)
_FIRST_DIGIT = (50, 30)
_LINK = (-10, -25)
_OPEN_WILD = 30
_FRONT_WILD = -20
_CHAIN = -20
_GAP = -4
_GAP_IN_POOL = -30
_FOLLOW = -40
_FOLLOW_AGAIN = -30
_FOLLOW_ALL = -40
_RIVAL_UNSEEN = 4
_RIVAL_SHOWN = 60
DRAW = 70


class Outlook:
    """Facts that hold for every move of one decision. Cards are codes, and a digit of 0 is wild."""

    def __init__(self, view: "View") -> None:
        self.last_plays = view.phase == LAST_PLAYS
        self._pool = encode(view.pool)
        rival = (view.seat + 1) % len(view.hand_sizes)
        seen = encode(sum(view.shown, view.under_floor + view.pool + [view.floor]))
        seen += [code for code in encode(view.hand) if code not in seen]
        self._unseen = [10] * 10
        for code in seen:
            self._unseen[code // 10] -= 1
        self._unseen[0] = 25
        self._rival_firsts = [code // 10 for code in encode(view.shown[rival])]

    def hand(self, hand: list[int], relay: bool) -> tuple[int, list[int]]:
        """The hand's cost, and its loose cards: those that neither a chain nor a front wild frees."""
        cost = 0
        while True:
            starts = chains.starts(hand) if len(hand) > 2 else None
            if not starts:
                break
            way = chains.ways(hand, starts[0])[0]
            hand = [code for code in hand if code not in way]
            cost += _CHAIN
        loose = [code for code in hand if code > 9]
        if self.last_plays:
            return 30 * points(loose) - 10 * (len(hand) - len(loose)), hand
        if not loose:
            return 0, loose
        cost += _UNFINISHED[relay] + _CARD[relay] * len(loose) + _FRONT_WILD * (len(hand) - len(loose))
        firsts = [code // 10 for code in loose]
        cost += _FIRST_DIGIT[relay] * len(set(firsts))
        for code in loose:
            if not code % 10:
                cost += _OPEN_WILD
            elif code % 10 in firsts and code % 11:
                cost += _LINK[relay]
        gaps = chains.gaps(hand)
        if gaps:
            cost += _GAP * min(f"{gaps:b}".count("1"), 12)
            single, rows = chains.readings([code for code in self._pool if code not in hand])
            if gaps & (single | rows):
                cost += _GAP_IN_POOL
        return cost, loose

    def floor(self, loose: list[int], pivot: int, passed: bool) -> int:
        """The cost of leaving `pivot`. `passed`: the others have already failed to follow it."""
        if self.last_plays:
            reach = [pivot] + [code % 10 for code in loose if code < 10]
            stuck = [code for code in loose if code > 9]
            for digit in reach:
                reach += [code % 10 for code in stuck if not digit or code // 10 == digit]
                stuck = [code for code in stuck if digit and code // 10 != digit]
            return 70 * points(stuck)
        cost = 0 if passed else _RIVAL_UNSEEN * self._unseen[pivot]
        if pivot in self._rival_firsts or not pivot:
            return cost + _RIVAL_SHOWN
        following = len([code for code in loose if code // 10 == pivot])
        if following:
            cost += _FOLLOW + _FOLLOW_AGAIN * passed + _FOLLOW_ALL * (following == len(loose))
        return cost
