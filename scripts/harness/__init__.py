"""Running the product as a player would, for the tests, the benchmarks and the scripts."""
