"""Made by the build: every module, each after those that it imports."""

MODULES: tuple[str, ...]
