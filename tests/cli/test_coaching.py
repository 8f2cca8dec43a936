from pyramid_solitaire import Game, Rules, hint
from tests.support import answers, played

MOVES = "Ks draw draw 6d+7c"


def test_hint_for_a_target():
    (found,) = answers("hint", "--deal", 3, "--moves", MOVES, "--target", "A=1")
    advice = hint(played("classic", 3, MOVES), "A=1")
    assert (found["move"], found["reason"]) == (str(advice.move), advice.reason)
    assert found["candidates"] == {"Ad+Qd": 1, "As+Qd": 1, "Ac+Qd": 1, "draw": 1}


def test_review():
    (found,) = answers("review", "--deal", 3, "--moves", f"{MOVES} As+Qd")
    assert (found["finding"], found["number"], found["better"]) == ("slip", 5, "Ad+Qd")
    assert (found["pattern"], found["cards"][:2]) == ("only-partner", ["Ad", "Qd"])


def test_puzzle():
    puzzles = answers("puzzle", "--rules", "par", "--count", 2, "--seed", 7)
    assert len({each["position"] for each in puzzles}) == 2
    for each in puzzles:
        game = Game.parse(Rules.named("par"), each["position"])
        for move in each["moves"]:
            game.play(move)
        assert (game.status, each["moves"][0]) == ("won", each["move"])
        assert each["pattern"]
        assert each["rating"] > 0
