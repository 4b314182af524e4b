"""A fully dealt game: whose turn it is, and what each move does."""

from ..chance import Chance
from ..errors import RuleError
from ..seats import check_seat, check_seats
from . import chains, moves
from .deck import DECK_SIZE, decode, encode, following, tally
from .match import FINISHED, LAST_PLAYS, PENALTIES, PLAY, RESULT, ROUNDS, Match
from .moves import POOL_SIZE, Move
from .referee import rule_chain, rule_play
from .table import Table
from .view import View


class DealtGame:
    """Read `seats`, `turn`, `finished` and `match` freely; change them only through `apply`.

    `turn` is the seat that must decide now, and None once the game is finished. A seat that can neither
    lay nor take is passed over. A scored round stays on the table until the next one's starter deals.
    """

    def __init__(self, seats: int, seed: int, first: int | None = None) -> None:
        self.match = Match(seats, 0 if first is None else first)
        self.seats = seats
        self._chance = Chance(seed)
        self._start(Table.deal(seats, self._chance))

    @staticmethod
    def from_deal(
        hands: list[list[str]],
        floor: str,
        pool: list[str],
        deck: list[str] | None = None,
        first: int = 0,
        seed: int = 0,
    ) -> "DealtGame":
        """A game whose first round is given. `deck` starts with its top card; the rest lie under it."""
        game = DealtGame(len(hands), seed, first)
        if not all(hands) or len(pool) != POOL_SIZE:
            raise RuleError(f"a deal needs a card in every hand, and {POOL_SIZE} in the pool")
        table = Table([encode(hand) for hand in hands], encode(pool), encode(deck or []), encode([floor]))
        given = sum(table.hands, table.pool + table.deck + table.pile)
        rest = [code for code in range(1, DECK_SIZE + 1) if code not in given]
        game._chance.shuffle(rest)
        table.deck = rest + table.deck[::-1]
        table.check()
        game._start(table)
        return game

    @property
    def finished(self) -> bool:
        return self.match.finished

    def places(self) -> list[int]:
        return self.match.places()

    def view(self, seat: int) -> View:
        check_seat(seat, self.seats)
        match, table, view = self.match, self._table, View()
        view.seat, view.turn, view.left = seat, self.turn, self._left[:]
        view.round, view.phase, view.condition = match.round, match.phase, match.condition
        view.totals = match.totals()
        view.hand = decode(sorted(table.hands[seat]))
        view.hand_sizes = [len(hand) for hand in table.hands]
        over = match.phase in (RESULT, FINISHED)
        view.shown = [decode(sorted([c for c in hand if over or c in table.shown])) for hand in table.hands]
        view.under_floor = decode(table.pile)
        view.floor = view.under_floor.pop()
        view.pool, view.deck_size, view.takes = decode(table.pool), len(table.deck), table.takes
        return view

    def moves(self, after: Move | None = None) -> list[Move]:
        """See `legal_moves`."""
        return [] if self.turn is None else moves.legal_moves(self.view(self.turn), after)

    def apply(self, move: Move) -> None:
        """Make any legal whole move for the seat to act, or raise RuleError and change nothing."""
        seat, kind = self.turn, move.kind
        if seat is None:
            raise RuleError("the game is finished")
        if move.cards and kind in (moves.RESET, moves.LEAVE, moves.DEAL):
            raise RuleError(f"{kind} names no cards")
        if self.match.phase == RESULT and kind != moves.DEAL:
            raise RuleError("the round is over: deal the next")
        if kind == moves.DEAL:
            self.match.next_round()
            self._start(Table.deal(self.seats, self._chance))
            return
        if kind == moves.LEAVE:
            self._leave(seat)
        elif kind in (moves.TAKE, moves.RESET):
            self._take(seat, move)
        else:
            self._lay(seat, move)
        if self.match.phase == PLAY:
            self._table.refill(self._chance)
        self._pass_turn(seat if kind == moves.CHAIN else seat + 1)

    def pack(self) -> bytes:
        """The whole game in at most 146 bytes, for `unpack`. Saves hold these: never change the layout."""
        left = sum([gone << seat for seat, gone in enumerate(self._left)])
        head = bytes([self.seats, self.turn or 0, left])
        return head + self._chance.pack() + self._table.pack() + self.match.pack()

    @staticmethod
    def unpack(data: bytes) -> "DealtGame":
        table_at = 3 + Chance.PACKED_BYTES
        if len(data) < table_at:
            raise RuleError(f"a packed game cannot be {len(data)} bytes long")
        seats, turn, left = data[:3]
        check_seats(seats)
        game = object.__new__(DealtGame)  # A deal would only be thrown away.
        game.seats = seats
        match_at = table_at + Table.packed_bytes(seats)
        game.match = Match.unpack(data[match_at:])
        game._chance = Chance.unpack(data[3:table_at])
        game._table = Table.unpack(data[table_at:match_at])
        game._left = [bool(left >> seat & 1) for seat in range(seats)]
        check_seat(turn, seats)
        game.turn = None if game.finished else turn
        if game.match.seats != seats or not game._is_consistent() or game.pack() != data:
            raise RuleError("the packed game's cards, turn and scores do not agree")
        return game

    def _start(self, table: Table) -> None:
        self._table = table
        self._left = [False] * self.seats
        self.turn: int | None = self.match.starter
        self.match.set_pivot(self._floor()[1])

    def _floor(self) -> str:
        return decode(self._table.pile[-1:])[0]

    def _lay(self, seat: int, move: Move) -> None:
        codes, hand = encode(move.cards), self._table.hands[seat]
        for code, card in zip(codes, move.cards):
            if code not in hand:
                raise RuleError(f"{card} is not in the hand")
            if codes.count(code) > 1:
                raise RuleError(f"{card} can be laid only once")
        if move.kind == moves.CHAIN:
            ruling = rule_chain(move.cards)
        else:
            ruling = rule_play(self._floor(), self.match.condition, move.cards)
        if not ruling:
            raise RuleError(ruling.reason)
        self._table.lay(seat, codes)
        self.match.set_pivot(move.cards[-1][1])
        if not hand and self.match.phase == PLAY:
            self.match.go_out()

    def _take(self, seat: int, move: Move) -> None:
        table, codes = self._table, encode(move.cards)
        if self.match.phase == LAST_PLAYS:
            raise RuleError("a hand is empty: play or chain only")
        if move.kind == moves.RESET:
            if len(table.pool) < POOL_SIZE:
                raise RuleError(f"a reset needs {POOL_SIZE} cards in the pool")
            codes = table.pool[:]
            self.match.flip()
        elif len(codes) > 1:
            raise RuleError("take one card, or reset")
        elif codes and codes[0] not in table.pool:
            raise RuleError(f"{move.cards[0]} is not in the pool")
        elif not codes and not table.deck:
            raise RuleError("the deck is empty")
        table.take(seat, codes)

    def _leave(self, seat: int) -> None:
        if self.match.phase != LAST_PLAYS:
            raise RuleError("nobody can leave until a hand is empty")
        if self._can_lay(seat):
            raise RuleError("a player who can lay a card cannot leave")
        self._left[seat] = True

    def _can_lay(self, seat: int) -> bool:
        hand = self._table.hands[seat]
        return bool(following(hand, self._table.pile[-1] % 10) or chains.starts(hand))

    def _can_act(self, seat: int) -> bool:
        table = self._table
        if self.match.phase == LAST_PLAYS:
            return bool(table.hands[seat]) and not self._left[seat]
        return bool(table.pool or table.deck) or self._can_lay(seat)

    def _pass_turn(self, to: int) -> None:
        """Give the turn to the first seat from `to` on that can act, or else score the round."""
        for step in range(self.seats):
            self.turn = (to + step) % self.seats
            if self._can_act(self.turn):
                return
        self.match.end_play()
        for seat, hand in enumerate(self._table.hands):
            self.match.enter_penalty(seat, *tally(hand))
        self.turn = self._dealer()

    def _dealer(self) -> int | None:
        """The next round's starter."""
        return None if self.finished else (self.match.starter + 1) % self.seats

    def _is_consistent(self) -> bool:
        """Whether play can go on from here to the end of the game."""
        match = self.match
        over = match.phase in (RESULT, FINISHED)
        entered = [round < match.round - 1 + over for round in range(ROUNDS)]
        for seat in range(self.seats):
            if [penalty is not None for penalty in match.penalties(seat)] != entered:
                return False
        if over:
            return self.finished == (match.round == ROUNDS) and self.turn == self._dealer()
        if match.phase == PENALTIES or match.pivot != self._floor()[1]:
            return False
        if (match.phase == PLAY) != all(self._table.hands) or match.phase == PLAY and any(self._left):
            return False
        return self.turn is not None and self._can_act(self.turn)
