"""Games and records, turned into the views that the page shows."""
