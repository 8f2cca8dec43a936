"""The search itself, in the subset of Python that Numba compiles.

Nothing here imports Numba: `solver.compiler` compiles these functions, and where it cannot,
they run as they are. To behave alike both ways, kernels use only integers of 0 to 63 bits,
one flat buffer (see `memory`), and no recursion.
"""
