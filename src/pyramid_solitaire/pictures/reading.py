"""Reading the tableau in a screenshot."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pyramid_solitaire.core.cards import RANKS
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.variants.layouts import Layout, bits
from pyramid_solitaire.core.wording import tr
from pyramid_solitaire.pictures.lattice import HEIGHT_PLAY, Placing, beneath, placings
from pyramid_solitaire.pictures.marks import Grey, Marks, find_marks
from pyramid_solitaire.pictures.network import JUDGE, NO_RANK, SCOUT, Sight
from pyramid_solitaire.pictures.patches import Cutter

_MOST_MARKS = 3000
_MOST_SCOUTED = 90
_PLACINGS_READ = 3
_FEWEST_CARDS = 3
#: A place is doubtful unless each look at it gives its reading at least this chance.
_SURE = 0.9
_SUITS = 4
#: A card shows its rank upright at most twice, and a few more lie on the piles.
_RANKS_A_CARD, _RANKS_BESIDE = 2, 10

_Chances = NDArray[np.float32]


@dataclass(frozen=True)
class Reading:
    layout: Layout
    ranks: tuple[int | None, ...]  #: for each slot; None where its card has gone
    doubtful: tuple[int, ...]  #: slots
    places: tuple[tuple[float, ...], ...]  #: for each slot, its rank's x, y and height in pixels
    others: tuple[int, ...]  #: the ranks that lie face up beside the tableau, from the left

    @property
    def letters(self) -> list[str | None]:
        return [RANKS[rank - 1] if rank else None for rank in self.ranks]


@dataclass(frozen=True)
class _Tableau:
    """What the judge saw at the places of one placing."""

    placing: Placing
    chances: _Chances  #: for each look, slot and class

    @property
    def cards(self) -> int:
        """The mask of the slots that hold a card."""
        seen = np.flatnonzero(self.chances.mean(axis=0)[:, NO_RANK] < 0.5)
        return beneath(self.placing.layout, sum(1 << int(slot) for slot in seen))

    @property
    def score(self) -> float:
        """The ranks that are there, less those that should be and are not."""
        blank = self.chances.mean(axis=0)[:, NO_RANK]
        cards = self.cards
        return sum(1 - 2 * float(chance) for slot, chance in enumerate(blank) if cards >> slot & 1)


def read_picture(pixels: bytes, width: int, layouts: Sequence[Layout]) -> Reading:
    """Read the first of the layouts that fits. The pixels are brightnesses, a row after a row."""
    grey = np.frombuffer(pixels, np.uint8).reshape(-1, width)
    # Light ranks on dark cards are read in the negative.
    reading = _read(grey, layouts) or _read(~grey, layouts)
    if reading is None:
        raise PyramidError(tr("No pyramid or triangle of face-up cards was found in that picture"))
    return reading


def _read(grey: Grey, layouts: Sequence[Layout]) -> Reading | None:
    cutter = Cutter(grey)
    seen = _ranks_anywhere(cutter, find_marks(grey))
    tried = _likeliest(placings(seen.marks, layouts), grey.shape[1])
    tableaux = [_Tableau(placing, _look_twice(cutter, placing.places)) for placing in tried]
    tableaux.sort(key=lambda tableau: layouts.index(tableau.placing.layout))
    best = max(tableaux, key=lambda tableau: round(tableau.score), default=None)
    if best is None or best.score < max(_FEWEST_CARDS - 0.5, best.cards.bit_count() / 2):
        return None
    is_alike = np.abs(np.log(seen.marks[:, 2] / best.placing.places[0, 2])) < np.log(HEIGHT_PLAY)
    if is_alike.sum() > _RANKS_A_CARD * best.cards.bit_count() + _RANKS_BESIDE:
        return None
    return _reading(best, tableaux, Sight(seen.chances[is_alike], seen.marks[is_alike]))


def _reading(best: _Tableau, rivals: list[_Tableau], seen: Sight) -> Reading | None:
    """None if hardly a card is sure, as when a table of figures happens to fit."""
    ranks, doubtful = _dealt(best)
    if len(set(bits(best.cards)) - doubtful) <= best.cards.bit_count() // 5:
        return None
    # A triangle whose top row has lost its ends could lie further left or right.
    if any(rival.score > best.score - 0.5 and rival.cards != best.cards for rival in rivals):
        doubtful |= set(bits(best.cards))
    places = best.placing.places
    return Reading(
        best.placing.layout,
        tuple(ranks),
        tuple(sorted(doubtful)),
        tuple(map(tuple, places.round(1).tolist())),
        _others(seen, places[list(bits(best.cards))], best.placing.step),
    )


def _ranks_anywhere(cutter: Cutter, marks: Marks) -> Sight:
    """Each upright rank that a mark leads to, once."""
    scouted = SCOUT.look(cutter, marks[np.argsort(-marks[:, 2], kind="stable")[:_MOST_MARKS]])
    judged = JUDGE.look(cutter, _surest(scouted, 0.9).marks[:_MOST_SCOUTED])
    return _surest(judged, 0.5)


def _surest(sight: Sight, blank_below: float) -> Sight:
    """The marks that are likely enough to be ranks, surest first, without those that repeat one."""
    blank = sight.chances[:, NO_RANK]
    order = np.argsort(blank)[: min(np.count_nonzero(blank < blank_below), 4 * _MOST_SCOUTED)]
    marks = sight.marks[order]
    is_same = _distances(marks, marks).max(axis=2, initial=0) < 0.5
    kept = order[~np.tril(is_same, -1).any(axis=1)]
    return Sight(sight.chances[kept], sight.marks[kept])


def _distances(marks: Marks, others: Marks) -> Marks:
    """From each mark to each other, across and down, in the first one's heights."""
    return np.abs((marks[:, None, :2] - others[:, :2]) / marks[:, None, 2:])


