"""Display, buttons and power: the only importers of `machine` and `network`."""
