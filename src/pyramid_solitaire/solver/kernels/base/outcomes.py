"""How a search stands."""

RUNNING = 0

# It can go on, once Python has seen to something.
PAUSED = 1  # its slice is spent, so that Python can look at the clock
NEEDS_ROOM = 2  # the buffer must grow

# It is over.
WON = 3
EXHAUSTED = 4
FULL = 5  # the budget's memory is used up
GAVE_UP = 6  # the budget's nodes are used up
COMPLETE = 7  # of a batch, whose searches each had their own end

INTERRUPTIONS = (PAUSED, NEEDS_ROOM)