def _likeliest(found: list[Placing], width: int) -> list[Placing]:
    """The few best placings that differ, with the most central first."""
    kept: list[Placing] = []
    for placing in found:
        if len(kept) == _PLACINGS_READ or placing.score < min(
            found[0].score - 1, 0.75 * found[0].score
        ):
            break
        ends = placing.places[[0, -1]]
        if all(_distances(ends, k.places[[0, -1]]).diagonal().max() > 1 for k in kept):
            kept.append(placing)
    return sorted(kept, key=lambda placing: abs(placing.places[:, 0].mean() - width / 2))


def _look_twice(cutter: Cutter, places: Marks) -> _Chances:
    """Once to find each rank exactly, and then at two sizes to read it."""
    first = JUDGE.look(cutter, places)
    is_rank = first.chances[:, NO_RANK, None] < 0.9
    exact = np.where(is_rank, first.marks, places)
    return np.stack([JUDGE.look(cutter, exact * (1, 1, size)).chances for size in (0.93, 1.07)])


def _dealt(tableau: _Tableau) -> tuple[list[int | None], set[int]]:
    """Each slot's rank, and the doubtful slots. The surest go first; a deck has four of each."""
    chances, cards = tableau.chances.mean(axis=0), tableau.cards
    ranks: list[int | None] = [None] * len(chances)
    dealt: Counter[int] = Counter()
    too_many = set()
    for slot in np.argsort(-chances[:, 1:].max(axis=1)):
        if cards >> int(slot) & 1:
            choices = (1 + np.argsort(-chances[slot, 1:])).tolist()
            ranks[slot] = rank = next(each for each in choices if dealt[each] < _SUITS)
            dealt[rank] += 1
            if rank != choices[0] and chances[slot, choices[0]] > _SURE:
                too_many.add(choices[0])
    least = tableau.chances.min(axis=0)
    return ranks, {
        slot
        for slot, rank in enumerate(ranks)
        if least[slot, rank or NO_RANK] < _SURE or rank in too_many
    }


def _others(seen: Sight, cards: Marks, step: float) -> tuple[int, ...]:
    """The ranks that lie clear of the tableau's cards."""
    offsets = seen.marks[:, None, :2] - cards[:, :2]
    is_on_card = ((offsets > -cards[0, 2]) & (offsets < (2 * step, 3 * step))).all(axis=2)
    kept = np.flatnonzero(~is_on_card.any(axis=1) & (seen.chances.max(axis=1) > _SURE))
    ordered = sorted(kept, key=lambda i: (round(seen.marks[i, 0] / step), seen.marks[i, 1]))
    return tuple(dict.fromkeys(int(seen.chances[i].argmax()) for i in ordered))
