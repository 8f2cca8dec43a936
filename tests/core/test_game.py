import json
from functools import reduce
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyramid_solitaire import Deal, DealError, Game, IllegalMoveError, Move, NotationError, Rules
from pyramid_solitaire.core.cards import DECK
from pyramid_solitaire.core.moves import DRAW, RECYCLE, removal, split_moves
from pyramid_solitaire.core.variants.layouts import bits
from tests.support import games, legal, played, shared, staged, wander

EVERY_MOVE = [DRAW, RECYCLE, *map(removal, DECK), *(removal(*p) for p in combinations(DECK, 2))]


def test_the_shuffle_is_pinned():
    assert str(Deal.numbered(1)) == (
        "Jd 2d 9h Jc 5d 7h 7c 5h Kd Kc 9s 5s Ad Qc Kh 3h 2s Ks 9d Qd Js As Ah 3c 4c 5c Ts Qh "
        "4h Ac 4d 7s 3s Td 4s Th 8h 2c Jh 7d 6d 8s 8d Qs 6c 3d 8c Tc 6s 9c 2h 6h"
    )


@pytest.mark.parametrize("number", [0, -1, 2**31, 1.0, "1", True])
def test_deal_numbers_have_a_range(number):
    with pytest.raises(DealError, match="1 to 2147483647"):
        Deal.numbered(number)


@pytest.mark.parametrize("text", ["Td+3c", "3C+TD", " 10♦ + 3♣ "])
def test_a_pair_reads_in_any_form_and_prints_in_ascii_order(text):
    assert str(Move.parse(text)) == "3c+Td"


def test_a_list_of_moves_takes_any_separator():
    assert split_moves("draw, 5d + 8s;Kh\nrecycle") == ["draw", "5d+8s", "Kh", "recycle"]


@given(st.text(max_size=50) | st.text("drawKhT105s+ ", max_size=8))
def test_any_text_is_a_move_or_a_notation_error(text):
    try:
        move = Move.parse(text)
    except NotationError as error:
        outcome = "is not a move" in str(error)
    else:
        outcome = Move.parse(str(move)) == move
    assert outcome


@given(games)
def test_cards_are_conserved(game):
    position = game.position
    tableau = [game.deal.cards[slot] for slot in bits(position.tableau)]
    removed = [card for move in game.moves for card in move.cards]
    assert sorted([*tableau, *position.stock, *sum(position.wastes, ()), *removed]) == list(DECK)


@given(games)
def test_each_undo_takes_back_exactly_one_move_and_redo_restores_it(game):
    trail, moves = game.positions, game.moves
    for position, move in zip(reversed(trail[:-1]), reversed(moves), strict=True):
        assert game.undo() == move
        assert game.position == position
    assert game.undo() is None
    assert [game.redo() for _ in range(len(moves) + 1)] == [*moves, None]
    assert game.positions == trail


@given(games, st.data())
def test_a_game_begun_in_mid_play_goes_on_as_the_whole_game_did(game, data):
    cut = data.draw(st.integers(0, len(game.moves)))
    late = Game(game.rules, game.deal, game.positions[cut])
    assert (late.undo(), late.moves) == (None, ())
    for move in game.moves[cut:]:
        late.play(move)
    assert late.moves == game.moves[cut:]
    assert late.positions == game.positions[cut:]


@given(games, st.integers(1, 12))
def test_a_run_of_draws_ends_as_they_would_one_by_one(game, times):
    referee, position = game.referee, game.position

    def outcome(play):
        try:
            return play()
        except IllegalMoveError as error:
            return str(error)

    one_by_one = outcome(lambda: reduce(referee.apply, [DRAW] * times, position))
    assert outcome(lambda: referee.draw(position, times)) == one_by_one


def test_a_new_move_forgets_what_was_undone():
    game = played("classic", 1, "draw draw")
    game.undo()
    game.play("3c+Ts")
    assert game.redo() is None
    assert len(game.moves) == 2


@pytest.mark.parametrize("pair", [("4h", "9s"), ("9s", "4h")])
def test_the_top_two_waste_cards_never_pair(pair):
    referee, position = staged(Rules.named(), {0: "Kd"}, wastes=[" ".join(pair)])
    with pytest.raises(IllegalMoveError, match="is under"):
        referee.apply(position, Move.parse("4h+9s"))


@settings(max_examples=25)
@given(games)
def test_exactly_the_listed_moves_are_accepted(game):
    referee, position = game.referee, game.position
    accepted = []
    for move in EVERY_MOVE:
        try:
            referee.apply(position, move)
        except IllegalMoveError:
            continue
        accepted.append(str(move))
    assert sorted(accepted) == legal(game)


@given(games)
def test_stuck_agrees_with_brute_force(game):
    wander(game, 60, 0, eager=True)
    status, first_pass, can_move = game.status, RECYCLE not in game.moves, bool(legal(game))
    if status == "won":
        return
    for _ in range(600):
        moves = game.legal_moves()
        if not moves or any(move.cards for move in moves):
            break
        game.play(moves[0])
    hopeless = not any(move.cards for move in game.legal_moves())
    assert (status == "stuck") == (not can_move or (hopeless and not first_pass))


@pytest.mark.parametrize(
    "name",
    [
        *("pysolfc/apophis", "pysolfc/eleven-triangle", "pysolfc/giza", "pysolfc/king-tut"),
        *("pysolfc/pyramid", "pysolfc/relaxed-pyramid", "pysolfc/triangle"),
        *("family/thirteen", "family/pharaohs", "family/dozen", "family/cheops"),
    ],
)
def test_legal_moves_match_pysolfc(name):
    for line in shared(f"reference/{name}.jsonl").read_text().splitlines():
        record = json.loads(line)
        game = Game(Rules.named(record["rules"], **record["house"]), Deal.parse(record["deal"]))
        for expected, move in zip(record["legal"], [*record["moves"], None], strict=True):
            assert expected is None or legal(game) == sorted(expected)
            if move:
                game.play(move)
        assert (game.status == "won") == record["won"]
