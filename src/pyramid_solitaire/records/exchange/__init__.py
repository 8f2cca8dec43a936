"""Records as versioned JSON: out of one device, and merged into another."""
