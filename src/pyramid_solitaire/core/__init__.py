"""The rules of play. Standard library only."""
