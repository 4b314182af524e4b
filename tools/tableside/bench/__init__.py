"""The benchmark: docs/performance.md gives its method."""
