"""Where the 95 cards lie. It moves them, and leaves the rules to dealt.py."""

from ..errors import RuleError
from .cards import AUTHORITY, PACK_SIZE, check_card, copies
from .pack import CARDS, card_at, full_pack
from .spelling import card_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..chance import Chance


def without(cards: list[str], taken: list[str], where: str) -> list[str]:
    """What is left of `cards`. `where` names them in the refusal, if they lack one."""
    left = cards[:]
    for card in taken:
        check_card(card)
        if card not in left:
            raise RuleError(f"{where} has no {'more of ' * (card in cards)}{card_name(card)}")
        left.remove(card)
    return left


class Table:
    """The top of the pool and of the playground is the last card. `gift` waits for a Captain's answer."""

    def __init__(self, hands: list[list[str]], gift: list[str], pool: list[str], playground: list[str]) -> None:
        self.hands = hands
        self.gift = gift
        self.pool = pool
        self.playground = playground

    @staticmethod
    def deal(seats: int, size: int, chance: "Chance") -> "Table":
        pool = full_pack()
        chance.shuffle(pool)
        hands = [[pool.pop() for _ in range(size)] for _ in range(seats)]
        playground = [pool.pop()]
        while playground[-1] in AUTHORITY:
            playground.append(pool.pop())
        return Table(hands, [], pool, playground)

    def draw(self, count: int, chance: "Chance") -> list[str]:
        """Up to `count` cards off the pool, which is remade when a draw finds it empty."""
        drawn = []
        for _ in range(count):
            if not self.pool:
                self.pool, self.playground = self.playground[:-1], self.playground[-1:]
                chance.shuffle(self.pool)
            if self.pool:
                drawn.append(self.pool.pop())
        return drawn

    def discard(self, cards: list[str]) -> None:
        """Discards go under the playground, so its top card stays."""
        self.playground = cards + self.playground

    def pack(self) -> bytes:
        """The size of each heap but the playground, and then every card."""
        heaps = self.hands + [self.gift, self.pool]
        index = {card: at for at, card in enumerate(CARDS)}
        cards = [index[card] for heap in heaps + [self.playground] for card in heap]
        return bytes([len(heap) for heap in heaps] + cards)

    @staticmethod
    def packed_bytes(seats: int) -> int:
        return seats + 2 + PACK_SIZE

    @staticmethod
    def unpack(data: bytes) -> "Table":
        cards = [card_at(index) for index in data[-PACK_SIZE:]]
        lacking = [copies(card) for card in CARDS]
        for index in data[-PACK_SIZE:]:
            lacking[index] -= 1
        if any(lacking) or sum(data[:-PACK_SIZE]) >= PACK_SIZE:
            raise RuleError("the table must hold the whole pack, with a card on the playground")
        heaps = []
        for size in data[:-PACK_SIZE]:
            heaps.append(cards[:size])
            cards = cards[size:]
        return Table(heaps[:-2], heaps[-2], heaps[-1], cards)
