"""What runs on the Pico, besides the engine."""
