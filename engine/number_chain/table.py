"""Where the 99 cards lie during a round, as card codes. It moves them, and leaves the rules to dealt.py."""

from ..chance import Chance
from ..errors import RuleError, check_range
from .deck import DECK_SIZE
from .moves import POOL_SIZE

HAND_SIZE = 10
# Without a limit, players who take more than they lay would never finish a round.
MOST_REMAKES = 2

_SHOWN = 128


class Table:
    """The top of the deck and of the pile is the last card; the pile's is the floor."""

    def __init__(self, hands: list[list[int]], pool: list[int], deck: list[int], pile: list[int]) -> None:
        self.hands = hands
        self.pool = pool
        self.deck = deck
        self.pile = pile
        self.shown: list[int] = []  # Cards that everyone saw go into the hand that holds them.
        self.remakes = 0
        self.takes = 0

    @staticmethod
    def deal(seats: int, chance: Chance) -> "Table":
        deck = list(range(1, DECK_SIZE + 1))
        chance.shuffle(deck)
        hands = [[deck.pop() for _ in range(HAND_SIZE)] for _ in range(seats)]
        pool = [deck.pop() for _ in range(POOL_SIZE)]
        return Table(hands, pool, deck, [deck.pop()])

    def lay(self, seat: int, cards: list[int]) -> None:
        for card in cards:
            self.hands[seat].remove(card)
            if card in self.shown:
                self.shown.remove(card)
        self.pile += cards
        self.takes = 0

    def take(self, seat: int, cards: list[int]) -> None:
        """Take `cards` from the pool, or with none, the top of the deck."""
        for card in cards:
            self.pool.remove(card)
        self.hands[seat] += cards or [self.deck.pop()]
        self.shown += cards
        self.takes += 1

    def refill(self, chance: Chance) -> None:
        """Fill the pool, and remake an empty deck from the cards under the floor, as far as they go."""
        while True:
            if not self.deck and len(self.pile) > 1 and self.remakes < MOST_REMAKES:
                self.deck, self.pile = self.pile[:-1], self.pile[-1:]
                chance.shuffle(self.deck)
                self.remakes += 1
            if not self.deck or len(self.pool) == POOL_SIZE:
                return
            self.pool.append(self.deck.pop())

    def check(self) -> None:
        """Refuse a table that does not hold each card of the deck once."""
        cards = sorted(sum(self.hands, self.pool + self.deck + self.pile))
        if cards != list(range(1, DECK_SIZE + 1)):
            raise RuleError("the table must hold each card of the deck exactly once")
        check_range("the number of pool cards", len(self.pool), 0, POOL_SIZE)
        check_range("the number of cards laid", len(self.pile), 1, DECK_SIZE)

    def pack(self) -> bytes:
        """Two counts, the size of each heap but the pile, and then every card."""
        heaps = self.hands + [self.pool, self.deck]
        held = [card + _SHOWN * (card in self.shown) for hand in self.hands for card in hand]
        sizes = [len(heap) for heap in heaps]
        return bytes([self.remakes, self.takes] + sizes + held + self.pool + self.deck + self.pile)

    @staticmethod
    def packed_bytes(seats: int) -> int:
        return 4 + seats + DECK_SIZE

    @staticmethod
    def unpack(data: bytes) -> "Table":
        marked = data[-DECK_SIZE:]
        cards = [byte % _SHOWN for byte in marked]
        heaps = []
        for size in data[2:-DECK_SIZE]:
            heaps.append(cards[:size])
            cards = cards[size:]
        table = Table(heaps[:-2], heaps[-2], heaps[-1], cards)
        table.check()
        table.remakes, table.takes = data[0], data[1]
        check_range("the number of remade decks", table.remakes, 0, MOST_REMAKES)
        check_range("the number of takes", table.takes, 0, DECK_SIZE)
        table.shown = [byte - _SHOWN for byte in marked if byte >= _SHOWN]
        if table.shown and max(marked[sum(data[2 : -DECK_SIZE - 2]) :]) >= _SHOWN:
            raise RuleError("only a card in a hand can be marked as shown")
        return table
