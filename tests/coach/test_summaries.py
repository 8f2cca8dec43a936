import pytest

from pyramid_solitaire import Best, Move, Target
from pyramid_solitaire.coach.summaries import best_in_words

LINE = (Move.parse("draw"),) * 9


@pytest.mark.parametrize(
    ("target", "best", "must_win", "words"),
    [
        ("A", Best(3, LINE, False, True), False, "The most is 3 Aces. It is done in 9 moves."),
        ("A", Best(1, (), False, True), False, "The most is 1 Ace. It needs no more moves."),
        (
            "A=2",
            Best(2, LINE, True, True),
            False,
            "Reached: 2 Aces. It is done in 9 moves. That line wins.",
        ),
        ("A=4", Best(3, LINE, True, True), True, "4 is out of reach. The most in a win is 3 Aces"),
        ("A=4", Best(3, LINE, False, False), False, "The best found before a limit ran out: 3"),
        ("A=1", Best(1, (), False, True), True, "Unwinnable"),
        ("A", Best(0, (), False, False), True, "Unknown"),
    ],
)
def test_a_summary_claims_only_what_is_proven(target, best, must_win, words):
    assert best_in_words(Target.parse(target), best, False, must_win).startswith(words)
