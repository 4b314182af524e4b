from board import BOARD

from firmware.app import App

App(BOARD).run()
