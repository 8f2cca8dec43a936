"""Puzzles: late positions, with every card on show, in which exactly one move keeps the win."""
