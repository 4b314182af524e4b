"""What a referee answers."""


class Ruling:
    """Whether something is legal, and why, in the game's words. It is true when legal."""

    def __init__(self, legal: bool, reason: str) -> None:
        self.legal = legal
        self.reason = reason

    def __bool__(self) -> bool:
        return self.legal

    def __repr__(self) -> str:
        return f"Ruling({self.legal}, {repr(self.reason)})"
