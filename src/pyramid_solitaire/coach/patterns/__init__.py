"""Patterns: named proofs that a game is lost, which a person can check from the cards seen."""
