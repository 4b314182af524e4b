"""How each game is scored. screens/help.py has the buttons, and the form of a page."""

from micropython import const

from engine.score_pad.presets import PRESETS

from .. import help
from .game import ScorePad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table

# In the order of PRESETS.
_GAMES = (
    """P [0] [0] (87) [0]
Whoever goes out scores all
the other hands. The first
to 500 wins.

P (7) 7 (Skip) 20 (Wild) 50
Numbers count their value,
other coloured cards 20,
and wild cards 50.""",
    """P (55) 7 heads
Enter the bull heads that
you took. At 66 the game
ends, and the lowest wins.""",
    """P (12) (9) [+4] \x10 25
Enter your round's points,
or 0 if you bust. At 200
the highest total wins.

P [210] [210]
While the lead is tied,
everyone plays one more
round.""",
    """P (-2) (0) (12) \x10 10
Enter the sum of your cards.
At 100 the game ends, and
the lowest total wins.

P [8] (5) \x10 [16] (5)
The ender's sum doubles if
above 0 and not the one
lowest. The pad does that.""",
    """P heart 1, queen 13
A round adds up to 26. At
100 the game ends, and the
lowest total wins.

P [26] (0) \x10 [0] (26)
Take all 26 and you score
0, and the others 26. Enter
26, and the pad does that.

H [25] ?
Any other sum gets only a
warning, so your own rules
can still be entered.""",
    """P melds - hand
Enter your melds, less your
hand, which may be below 0.
At 500 the highest wins.

H [510] [510]
While the lead is tied,
everyone plays one more
round.""",
    """P (3) \x10 (K)
Round 1 deals 3 cards, with
3s wild. Each round deals
one more, up to 13 and kings.

P [R11]
Enter what you could not
lay down. After 11 rounds
the lowest total wins.""",
    """P [] [] [] [] [] []
Enter your six cards' score,
which may be below 0. After
9 rounds the lowest wins.""",
    """P (7) 7 (Star~4) 8
Enter the values left in
your hand, with stars
doubled. The lowest wins.

H [End~the~game]
The game has no set end.
End it from the menu, or
give it a limit there.""",
)

_ENTERING = const("""H [2] Digit [20] \x01\x01\x01 [23]
The arrows turn the last
digit, and Digit adds one.
A zero is just Next.

H [0] \x10 [-0] \x10 [out]
On 0, the third button gives
a minus sign, and then sits
the player out of the round.

H [Fix]
Correct any round, and the
totals and the end follow.
Ties share a place.

H [Someone~joins]
A latecomer starts on the
worst total. Leavers are
placed after those who stay.""")


class Topic(help.Topic):
    topics = tuple(zip([preset[1] for preset in PRESETS], _GAMES)) + (("The pad", _ENTERING),)


class Help(help.Contents):
    """It opens on the game with this public name, or else on the one that is being played."""

    topic = Topic

    def __init__(self, table: "Table", cursor: int | None = None, name: str = "") -> None:
        if cursor is None:
            game = ScorePad.at(table)
            playing = game.match.name if game and game.code == ScorePad.code else PRESETS[0][0]
            names = [preset[0] for preset in PRESETS] + [name or playing]
            cursor = names.index(names[-1])
        super().__init__(table, cursor)

    def state(self) -> list[int]:
        return [self.cursor]
