"""The page, and all that it needs before Python has loaded."""
