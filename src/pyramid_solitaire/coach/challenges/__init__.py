"""Making challenges, and advice toward their goals."""
