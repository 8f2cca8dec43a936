"""The records in SQLite: the schema, the rows, and the care of the file on this machine."""
