"""The kernels with a buffer of their own, which starts small and grows as a search needs it."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from functools import cache
from struct import Struct
from typing import Any, ClassVar, Self

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.entries import EntryPoint

_FIRST_WORDS = cells.ARENA + 2**15

#: A buffer that has grown past this is given back, not kept for the next search.
_KEPT_WORDS = 2**23
_MOST_SPARES = 2


@cache
def _layout(words: int) -> Struct:
    return Struct(f"{words}q")


class Workspace(ABC):
    """A backend supplies `call` and `_extend`."""

    compiled: ClassVar[bool] = True
    _spares: ClassVar[deque[Any]]

    #: The buffer: integers of 64 bits, zero at first. Look it up again after it has grown.
    words: Any

    def __init_subclass__(cls) -> None:
        cls._spares = deque(maxlen=_MOST_SPARES)

    @classmethod
    def borrow(cls) -> Self:
        """A workspace that no other search uses until it is released."""
        try:
            workspace: Self = cls._spares.pop()
        except IndexError:
            workspace = cls()
            workspace._grow_to(_FIRST_WORDS)
        return workspace

    def release(self) -> None:
        if len(self.words) <= _KEPT_WORDS:
            self._spares.append(self)

    @abstractmethod
    def call(self, entry: EntryPoint, count: int = 0) -> int:
        """Run one of the kernels' entry points on this buffer."""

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
        self._extend(least)
        self.words[cells.CAPACITY] = len(self.words)

    @abstractmethod
    def _extend(self, least: int) -> None:
        """Hold at least so many words, keeping those there are. Raises `MemoryError`."""
