import sys

# The program is frozen. To search the filesystem would slow every import, even of `time`.
sys.path[:] = [folder for folder in sys.path if folder not in ("", "/lib")]

try:
    from contents import MODULES
except ImportError:
    # With MicroPython's greeting, this must fit the 256 bytes that USB keeps until a terminal connects.
    print("Tableside is missing from this MicroPython. Run `tableside flash` to put it back; saved games are kept.")
else:
    from board import BOARD

    from firmware.app import App

    App(BOARD, MODULES).run()
