"""The searches for a win, and the memory that they keep."""
