"""NUCARD's help. screens/help.py has the buttons, and the form of a page."""

from micropython import const

from .. import help

_SET_UP = const("""P [0A] [8C] [3B] [#]
Be the first to collect the
cards that spell the
NUCARD number.

P (7A) [2D] (5B)
Everyone draws a card. The
lowest is the card bearer,
who shuffles and starts.

P [] [] \x03\x04 [] []
The player on the bearer's
right cuts the cards.

P [] x~11 ~ (5A) ~ [] pool
Deal at least 11 each. Turn
one onto the playground.
The rest is the pool.

H [08031234567]
One number for the table:
11 digits unless you choose,
drawn here or typed in.

H [0C] [0A] (4B)
For bearer, 0 is lowest. Ties
and authority cards draw
again. Play goes clockwise.

H (Captain) \x10 [5A]
If the card turned up is an
authority card, turn another.""")

_TURN = const("""P (5A) \x10 [5C] or [9A]
Play one card that matches
the playground's top card
in digit or in letter.

P [] \x10 (7B)
Or draw one from the pool.
You always may, and it ends
your turn.

P (5A) \x10 [] [] []
Pool empty? Shuffle the
playground, but leave its
top card where it is.

H [Change] [Captain] [#]
These three authority cards
go on any card.

H (~) \x10 []
An empty hand is not a win.
Draw a card.""")

_SCORING = const("""P [0A] [8C] [3B] = 083
Tender cards that complete
the number. You win, unless
an opponent defends.

P (Play~on) (Count) (Add)
With 3 or 4, agree first how
to settle the other places:
play on, count, or add digits.

P [9A] [4C] [2B] = 15
Adding the digits left in each
hand, the highest sum loses.

H [3B] [#] [8C] = 083
On your turn, your digit and
# cards must be just the
number, in any order.

H [3B] [8C] [0A] (Captain)
Letters and other authority
cards do not count. Set-up
can allow spare cards too.

H [1] (2) (2) (4)
Fewer cards is a better place.
Authority cards add 0 to a
sum. Ties share a place.""")

_CHANGE = const("""P [9A] [4C] \x03\x04 [] []
Swap up to 3 cards with the
pool or a player, who cannot
defend. Your turn ends.

H [9A] \x03\x04 []
Choose 1 to 3 of yours. Take
as many back, unseen, all
from one place.

H (5A) (Change) \x10 [5C]
The next player matches the
last digit card beneath it.""")

_DEFENDING = const("""P [Defending] \x0f (Tender)
Cancels another player's
tender.

H [Defending] \x10 discard
The tenderer keeps the cards
and the next player goes. A
reshuffle can bring it back.""")

_CAPTAIN = const("""P [Captain] [9A] [4C] \x10 P2
Give up to 3 cards to any
player. Another Captain
defends against it.

H (5A) (Captain) \x10 [5C]
The next player matches the
card beneath the Captain.
The makers' words are vague.

H [9A] [4C] [2B] \x10 P2
Give 1 to 3 from your hand.
A defence stops the gift, and
both Captains are discarded.""")

_HASH = const("""P [#] = (0) to (9)
Stands for any digit.
Using it ends your turn.

H [#] names~7 \x10 [7B]
Whoever plays it names a
digit, and the next card
must have that digit.""")

_TENDERING = const("""P [0A] [8C] [3B] = 083
To tender, lay down cards
that complete the number.
The first to do so wins.

P [Defending] \x0f (Tender)
An opponent's Defending card
cancels the tender.

H [3B] [#] [8C] = 083
Tender on your own turn, in
any order. No digit or # card
may be left over.

H (Tender) \x10 [Won]
Press Tender, say whose, and
then what came of it. The
device can check the cards.""")


class Topic(help.Topic):
    topics = (
        ("Set-up", _SET_UP),
        ("A turn", _TURN),
        ("Scoring", _SCORING),
        ("Make a Change", _CHANGE),
        ("Defending", _DEFENDING),
        ("Captain", _CAPTAIN),
        ("The # card", _HASH),
        ("Tendering", _TENDERING),
    )


class Help(help.Contents):
    topic = Topic
