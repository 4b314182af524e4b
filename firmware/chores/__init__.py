"""What the app does between presses, each on a timer of its own."""
