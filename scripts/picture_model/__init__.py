"""Draws screenshots of made-up Pyramid programs, and trains the picture reader on them."""
