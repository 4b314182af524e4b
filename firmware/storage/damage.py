"""What to do about a save that cannot be read, and what to say. Imported only when there is one."""

import os

from .files import Damaged, exists

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .files import Notify


def set_aside(path: str) -> None:
    """Keep a damaged file as /data/damaged-N-FOLDER-NAME."""
    name = "-".join(path.split("/")[2:])
    number = 1
    while exists(f"/data/damaged-{number}-{name}"):
        number += 1
    os.rename(path, f"/data/damaged-{number}-{name}")


def report_newer(notify: "Notify", what: str) -> None:
    notify("Newer save", f"The saved {what} came from a newer Tableside. It is kept; this one starts afresh.")


def report_slot(notify: "Notify", what: str, error: ValueError, has_copy: bool) -> None:
    fault = str(error) if isinstance(error, Damaged) else "damaged"
    outcome = "Its copy may lack the last change." if has_copy else "No copy was left."
    notify("Damaged save", f"The {what} file was {fault}, and is set aside. {outcome}")


def give_up_chapter(notify: "Notify", path: str) -> None:
    notify("Damaged save", "The older steps could not be read, and are set aside. The game is safe.")
    try:
        set_aside(path)
    except OSError:
        pass  # It is reported again the next time that undo reaches it.


def give_up_games(notify: "Notify", path: str, error: Damaged, most: int) -> None:
    notify("Damaged save", f"A file of up to {most} past games was {error}, and is set aside.")
    set_aside(path)
