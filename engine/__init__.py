"""The rules of the games. No I/O, clock or randomness of its own.

Imports in here are relative: the package is `engine` on the device and `tableside.engine` once installed.
"""
