"""What there is to play for besides a win."""
