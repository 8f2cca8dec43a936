"""Hint: a move chosen from what the player has seen, and the reason for it."""
