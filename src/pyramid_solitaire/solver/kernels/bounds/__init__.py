"""Lower bounds on what is left to do, which guide the search for a shortest line."""
