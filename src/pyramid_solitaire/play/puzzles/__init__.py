"""Puzzles, lessons and slips as the player meets them. None touches the game on the table."""
