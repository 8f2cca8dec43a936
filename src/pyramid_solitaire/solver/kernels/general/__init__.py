"""The general search, for the games that the tuned one does not take: any layout, any pairing.

It answers every kind of question with one loop. A step is a single move, and the little that it
prunes follows from which cards could ever pair. Read `places`, `moves` and `search`; `choices`,
`prospects` and `relaxed` are its pruning.
"""
