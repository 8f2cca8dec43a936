"""The kernels as they are written: a hundred times slower, but with every index checked."""

from array import array

from pyramid_solitaire.solver.backends.workspace import Workspace
from pyramid_solitaire.solver.kernels.entries import EntryPoint

_PIECE = array("q", bytes(2**18))


class PlainWorkspace(Workspace):
    compiled = False

    def __init__(self) -> None:
        self.words = array("q")

    def call(self, entry: EntryPoint, count: int = 0) -> int:
        return entry(self.words, count)

    def _extend(self, least: int) -> None:
        # In place and by small pieces, since a Python in a browser never gets memory back.
        while len(self.words) < least:
            self.words.extend(_PIECE)
