"""Follow along: the entered cards as a game in another program, with the moves made there."""
