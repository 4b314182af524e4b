from board import BOARD
from contents import MODULES

from firmware.app import App

App(BOARD, MODULES).run()
