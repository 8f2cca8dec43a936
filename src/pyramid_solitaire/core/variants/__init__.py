"""The games as data: what a rule set is made of."""
