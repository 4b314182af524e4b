"""Number Chain at the table."""
