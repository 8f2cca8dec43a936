"""A pairing is a row, and the referee and its refusals follow whatever the row says."""

from dataclasses import replace

import pytest

from pyramid_solitaire import IllegalMoveError, Move, Rules, RulesError
from pyramid_solitaire.notation import rule_text
from tests.support import staged

TWELVE, NEAR = "twelve", "near"


def rules_with(pairing):
    return replace(Rules.named(), pairing=pairing)


@pytest.mark.parametrize(
    ("rules", "removals"),
    [
        (Rules.named(), "AQ 2J 3T 49 58 67 K"),
        (Rules.named("eleven-triangle"), "AT 29 38 47 56 JJ QQ KK"),
        (rules_with(TWELVE), "AJ 2T 39 48 57 66 QK"),
    ],
)
def test_a_row_gives_the_removals(rules, removals):
    assert rule_text.pairs(rules) == removals.split()


@pytest.mark.parametrize(
    ("row", "legal", "move", "reason"),
    [
        (TWELVE, "5c+7c 6c+6d Kc+Qc", "5c+6c", "6 pairs only with another 6"),
        (TWELVE, "5c+7c 6c+6d Kc+Qc", "6c+7c", "7 and 6 make 13, not 12"),
        (TWELVE, "5c+7c 6c+6d Kc+Qc", "Kc", "cannot go alone: it pairs with any Q"),
        (NEAR, "5c+6c 5c+6d 6c+6d 6c+7c 6d+7c Kc+Qc", "Ac+Kc", "K pairs with any Q or K"),
    ],
)
def test_the_referee_plays_by_any_row(row, legal, move, reason):
    bottom_row = dict(enumerate(["Ac", "5c", "6c", "6d", "7c", "Qc", "Kc"], 21))
    referee, position = staged(rules_with(row), bottom_row)
    assert sorted(map(str, referee.legal_moves(position))) == legal.split()
    with pytest.raises(IllegalMoveError, match=reason):
        referee.apply(position, Move.parse(move))


def test_code_that_assumes_one_partner_is_refused_a_row_with_more():
    with pytest.raises(RulesError, match="more than one partner"):
        rules_with(NEAR).pairing.sole_partner  # noqa: B018
