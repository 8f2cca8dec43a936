"""`??` and `Gone:`, from the reader to Hint."""

import json
from itertools import combinations, islice

import pytest

from pyramid_solitaire import (
    Deal,
    DealError,
    Game,
    IllegalMoveError,
    Rules,
    hint,
    reach,
    review,
    solve,
)
from pyramid_solitaire.coach.hints.odds import guesses
from pyramid_solitaire.core.gone import could_have_gone, ways_to_have_gone
from pyramid_solitaire.core.scoring.points import removed_by_rank
from pyramid_solitaire.core.variants.pairing import PAIRINGS
from tests.support import cards, played

CLASSIC = Rules.named()
DEAL = Deal.numbered(1)
FRESH = str(Game(CLASSIC, DEAL).view())
PYRAMID = FRESH[: FRESH.index("\nStock")]
LATER = played("classic", 1, "3c+Ts Ah+Qh draw draw draw")
TEXT = str(LATER.view())
WITHOUT_GONE = TEXT[: TEXT.index("\nGone")]


def parsed(text):
    return Game.parse(CLASSIC, text)


@pytest.mark.parametrize(
    "text",
    [
        PYRAMID,
        " ".join(PYRAMID.split()),
        f"{PYRAMID}\nStock:",
        f"{PYRAMID}\nStock: {'??' * 24}",
        f"{PYRAMID}\n{'??,' * 24}",
        json.dumps({"pyramid": PYRAMID.split(), "stock": ["??"] * 24}),
    ],
)
def test_a_fresh_tableau_alone_has_an_unknown_stock(text):
    assert str(parsed(text).view()) == FRESH
    assert str(Deal.parse(text)) == " ".join(PYRAMID.split()) + " ??" * 24


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("Gone:", "Removed:"),
        TEXT.replace("Gone: ", "Gone,"),
        TEXT.replace("Gone: ", "\nGone:\n"),
        f"{TEXT.splitlines()[-1]}\n{WITHOUT_GONE}",
    ],
)
def test_gone_cards_may_be_listed_anywhere(text):
    assert parsed(text).view() == LATER.view()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEXT.replace("Gone: Ah", "Gone:"), "lists 3 cards as gone, but is 4 short"),
        (TEXT.replace("Gone: Ah", "Gone: Jd"), "Jd appears twice"),
        (TEXT.replace("Gone: Ah", "Gone: 2c"), "do not pair off"),
        (f"{WITHOUT_GONE}\nGone: 4", '"Gone" on line 11'),
        (WITHOUT_GONE.replace("Stock:", "Stock: ??"), "were dealt only 24"),
        (TEXT[: TEXT.index("\nStock")], r"list them, with \?\? for each"),
        (f"{PYRAMID}\nStock: ?? ??", "30 cards, not 52"),
        (PYRAMID[:-3], "27 cards, not 52"),
    ],
)
def test_what_cannot_be_is_refused(text, message):
    with pytest.raises(DealError, match=message):
        parsed(text)


def test_an_unknown_that_can_only_be_one_card_is_that_card():
    assert Deal.parse(str(DEAL).replace("9h", "??")) == DEAL
    assert solve(parsed("Ks\n5d ??\nStock:\nWaste:")).verdict == "winnable"


def test_an_unknown_card_stays_unknown_and_cannot_be_removed():
    game = parsed(PYRAMID)
    game.play("draw")
    assert game.view().wastes == (("??",),)
    assert sorted(map(str, game.legal_moves())) == ["3c+Ts", "Ah+Qh", "As+Qh", "draw"]
    for card in game.deal.unknown:
        for move in (card, *(f"{card}+{other}" for other in PYRAMID.split()[-7:])):
            with pytest.raises(IllegalMoveError):
                game.play(str(move))


def test_a_game_is_not_stuck_while_an_unknown_card_could_save_it():
    game = parsed("5d\n?? ??\nStock:\nWaste: ??\nPass: 3")
    assert (game.status, hint(game)) == ("playing", None)


@pytest.mark.parametrize("ask", [solve, review, lambda game: reach(game, "points")])
def test_exact_answers_are_refused_in_favour_of_hint(ask):
    with pytest.raises(DealError, match="Use hint"):
        ask(parsed(TEXT))


@pytest.mark.parametrize("target", [None, "points"])
@pytest.mark.parametrize("face_down", [False, True])
def test_hint_says_of_a_view_what_it_says_at_the_table(face_down, target):
    game = played(Rules.named(face_down=face_down), 1, "3c+Ts draw")
    ours, theirs = hint(game, target), hint(Game.parse(game.rules, str(game.view())), target)
    assert (theirs, theirs.candidates) == (ours, ours.candidates)


def test_without_gone_cards_the_guesses_range_over_those_that_pair_off():
    game = parsed(WITHOUT_GONE)
    gone = {tuple(removed_by_rank(*guess)) for guess in guesses(game.referee, game.position)}
    assert all(counts[1:7] == counts[12:6:-1] and sum(counts) == 4 for counts in gone)
    assert len(gone) > 10
    assert hint(game).move in game.legal_moves()
    assert parsed(str(game.view())).view() == game.view()
    game.play("draw")
    assert parsed(str(game.view())).view() == game.view()


def pairs_off(pairing, rest):
    if not rest:
        return True
    first, *others = rest
    return (pairing.goes_alone(first.rank) and pairs_off(pairing, others)) or any(
        pairing.pairs(first.rank, other.rank)
        and pairs_off(pairing, [c for c in others if c != other])
        for other in others
    )


@pytest.mark.parametrize("pairing", PAIRINGS.values())
def test_the_ways_to_have_gone_are_those_that_brute_force_finds(pairing):
    unseen, known = cards("Ac 2c 5c 6c 6d 7c Tc Qc Kc Kd"), cards("Jd")
    for count in range(6):
        every = {
            frozenset(s) for s in combinations(unseen, count) if pairs_off(pairing, [*known, *s])
        }
        found = set(map(frozenset, islice(ways_to_have_gone(pairing, known, unseen, count), 600)))
        assert found == every
        assert could_have_gone(pairing, known, unseen, count) == bool(every)
