"""Card sets and the SQLite store."""
