"""What the player has done over many games."""
