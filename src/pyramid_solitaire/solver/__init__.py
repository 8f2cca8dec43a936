"""Exact search: budgets and verdicts in Python, kernels compiled by Numba on first use."""
