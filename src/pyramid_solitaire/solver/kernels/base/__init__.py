"""What every kernel works with: the buffer's map, states, tallies and the tableau's mask."""
