"""The last uncaught error, kept for `tableside doctor` and bug reports."""

import io
import sys

from . import files

PATH = "/data/crash.log"


def record(error: Exception) -> bool:
    """Print the traceback on the console, and return whether it is on flash too."""
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    traceback = text.getvalue()
    print(traceback)
    try:
        files.write(PATH, [traceback.encode()])
    except OSError:
        return False
    return True
