"""Button scripts: reading them, and playing them on a simulated device."""
