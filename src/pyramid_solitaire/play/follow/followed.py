"""The draft's cards and moves, replayed."""

from collections.abc import Sequence

from pyramid_solitaire.core.cards import RANKS, Card, card_of, rank_label
from pyramid_solitaire.core.deal import UNKNOWN
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import DRAW, Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.scoring.points import cards_in_play
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.notation.spread import Spread, settle
from pyramid_solitaire.play.follow.views import FollowedTable, Spot


class Followed:
    """A spread with no mistakes, after as many of some moves as are legal in it."""

    def __init__(self, rules: Rules, spread: Spread, moves: Sequence[str]) -> None:
        self.game = game = Game(rules, *settle(spread, rules))
        start = game.position
        lists = (game.deal.cards[: rules.layout.size] + start.stock, *start.wastes)
        self._cells = {
            card: f"{number}:{index}"
            for number, cards in enumerate(lists)
            for index, card in enumerate(cards)
        }
        #: The cards whose suit was entered, and not made up.
        self.with_suits = {card_of(t.rank, t.suit) for t in spread.tokens if t.suit is not None}
        for text in moves:
            move = next((m for m in game.legal_moves() if self.written(m) == text), None)
            if move is None:
                break
            game.play(move)

    def name(self, card: Card) -> str:
        return card.label if card in self.with_suits else rank_label(card.rank)

    def written(self, move: Move) -> str:
        return "+".join(sorted(self._cells[card] for card in move.cards)) or move.kind

    def table(self) -> FollowedTable:
        game, position = self.game, self.game.position
        dealt = enumerate(game.deal.cards[: game.rules.layout.size])
        legal = game.legal_moves()
        before = game.positions[-2] if game.moves[-1:] == (DRAW,) else position
        drawn = self._asks(position, game.referee.draw(position)) if DRAW in legal else []
        return FollowedTable(
            tableau=[self._spot(c) if position.tableau >> slot & 1 else None for slot, c in dealt],
            stock=list(map(self._spot, position.stock)),
            wastes=[list(map(self._spot, pile)) for pile in position.wastes],
            pass_number=position.pass_number,
            made=len(game.moves),
            legal=list(map(self.written, legal)),
            asks=list(map(self._spot, self._asks(before, position))),
            next_ask=self._cells[drawn[0]] if drawn else None,
            unseen=len(game.deal.unknown.intersection(cards_in_play(game.referee, position))),
        )

    def _asks(self, before: Position, position: Position) -> list[Card]:
        """The unknown cards that are available, after any that were drawn with them."""
        referee, unknown = self.game.referee, self.game.deal.unknown
        available = referee.available(position)
        if unknown.isdisjoint(available) or referee.is_won(position):
            return []
        drawn = [card for card in before.stock if card not in position.stock]
        return [card for card in dict.fromkeys(drawn + available) if card in unknown]

    def _spot(self, card: Card) -> Spot:
        game = self.game
        face = str(card) if card in self.with_suits else RANKS[card.rank - 1]
        place = game.referee.place(game.position, card)
        return Spot(self._cells[card], UNKNOWN if card in game.deal.unknown else face, place)
