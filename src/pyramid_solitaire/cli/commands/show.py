"""The `show` command."""

from typing import Annotated

import typer

from pyramid_solitaire.cli import drawing
from pyramid_solitaire.cli import options as opt
from pyramid_solitaire.cli.sources import answer_each
from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.deal import UNKNOWN, card_name
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.notation.writer import spread_of, written


@opt.with_rule_flags
def show(
    rules: Rules,
    file: opt.DealFile = None,
    number: opt.DealNumber = None,
    moves: opt.Moves = "",
    as_position: Annotated[
        bool, typer.Option("--position", help="Print only the position, as show and solve read it.")
    ] = False,
    as_json: opt.AsJson = False,
) -> None:
    """Draw a position and list its legal moves."""
    answer = _data if as_json else _position if as_position else _picture
    answer_each(file, number, rules, moves, answer)


def _position(game: Game) -> str:
    return written(spread_of(game.referee, game.position), game.rules.layout)


def _picture(game: Game) -> str:
    legal = [
        str(move)
        if game.deal.suited or not move.cards
        else "+".join(card_name(game.deal, c) for c in move.cards)
        for move in game.legal_moves()
    ]
    return "\n".join(
        [
            drawing.board(game),
            "",
            f"Points: {game.points}",
            f"Status: {game.status}",
            f"Legal moves: {' '.join(legal) or 'none'}",
        ]
    )


def _data(game: Game) -> dict[str, object]:
    position = game.position

    def text(card: Card) -> str:
        return UNKNOWN if card in game.deal.unknown else str(card)

    cards = game.deal.cards[: game.rules.layout.size]
    return {
        "status": game.status,
        "points": game.points,
        "legal_moves": list(map(str, game.legal_moves())),
        "moves": list(map(str, game.moves)),
        "tableau": [text(c) if position.tableau >> i & 1 else None for i, c in enumerate(cards)],
        "stock": list(map(text, position.stock)),
        "wastes": [list(map(text, pile)) for pile in position.wastes],
        "pass": position.pass_number,
        "position": _position(game),
    }
