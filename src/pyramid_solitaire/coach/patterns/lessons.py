"""Each pattern in plain words, with a small position to try it in, for How to play."""

from dataclasses import dataclass

from pyramid_solitaire.coach.patterns.proofs import Pattern
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.core.wording import tr
from pyramid_solitaire.notation.reader import read_one


@dataclass(frozen=True)
class Lesson:
    """Its game is a puzzle, whose wrong move falls into the pattern."""

    title: str
    idea: str
    position: str  #: with a slash between its lines
    game_name: str = "classic"

    def game(self) -> Game:
        rules = Rules.named(self.game_name)
        return Game(rules, *read_one(self.position.replace("/", "\n"), rules).start())


LESSONS = {
    Pattern.ONLY_PARTNER: Lesson(
        tr("Only partner"),
        tr("A card cannot wait for a partner that it covers, so save the one that it can reach."),
        "Qc / Ad Qd / Stock: / Waste: As / Pass: 3",
    ),
    Pattern.TOO_FEW_PARTNERS: Lesson(
        tr("Too few partners"),
        tr("Every card needs a partner of its own, so count them before you spend one."),
        "8d / 8h 5c / 5s -- 8s / -- -- -- 5h / Stock: / Waste: 5d 8c / Pass: 3",
    ),
    Pattern.BLOCKED: Lesson(
        tr("Blocking each other"),
        tr("When two cards each cover the partner that the other needs, neither can go first."),
        "Kc / 8c 9c / 4d 8s 5h / Stock: / Waste: 5c / Pass: 3",
    ),
    Pattern.BURIED: Lesson(
        tr("Buried in the waste"),
        tr("In the last pass, a card that cannot be paired buries all the waste beneath it."),
        "4c / 9s -- / Stock: 9c / Waste: 4s / Pass: 3",
    ),
    Pattern.OUT_OF_PASSES: Lesson(
        tr("Out of passes"),
        tr("A card must be uncovered before its partner goes by for the last time."),
        "9d / -- 3s / Stock: 4d 3h Td / Waste: Tc / Pass: 3",
    ),
    Pattern.NEVER_TURNS_UP: Lesson(
        tr("Never turns up"),
        tr("Drawn in threes, the same cards come to the top in every pass until you take one."),
        "6s / Ac -- / Stock: 7s / Waste: Qc / Pass: 2",
        "king-tut",
    ),
}
