"""What a slice of search ends with."""

RUNNING = 0
WON = 1
EXHAUSTED = 2
FULL = 3  # the budget's memory is used up
NEEDS_ROOM = 4  # the buffer must grow, and then the search can go on
