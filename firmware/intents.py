"""What a gesture means. Boards make intents; screens see nothing else. 0 to 9 are the digits."""

WILD = 10  # The keypad's #, which is a game's wild card.

# The four labelled intents, in the order of their labels.
LESS = 11
MORE = 12
ACTION = 13
NEXT = 14

UNDO = 15  # Undo on a game's own screen, and back on any other.
MENU = 16

# With only two keys, one moves a highlight and the other presses what is highlighted.
MOVE = 17
PRESS = 18

WAKE = 19  # A press that only woke the screen. No screen sees it.
