"""The beginner's guide, and How to play."""

import pytest

from pyramid_solitaire import solve
from pyramid_solitaire.coach.guide import guide_line, guided_move
from pyramid_solitaire.core.variants.rules import GAMES
from pyramid_solitaire.solver.budget import Budget
from tests.support import a_win, played


@pytest.mark.parametrize("number", [50, 75, 141])
def test_the_guide_passes_over_a_pair_that_loses_and_marks_nothing(app, number):
    app.deal("classic", number)
    line = []
    while move := app.do("guide")["move"]:
        line.append(move)
        app.play([move])
    assert len(line) == 3
    assert line == list(map(str, guide_line(played("classic", number, []))))
    assert not app.view()["assisted"]
    assert solve(played("classic", number, line)).verdict == "winnable"


@pytest.mark.parametrize("name", GAMES)
def test_the_guide_keeps_every_game_winnable(name):
    number, _ = a_win(name)
    line = guide_line(played(name, number, []))
    assert len(line) == 3
    assert solve(played(name, number, line)).verdict == "winnable"


def test_the_guide_teaches_in_a_lost_deal_but_does_not_guess():
    assert len(guide_line(played("pyramid-28", 4, []))) == 3
    assert guided_move(played("classic", 50, []), Budget().with_nodes(1)) is None


def test_how_to_play_explains_points_and_only_where_it_is_kept_par(app):
    def scoring(name):
        return " ".join(app.call("describe_rules", rules={"name": name})["help"]["scoring"])

    assert "5 points" in scoring("classic")
    assert "500, 250, 150, 100, 75, 50 and 25." in scoring("classic")
    assert "75 and 50." in scoring("pyramid-21")
    assert "pay nothing" in scoring("giza")
    assert "50 for a win in the first pass" in scoring("par")
    assert "par" not in scoring("classic")
