"""The rules of play and their notation. Standard library only."""
