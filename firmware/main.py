import sys

# The program is frozen. To search the filesystem would slow every import, even of `time`.
sys.path[:] = [folder for folder in sys.path if folder not in ("", "/lib")]

try:
    from contents import MODULES
except ImportError:
    print("Tableside's program is missing: MicroPython was replaced, or an install was interrupted.")
    print("Run `tableside flash` to put it back. Your saved games are safe.")
else:
    from board import BOARD

    from firmware.app import App

    App(BOARD, MODULES).run()
