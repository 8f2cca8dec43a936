"""Exact search. Python puts the questions and checks the answers; `kernels` does the searching."""
