"""The steps that lead from a state to its children, for each kind of talon."""
