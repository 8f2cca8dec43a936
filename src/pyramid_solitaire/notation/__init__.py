"""Deals, positions and rules as text, in and out. Standard library only."""
