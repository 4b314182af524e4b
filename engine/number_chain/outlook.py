"""The expert's judgement: what a hand and the floor it leaves are likely to cost. Lower is better."""

from . import chains
from .deck import encode, points
from .match import LAST_PLAYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .view import View

# Tuned by self-play; only the ratios matter. A pair is (under Pivot, under Relay).
_UNFINISHED = (60, 200)
_CARD = (20, 80)
_FIRST_DIGIT = (195, 140)
_LINK = (-30, -15)
_BACK_WILD = -40
_FRONT_WILD = -80
_CHAIN = -170
_CHAIN_WITH_POOL = -60
_ALL_FOLLOW = -135
_RIVAL_UNSEEN = 10
_RIVAL_CAN_FOLLOW = 80
_LAST_POINT = 30
_LAST_STUCK_POINT = 85
DRAW = 45  # What a card from the deck is expected to add to a hand's cost.

_UNSEEN_ON_WILD = 30


class Outlook:
    """Facts that hold for every move of one decision. Cards are codes, and a digit of 0 is wild."""

    def __init__(self, view: "View") -> None:
        self._last_plays = view.phase == LAST_PLAYS
        self._pool = encode(view.pool)
        rival = (view.seat + 1) % len(view.hand_sizes)
        self._rival_firsts = [code // 10 for code in encode(view.shown[rival])]
        seen = view.hand + view.pool + view.under_floor + [view.floor]
        for seat, shown in enumerate(view.shown):
            if seat != view.seat:
                seen += shown
        firsts = [card[0] for card in seen]
        # By pivot, the unseen cards that start with it. On a wild, anything goes.
        self._unseen = [_UNSEEN_ON_WILD] + [10 - firsts.count(digit) for digit in "123456789"]

    def hand(self, hand: list[int], relay: bool) -> tuple[int, list[int]]:
        """The hand's cost, and its loose cards: those that neither a chain nor a front wild frees.

        In the last plays, `?d` cards count as loose too, for the digits that they lead to.
        """
        cost = 0
        pool = [code for code in self._pool if code not in hand]
        while True:
            starts = chains.starts(hand) if len(hand) > 2 else None
            if not starts:
                break
            way = chains.ways(hand, starts[0])[0]
            hand = [code for code in hand if code not in way]
            cost += _CHAIN
        loose = [code for code in hand if code > 9]
        if self._last_plays:
            return _LAST_POINT * points(loose), hand
        if not loose:
            return 0, loose
        cost += _UNFINISHED[relay] + _CARD[relay] * len(loose) + _FRONT_WILD * (len(hand) - len(loose))
        firsts = [code // 10 for code in loose]
        cost += _FIRST_DIGIT[relay] * len(set(firsts))
        for code in loose:
            if not code % 10:
                cost += _BACK_WILD
            elif code % 10 in firsts and code % 11:
                cost += _LINK[relay]
        if chains.starts(hand + pool):
            cost += _CHAIN_WITH_POOL
        return cost, loose

    def floor(self, loose: list[int], pivot: int, passed: bool) -> int:
        """The cost of leaving `pivot`. `passed`: the others have already failed to follow it."""
        if self._last_plays:
            # Cards are stuck if no string of plays from here leads to their first digit.
            reach = [pivot] + [code % 10 for code in loose if code < 10]
            stuck = [code for code in loose if code > 9]
            for digit in reach:
                reach += [code % 10 for code in stuck if not digit or code // 10 == digit]
                stuck = [code for code in stuck if digit and code // 10 != digit]
            return _LAST_STUCK_POINT * points(stuck)
        cost = 0 if passed else _RIVAL_UNSEEN * self._unseen[pivot]
        if pivot in self._rival_firsts or not pivot:
            return cost + _RIVAL_CAN_FOLLOW
        if loose and all(code // 10 == pivot for code in loose):
            cost += _ALL_FOLLOW
        return cost
