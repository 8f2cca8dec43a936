"""A position, as the page draws it."""

from collections import Counter
from collections.abc import Iterable

from pyramid_solitaire.coach.patterns.reasons import Lookout
from pyramid_solitaire.core.cards import DECK, RANKS, SUITS, Card
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee, Status
from pyramid_solitaire.core.scoring.points import cards_in_play, par_score, points, row_masks
from pyramid_solitaire.core.variants.rules import Goal, is_scored_against_par
from pyramid_solitaire.core.view import Unseen
from pyramid_solitaire.play.api.views import Board, Held, RankCount
from pyramid_solitaire.records.lines import Line, line_of, removed_in


def _names(cards: Iterable[Card | Unseen]) -> list[str]:
    return list(map(str, cards))


def cards_to_clear(referee: Referee, position: Position) -> int:
    """The cards that stand between a position and the win."""
    return position.cards_left if referee.rules.goal is Goal.DECK else position.tableau.bit_count()


def board_view(referee: Referee, position: Position, line: Line) -> Board:
    """A position, and the moves that led to it."""
    rules, view, status = referee.rules, referee.view(position), referee.status(position)
    legal = referee.legal_moves(position)
    available = referee.available(position)
    gone_at_start = sorted(set(DECK) - set(cards_in_play(referee, referee.start)))
    turn = referee.turn(position)
    stuck = Lookout(referee, position).why_stuck() if status is Status.STUCK else None
    return Board(
        status=status,
        tableau=[
            None if card is None else Held(str(card), _names(view.covering(slot)))
            for slot, card in enumerate(view.tableau)
        ],
        stock=len(view.stock),
        stock_top=str(view.stock[0]) if rules.open_stock and view.stock else None,
        stock_order=_names(view.stock),
        wastes=list(map(_names, view.wastes)),
        discard=_names(gone_at_start) + removed_in(line),
        available=_names(available),
        playable=_names(dict.fromkeys([*available, *(c for move in legal for c in move.cards)])),
        turn=None if turn is None else "draw" if position.stock else "recycle",
        legal=list(line_of(legal)),
        pass_number=position.pass_number,
        moves=len(line),
        last_move=line[-1] if line else None,
        cards_left=cards_to_clear(referee, position),
        points=points(referee, position),
        paid_rows=[
            r for r, mask in enumerate(row_masks(rules.layout)) if not mask & position.tableau
        ],
        par_score=par_score(referee, position) if is_scored_against_par(rules) else None,
        why_stuck=stuck.sentence if stuck else None,
        stuck_cards=_names(stuck.cards if stuck else ()),
    )


def frames(game: Game) -> list[Board]:
    """A board for the start and for each move after it."""
    referee, line = game.referee, line_of(game.moves)
    return [board_view(referee, each, line[:made]) for made, each in enumerate(game.positions)]


def tracker(referee: Referee, position: Position) -> list[RankCount]:
    """Where the cards of each rank are. Those that are unseen count as the stock's."""
    view = referee.view(position)
    tableau = Counter(card.rank for card in view.tableau if isinstance(card, Card))
    waste = Counter(card.rank for pile in view.wastes for card in pile if isinstance(card, Card))
    stock = Counter(card.rank for card in view.stock + view.unseen if isinstance(card, Card))
    left = tableau + waste + stock
    return [
        RankCount(letter, tableau[rank], waste[rank], stock[rank], len(SUITS) - left[rank])
        for rank, letter in enumerate(RANKS, 1)
    ]
