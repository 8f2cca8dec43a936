"""Review: where a game was lost, and whether that was a slip or bad luck."""
