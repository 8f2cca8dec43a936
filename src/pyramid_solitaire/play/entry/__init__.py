"""Enter a deal: the draft as it is typed, and the solver's answer to it."""
