"""Adding compiled modules to a Pico's MicroPython as frozen modules, which run in place from flash.

Nothing here reads or writes a file or a board. docs/freezing.md explains the method.
"""
