"""A line of play as steps to follow in another program, or at a table."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move


def steps(
    game: Game, line: Sequence[Move], name: Callable[[Card], str], fold_draws: bool = True
) -> Iterator[str]:
    """Each removal names its cards and their places. A run of draws may be one step."""
    referee, position = game.referee, game.position
    for run in (list(same) for _, same in groupby(line)) if fold_draws else zip(line):
        move = run[0]
        cards = [f"{name(card)} ({referee.place(position, card)})" for card in move.cards]
        for _ in run:
            position = referee.apply(position, move)
        if cards:
            yield f"{'pair' if len(cards) == 2 else 'remove'} {' with '.join(cards)}"
        elif move.kind == "recycle":
            yield "recycle the waste"
        else:
            times = f" {len(run)} times" if len(run) > 1 else " once" * fold_draws
            tops = " ".join(name(pile[-1]) for pile in position.wastes if pile)
            yield f"draw{times} (the waste shows {tops})"
