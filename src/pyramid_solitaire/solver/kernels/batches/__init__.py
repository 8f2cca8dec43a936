"""Many verdicts for one question, since a call from Python costs as much as an easy search."""
