"""The search itself, in the subset of Python that Numba compiles.

Nothing here imports Numba: ./scripts/kernels builds kernels.wasm from these functions, and where
that cannot be loaded they run as they are. To behave alike both ways, kernels use only integers of
63 bits and a sign, tuples of them, and no recursion. Their memory is one flat buffer, always `m`.

docs/contributing/methods.md has a glossary, and an order in which to read them.
"""
