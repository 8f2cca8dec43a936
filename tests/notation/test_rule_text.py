"""House rules as they are typed, and the rules as they are told."""

import pytest

from pyramid_solitaire import Rules, RulesError
from pyramid_solitaire.core.variants.house_rules import HOUSE_RULES
from pyramid_solitaire.core.variants.layouts import pyramid
from pyramid_solitaire.core.variants.rules import (
    GAMES,
    house_rules_for,
    rules_from_data,
    rules_from_typed,
    rules_to_data,
    typed_house_rules,
)
from pyramid_solitaire.notation import rule_text


@pytest.mark.parametrize("rule", HOUSE_RULES, ids=lambda rule: rule.field)
def test_every_house_rule_reaches_links_titles_summaries_and_help(rule):
    for name, game in GAMES.items():
        clash = {"overlap": game.rules.face_down, "face_down": game.rules.overlap}
        if clash.get(rule.field):
            with pytest.raises(RulesError, match="face down cannot pair by overlap"):
                Rules.named(name, **{rule.field: True})
            continue
        variants = [Rules.named(name, **{rule.field: value}) for value in rule.offered]
        assert [rules_from_typed(name, typed_house_rules(each)) for each in variants] == variants
        if rule in house_rules_for(game.rules):
            for told in (lambda each: each.title, rule_text.summary, rule_text.how_to_play):
                assert len({str(told(each)) for each in variants}) == len(variants)


def test_stored_rules_may_lack_a_field_but_not_have_an_unknown_one():
    data = rules_to_data(Rules.named("king-tut"))
    del data["open_stock"]
    assert rules_from_data(data) == Rules.named("king-tut")
    with pytest.raises(RulesError, match='no rule "jokers"'):
        rules_from_data({**data, "jokers": 2})


def test_a_layout_must_fit_in_one_deck():
    with pytest.raises(RulesError, match="55 cards"):
        Rules("vast", pyramid(10), draw=0, wastes=0)


@pytest.mark.parametrize(
    ("name", "rank", "words"),
    [
        ("classic", 12, "Queen (12) needs an Ace"),
        ("classic", 5, "5 needs an 8"),
        ("classic", 13, "A King goes alone"),
        ("eleven-triangle", 1, "Ace (1) needs a 10"),
        ("eleven-triangle", 13, "King needs another King"),
    ],
)
def test_what_a_card_needs(name, rank, words):
    assert rule_text.needs(Rules.named(name), rank) == words


def test_the_pairs():
    assert rule_text.pairs(Rules.named()) == ["AQ", "2J", "3T", "49", "58", "67", "K"]
    assert " ".join(rule_text.pairs(Rules.named("eleven-triangle"))) == "AT 29 38 47 56 JJ QQ KK"
