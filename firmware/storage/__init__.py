"""What the device keeps under /data. docs/saves.md gives the formats."""
