"""What a player can do, and the view of what they may see."""
