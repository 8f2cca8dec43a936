"""A backend's kernels with a buffer, which starts small and grows as a search needs it."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from functools import cache
from struct import Struct

from pyramid_solitaire.solver.backend import Backend
from pyramid_solitaire.solver.buffers import Buffer
from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.entries import EntryPoint

_FIRST_WORDS = cells.ARENA + 2**15

#: A buffer that has grown past this is given back, not kept for the next search.
_KEPT_WORDS = 2**23

_spares: dict[Callable[[], Buffer], deque[Buffer]] = defaultdict(lambda: deque(maxlen=2))


@cache
def _layout(words: int) -> Struct:
    return Struct(f"{words}q")


class Workspace:
    """No other search uses its buffer until it is released."""

    def __init__(self, backend: Backend) -> None:
        self._entries, self.compiled, new_buffer = backend
        self._spares = _spares[new_buffer]
        try:
            self._buffer = self._spares.pop()
        except IndexError:
            self._buffer = new_buffer()
            self._grow_to(_FIRST_WORDS)
        self.words = self._buffer.words

    def release(self) -> None:
        if len(self.words) <= _KEPT_WORDS:
            self._spares.append(self._buffer)

    def call(self, entry: EntryPoint, count: int = 0) -> int:
        buffer = self._buffer.address if self.compiled else self.words
        return self._entries[entry.__name__](buffer, count)

    def write(self, offset: int, values: Sequence[int]) -> None:
        _layout(len(values)).pack_into(self.words, 8 * offset, *values)

    def grow(self) -> bool:
        """Add an eighth or more. False if the machine has no more to give."""
        try:
            self._grow_to(len(self.words) * 9 // 8)
        except MemoryError:
            return False
        return True

    def _grow_to(self, least: int) -> None:
        self._buffer.grow(least)
        self.words = self._buffer.words
        self.words[cells.CAPACITY] = len(self.words)
