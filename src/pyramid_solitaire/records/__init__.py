"""What is kept on disk: saved games, and the statistics derived from them."""
