"""Each pruning rule on whole deals, which are beyond brute force: it saves work, and no more."""

import pytest

from pyramid_solitaire import Deal, Rules
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.solver.kernels.base import switches
from pyramid_solitaire.solver.kernels.moves.steps import STOCK_TOP, first_place
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.solving import solve_position
from tests.support import played

#: For each rule, games in which it has work to do.
GAMES_FOR = {
    "FORCED_KINGS": [Rules.named("pyramid-28")],
    "FORCED_PAIRS": [Rules.named("giza")],
    "HIDDEN_KINGS": [Rules.named("pyramid-21"), Rules.named("traditional")],
    "NO_DRAWING_PAST_KINGS": [Rules.named("triangle")],
    "KINGS_DRAWN_ONCE": [Rules.named("pyramid-21", passes=p) for p in (2, 3, None)],
    "KINGS_PUT_OFF": [
        *(Rules.named("apophis", passes=p) for p in (1, 2, None)),
        Rules.named("apophis", passes=1, goal="deck"),
    ],
    "ALIKE_TALONS": [Rules.named("pyramid-21", passes=3, open_stock=True)],
    "CATCHING_UP": [Rules.named("pyramid-21", passes=3)],
    "BURIED_CARDS": [Rules.named("pyramid-28"), Rules.named("pyramid-21", passes=2)],
    "DIGGING_ORDER": [Rules.named("pyramid-28"), Rules.named("traditional")],
    "RELAXATION": [Rules.named("eleven-triangle")],
    "MIRROR": [Rules.named("traditional"), Rules.named("triangle", passes=2)],
    "MATCHING": [Rules.named("giza")],
    "LOCKED_HEAD": [
        Rules.named("king-tut"),
        Rules.named("king-tut", passes=None, open_stock=True, goal="deck"),
    ],
    "DRY_RUN": [Rules.named("pyramid-28"), Rules.named("king-tut", passes=1)],
    "PARTNERS_FIRST": [Rules.named("pyramid-21", passes=2), Rules.named("traditional")],
    "DRAW_BOUND": [Rules.named("pyramid-21", passes=2), Rules.named("triangle")],
    "CLASHING_PAIRS": [Rules.named("eleven-triangle", passes=2), Rules.named("pyramid-28")],
    "DIGGING_BOUND": [Rules.named("eleven-triangle", passes=p) for p in (1, 3)],
}
#: Where deals 1 to 12 will not do.
DEALS_FOR = {"LOCKED_HEAD": [1, 2, 3, 70, 159], "CLASHING_PAIRS": range(1, 40)}


def test_every_rule_is_listed():
    assert sum(getattr(switches, rule) for rule in GAMES_FOR) == switches.ALL


def answers_and_nodes(rule, flags):
    answers, nodes = [], 0
    for rules in GAMES_FOR[rule]:
        for number in DEALS_FOR.get(rule, range(1, 13)):
            referee = Referee(rules, Deal.numbered(number))
            with Searcher(referee, pruning=flags) as searcher:
                found = solve_position(searcher, referee.start, shortest=True)
            answers.append((found.verdict, len(found.moves), found.shortest))
            nodes += searcher.nodes
    return answers, nodes


@pytest.mark.parametrize("rule", GAMES_FOR)
def test_a_rule_saves_nodes_and_changes_no_answer(rule):
    on, fewer = answers_and_nodes(rule, switches.ALL)
    off, more = answers_and_nodes(rule, switches.ALL ^ getattr(switches, rule))
    assert on == off
    assert {verdict for verdict, _, _ in on} <= {"winnable", "unwinnable"}
    assert fewer < more


def test_a_king_put_off_past_a_recycle_is_removed_where_it_showed():
    """Without that, the shortest win of this deal would seem to be a move longer."""
    rules = Rules.named("apophis")
    referee = Referee(rules, Deal.numbered(14))
    with Searcher(referee) as searcher:
        line = solve_position(searcher, referee.start, shortest=True).moves
        assert any(first_place(step) >= STOCK_TOP for step in searcher.steps())
    assert len(line) == 34
    assert played(rules, 14, line).status == "won"


@pytest.mark.parametrize(("name", "number"), [("classic", 1326), ("king-tut", 3410)])
def test_a_deal_that_is_lost_for_a_simple_reason_is_refuted_early(name, number):
    """Each takes over 50,000 nodes to search out."""
    referee = Referee(Rules.named(name), Deal.numbered(number))
    with Searcher(referee) as searcher:
        assert searcher.any_win(referee.start) == "unwinnable"
    assert searcher.nodes < 8_000
