"""Errors that end a command with one line, which names the cause and the cure."""


class Failure(Exception):
    """The command was refused, or failed."""

    exit_code = 1


class NoRoom(Failure):
    """The board's flash is full."""


class BadInput(Failure):
    """The command line, or a file that it names, has a mistake."""

    exit_code = 2
