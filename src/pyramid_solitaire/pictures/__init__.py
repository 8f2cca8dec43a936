"""A screenshot of any Pyramid program in, the ranks of its tableau out.

`marks` finds blots of ink, `network` says which are ranks, `lattice` lays a layout over those, and
`reading` reads each of its places. It needs NumPy, so import it only when there is a picture.
"""
