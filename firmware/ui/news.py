"""What has happened that the screen has yet to show."""


class News:
    def __init__(self) -> None:
        self.version = 0  # Counts every change, so that the screen and the save can follow.
        self.message: tuple[str, str] | None = None
        self.is_unsaved = False  # While saving fails.
        self.notices: list[tuple[str, str]] = []

    def say(self, heading: str, line: str) -> None:
        """Show a passing message in the header. `heading` is in capitals; without one, the title stays in view."""
        self.message = (heading, line)
        self.version += 1

    def notify(self, title: str, text: str) -> None:
        """Show a notice that stays until it is dismissed."""
        self.notices.append((title, text))
        self.version += 1

    def touch(self) -> None:
        """Have the screen redrawn, and what changed saved."""
        self.version += 1
