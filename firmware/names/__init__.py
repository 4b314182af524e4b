"""The players' names: who is known, who sits where, and how the screen spells them."""
