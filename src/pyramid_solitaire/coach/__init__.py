"""The solver at work for the player: hints, reviews, choosing deals, and surveys."""
