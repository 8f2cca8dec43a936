"""The share of winnable deals won by following along, beside Hint at the game's own table."""

import argparse
import time
from itertools import count, islice

from common import heading, p95, played_out, row

from pyramid_solitaire import Deal, Game, Move, Rules, hint, solve
from pyramid_solitaire.core.cards import RANKS
from pyramid_solitaire.core.deal import UNKNOWN
from pyramid_solitaire.core.variants.rules import GAMES
from pyramid_solitaire.notation.spread import Spread
from pyramid_solitaire.notation.tokens import read_token
from pyramid_solitaire.play.follow.advice import advice_for
from pyramid_solitaire.play.follow.followed import Followed
from pyramid_solitaire.solver.budget import UNLIMITED


def by_hint(game: Game) -> Move:
    advice = hint(game)
    assert advice
    return advice.move


def by_following(game: Game, samples: list[float]) -> Game:
    """Play a game as the other program, telling Follow along only the ranks that it asks for."""
    rules, cards, size = game.rules, game.deal.cards, game.rules.layout.size
    tokens = [read_token(UNKNOWN)] * len(cards)
    asked = [slot for slot, card in enumerate(game.view().tableau) if card != UNKNOWN]
    moves: list[str] = []
    while game.status == "playing":
        for index in asked:
            tokens[index] = read_token(RANKS[cards[index].rank - 1])
        play = Followed(rules, Spread(tuple(tokens[:size]), tuple(tokens[size:])), moves)
        if asked := [int(spot.cell[2:]) for spot in play.table().asks]:
            continue
        started = time.process_time()
        advice = advice_for(play, None, False, UNLIMITED)
        samples.append(1000 * (time.process_time() - started))
        for move in (move for step in advice.steps for move in step.moves):
            places = [cell[2:] for cell in move.split("+") if ":" in cell]
            game.play("+".join(str(cards[int(place)]) for place in places) or move)
            moves.append(move)
        if advice.exact:
            break
    return game


def measure(name: str, wanted: int) -> None:
    def game(number: int) -> Game:
        return Game(Rules.named(name), Deal.numbered(number))

    numbers = list(islice((n for n in count(1) if solve(game(n)).verdict == "winnable"), wanted))
    samples: list[float] = []
    hinted = sum(played_out(game(number), by_hint).status == "won" for number in numbers)
    followed = sum(by_following(game(number), samples).status == "won" for number in numbers)
    row(f"`{name}`", f"{hinted / wanted:.1%}", f"{followed / wanted:.1%}", p95(samples))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--deals", type=int, default=100)
    options = parser.parse_args()
    heading("Game", "Hint wins", "Following wins", "p95 CPU ms")
    for name in options.games:
        measure(name, options.deals)


if __name__ == "__main__":
    main()
