"""A deal or a position as text that the reader reads back."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from pyramid_solitaire.core.cards import Card, rank_label
from pyramid_solitaire.core.deal import UNKNOWN
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.variants.layouts import Layout
from pyramid_solitaire.notation.spread import Spread
from pyramid_solitaire.notation.tokens import BLANK, GONE, Token, read_token


def row_lengths(layout: Layout) -> list[int]:
    """How many places each line of a written tableau has."""
    return [len(list(row)) for _, row in groupby(slot.row for slot in layout.slots)]


def spread_of(referee: Referee, position: Position) -> Spread:
    """A position in the terms that its deal was given in: without suits, if it had none."""
    deal = referee.deal

    def token(card: Card) -> Token:
        text = str(card) if deal.suited else rank_label(card.rank)
        return read_token(UNKNOWN if card in deal.unknown else text)

    def tokens(cards: Iterable[Card]) -> tuple[Token, ...]:
        return tuple(map(token, cards))

    tableau = tokens(deal.cards[: referee.rules.layout.size])
    return Spread(
        tuple(t if position.tableau >> slot & 1 else Token(GONE) for slot, t in enumerate(tableau)),
        tokens(position.stock),
        tuple(map(tokens, position.wastes)),
        position.pass_number,
        tuple(
            read_token(text) for text in referee.view(position).gone_as_written() if deal.unknown
        ),
    )


def _lines(
    spread: Spread, layout: Layout, row_labels: bool
) -> Iterator[tuple[str, Iterable[Token]]]:
    places = zip(layout.slots, spread.tableau, strict=True)
    for row, cells in groupby(places, key=lambda place: place[0].row):
        yield f"Row {row + 1}:" if row_labels else "", [token for _, token in cells]
    if spread.stock or spread.wastes:
        yield "Stock:", spread.stock
    if spread.pass_number is not None and spread.wastes:
        for number, pile in enumerate(spread.wastes, 1):
            yield f"Waste {number}:" if len(spread.wastes) > 1 else "Waste:", pile
        yield f"Pass: {spread.pass_number}", ()
    if spread.gone:
        yield "Gone:", spread.gone


def written(spread: Spread, layout: Layout, row_labels: bool = False) -> str:
    """A row a line, then the stock as it is drawn and, in mid-play, the waste and the pass."""
    return "\n".join(
        " ".join([label, *(token.text or BLANK for token in tokens)]).strip()
        for label, tokens in _lines(spread, layout, row_labels)
    )
