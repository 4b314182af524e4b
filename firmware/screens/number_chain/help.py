"""Number Chain's help. screens/help.py has the buttons, and the form of a page."""

from micropython import const

from .. import help

_SET_UP = const("""P [83] [27] [4?]
Shed your hand. A card has
two digits, and a ? is any
digit that its player picks.

P pool [12] [57] [90] floor (83)
Deal the hands. Turn up a
pool of three cards, and
one card as the floor.

P (83) \x10 pivot [3]
The tile starts on Pivot.
The pivot is the floor
card's last digit.

H [R1] P1 \x10 [R2] P2
Each round starts on Pivot,
and the first turn moves
one seat clockwise.""")

_TURN = const("""P [Play] [Chain] or [] []
On your turn, do one thing:
play, chain, take or reset.

P (83) \x10 [33] [37]
Play, under Pivot: lay any
cards that start with the
pivot, in the order you like.

P (81) \x10 [12] [24] [45]
Play, under Relay: each card
starts with the last digit
of the card before it.

P [45] [46] [47]
Chain: lay three consecutive
numbers, on any floor, and
then take another turn.

P [57] or []
Take: one pool card, which
is replaced, or the top
card of the deck.

P [12] [57] [90] + flip
Reset: take the whole pool,
and turn the tile over.

H (8?) \x10 [51] [56]
Any digit may follow a ?.
Under Pivot, the cards laid
still share a first digit.

H [21] [19] [2?]
A chain may be in any order,
hold wilds or cross a ten.
It never wraps past 99.

H (Pivot) \x03\x04 (Relay)
A reset flips either way,
keeps the floor, refills the
pool and ends the turn.

H (83) \x10 [] [] []
No deck left? Shuffle the
cards under the floor. If
nobody can act, score.""")

_SCORING = const("""P (Play) or (Chain)
Once a hand is empty, others
only play or chain. Whoever
cannot is out of the round.

P [27] =~1 ~ [4?] =~3
Each card left in hand costs
1 point, but a wild costs 3.

P [R1] + [R2] + [R3]
After three rounds, the
lowest total wins.

H [0] [0] (4)
Last plays go round until all
are out: several may score 0.
A last chain earns no turn.

H [1] [1] (3)
Equal totals share a place.

H [1] [2] (left)
A leaver keeps the rounds
played, and is placed after
everyone who stayed.

H (4) (9) \x10 [9]
A latecomer starts on the
highest total so far.

H [R1] [R2] (end)
If a game ends early, the
completed rounds decide.
With none, nobody wins.""")


class Topic(help.Topic):
    topics = (("Set-up", _SET_UP), ("A turn", _TURN), ("Scoring", _SCORING))


class Help(help.Contents):
    topic = Topic
