"""NUCARD at the table."""
