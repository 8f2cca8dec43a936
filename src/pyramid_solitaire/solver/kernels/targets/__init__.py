"""The search for a target, built on the states, steps and nodes of the search for a win.

Every target is put as a *loss* to be made small: what the cards still in play would have paid.
Start with `goal`, then `search`. `outlook` and `brackets` bound the loss that a state can come
to; `needs` and `distance` bound the moves that it takes; `judging` puts them together.
"""
