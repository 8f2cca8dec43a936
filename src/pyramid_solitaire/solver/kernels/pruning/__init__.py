"""Proofs that a state is lost."""
