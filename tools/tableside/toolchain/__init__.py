"""From the source to what a Pico loads. MicroPython keeps all code and every name in the heap, so both are cut.

Each stage edits a `Program` in place. Every statement keeps its line, so a traceback leads back to the source.
"""
