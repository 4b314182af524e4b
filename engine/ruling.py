"""What a referee answers."""


class Ruling:
    """Whether something is legal, and why, in the game's words. It is true when legal.

    `house_rule` states the house rule that it rests on, unless there is none or the reason says so itself.
    """

    def __init__(self, legal: bool, reason: str, house_rule: str = "") -> None:
        self.legal = legal
        self.reason = reason
        self.house_rule = house_rule

    def __bool__(self) -> bool:
        return self.legal

    def __repr__(self) -> str:
        return f"Ruling({self.legal}, {repr(self.reason)})"
