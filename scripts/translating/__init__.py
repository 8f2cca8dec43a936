"""What scripts/languages runs: finding the messages, and keeping the catalogues level with them."""
