"""The table's web page and its API. It knows no screen: every change goes through the table."""
