"""Each pruning rule on whole deals, which are beyond brute force: it saves work, and no more."""

from array import array

import pytest

from pyramid_solitaire import Deal, Rules
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.solver.kernels.base import cells, switches
from pyramid_solitaire.solver.kernels.base.state import NEVER, State, phase_of
from pyramid_solitaire.solver.kernels.moves.steps import STOCK_TOP, first_place
from pyramid_solitaire.solver.kernels.search.table import turns_to_catch_up
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.solving import solve_position
from tests.support import played, slow

named = Rules.named

#: For each rule, games in which it has work to do. On the given deal of the first, it must save
#: the given share of the nodes.
RULES = {
    "FORCED_KINGS": ([named("pyramid-28")], 27, 0.5),
    "FORCED_PAIRS": ([named("eleven-triangle"), named("giza")], 23, 0.1),
    "FREE_PARTNERS": ([named("giza"), named("giza", overlap=True)], 35, 0.9),
    "HIDDEN_KINGS": ([named("traditional"), named("pyramid-21")], 62, 0.5),
    "NO_DRAWING_PAST_KINGS": ([named("triangle")], 23, 0.5),
    "KINGS_DRAWN_ONCE": ([named("pyramid-21", passes=p) for p in (2, 3, None)], 10, 0.7),
    "KINGS_PUT_OFF": (
        [
            *(named("apophis", passes=p) for p in (1, 2, None)),
            named("apophis", passes=1, goal="deck"),
        ],
        3,
        0.8,
    ),
    "ALIKE_TALONS": ([named("pyramid-21", passes=3, open_stock=True)], 24, 0.5),
    "CATCHING_UP": ([named("pyramid-21", passes=3)], 87, 0.25),
    "BURIED_CARDS": ([named("pyramid-28"), named("pyramid-21", passes=2)], 60, 0.9),
    "DIGGING_ORDER": ([named("pyramid-28"), named("traditional")], 59, 0.9),
    "RELAXATION": ([named("eleven-triangle")], 15, 0.9),
    "MIRROR": ([named("triangle", passes=2), named("traditional")], 27, 0.3),
    "MATCHING": ([named("giza")], 34, 0.9),
    "LOCKED_HEAD": (
        [named("king-tut"), named("king-tut", passes=None, open_stock=True, goal="deck")],
        65,
        0.9,
    ),
    "DRY_RUN": ([named("pyramid-28"), named("king-tut", passes=1)], 44, 0.9),
    "PARTNERS_FIRST": ([named("pyramid-21", passes=2), named("traditional")], 27, 0.8),
    "DRAW_BOUND": ([named("pyramid-21", passes=2), named("triangle")], 7, 0.9),
    "CLASHING_PAIRS": ([named("eleven-triangle", passes=2), named("pyramid-28")], 71, 0.8),
    "DIGGING_BOUND": ([named("eleven-triangle", passes=p) for p in (3, 1)], 9, 0.8),
    "IDLE_CARDS": ([named("giza"), named("triangle")], 11, 0.2),
}
OF_THE_GENERAL_SEARCH = {"IDLE_CARDS"}


def test_every_rule_is_listed():
    assert sum(getattr(switches, rule) for rule in RULES) == switches.ALL


def nodes_with_and_without(rule, rules, number):
    """It fails unless both searches settle the deal, and alike."""
    referee, answers, nodes = Referee(rules, Deal.numbered(number)), set(), []
    for flags in (switches.ALL, switches.ALL ^ getattr(switches, rule)):
        with Searcher(referee, pruning=flags, general=rule in OF_THE_GENERAL_SEARCH) as searcher:
            found = solve_position(searcher, referee.start, shortest=True)
        assert found.verdict != "unknown"
        answers.add((found.verdict, len(found.moves), found.shortest))
        nodes.append(searcher.nodes)
    assert len(answers) == 1, (rules, number)
    return nodes


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_saves_its_share_of_the_nodes(rule):
    games, number, share = RULES[rule]
    fewer, more = nodes_with_and_without(rule, games[0], number)
    assert more >= 200
    assert fewer <= (1 - share) * more


@pytest.mark.parametrize("deals", [range(1, 3), slow(range(3, 13))], ids=str)
@pytest.mark.parametrize("rule", RULES)
def test_a_rule_changes_no_answer(rule, deals):
    for rules in RULES[rule][0]:
        for number in deals:
            nodes_with_and_without(rule, rules, number)


@pytest.mark.parametrize(("piles", "turns"), [(1, 3), (3, NEVER)])
def test_a_state_catches_up_across_a_recycle_only_with_one_pile(piles, turns):
    """With one pile, two draws and a recycle bring four cards round to the start.

    With three, a recycle reorders the cards, and a cursor of 1 only says that Kings were put off.
    """
    m = array("q", [0]) * cells.ARENA
    m[cells.PRUNING], m[cells.DRAW], m[cells.PILES] = switches.CATCHING_UP, 3, piles
    rival = State(tableau=1, talon=0b11111, talon_rest=0, phase=phase_of(recycles=2, cursor=1))
    assert turns_to_catch_up(m, rival, phase_of(recycles=1, cursor=0)) == turns
    assert turns_to_catch_up(m, rival, phase_of(recycles=2, cursor=0)) == NEVER
    assert turns_to_catch_up(m, rival, phase_of(recycles=1, cursor=1)) == 0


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
