"""The records as a SQLite file on this machine."""
