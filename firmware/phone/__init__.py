"""The table's web page and its API. Imported only when phones are switched on."""
