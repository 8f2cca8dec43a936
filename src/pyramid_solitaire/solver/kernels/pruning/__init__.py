"""Proofs that a state is lost. `dead_ends` tries them in turn."""
