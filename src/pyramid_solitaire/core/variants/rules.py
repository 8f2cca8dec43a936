"""Rule fields, and the games as rows of them."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any, NamedTuple

from pyramid_solitaire.core.cards import DECK
from pyramid_solitaire.core.errors import RulesError
from pyramid_solitaire.core.variants.house_rules import HOUSE_RULES, HouseRule
from pyramid_solitaire.core.variants.layouts import LAYOUTS, Layout
from pyramid_solitaire.core.variants.pairing import PAIRINGS, Pairing
from pyramid_solitaire.core.wording import joined, listed, quoted, tr, trc


class Goal(StrEnum):
    TABLEAU = "tableau"
    DECK = "deck"


@dataclass(frozen=True)
class Rules:
    """A whole rule set. Make one with `Rules.named`.

    A field that is added later needs a default that leaves earlier games as they were played.
    """

    name: str
    layout: Layout = LAYOUTS["pyramid-7"]
    pairing: Pairing = PAIRINGS["thirteen"]
    draw: int = 1
    wastes: int = 1
    passes: int | None = 3
    overlap: bool = False
    open_stock: bool = False
    goal: Goal = Goal.TABLEAU
    face_down: bool = False

    def __post_init__(self) -> None:
        if self.pairing not in tuple(PAIRINGS):
            raise RulesError(f"pairing must be {' or '.join(PAIRINGS)}, not {quoted(self.pairing)}")
        for rule in HOUSE_RULES:
            rule.check(getattr(self, rule.field))
        if self.face_down and self.overlap:
            raise RulesError(
                tr("A card that lies face down cannot pair by overlap: choose one rule")
            )
        object.__setattr__(self, "pairing", PAIRINGS[self.pairing])
        object.__setattr__(self, "goal", Goal(self.goal))
        if self.layout.size > len(DECK):
            raise RulesError(f"A layout of {self.layout.size} cards needs more than one deck")
        stocks = [(1, 1), (3, 1), (3, 3)] if self.layout.size < len(DECK) else [(0, 0)]
        if (self.draw, self.wastes) not in stocks or {type(self.draw), type(self.wastes)} != {int}:
            raise RulesError(f"draw and wastes must be one of {listed(stocks)} in this layout")

    @classmethod
    def named(cls, name: str = "classic", **house: Any) -> "Rules":
        """One of the named games, with any house rules. `passes=None` is unlimited."""
        if name not in GAMES:
            raise RulesError(
                tr(
                    "There is no game {text}. The games are {games}",
                    text=quoted(name),
                    games=listed(GAMES),
                )
            )
        for field in house:
            _house_rule(field)
        return replace(GAMES[name].rules, **house)

    @property
    def title(self) -> str:
        """The game's title, with the house rules in brackets."""
        game = GAMES.get(self.name)
        if game is None:
            return self.name
        words = [
            _house_rule(field).words(value, self.layout.noun)
            for field, value in house_rules(self).items()
        ]
        return (
            tr("{game} ({rules})", game=game.title, rules=joined(", ", *words))
            if words
            else game.title
        )


_BY_FIELD = {rule.field: rule for rule in HOUSE_RULES}


def _house_rule(field: str) -> HouseRule:
    if field not in _BY_FIELD:
        raise RulesError(f"There is no house rule {quoted(field)}. They are {listed(_BY_FIELD)}")
    return _BY_FIELD[field]


def house_rules(rules: Rules) -> dict[str, Any]:
    """The fields in which a rule set differs from the game that it is named for."""
    game = GAMES.get(rules.name)
    return {
        field: getattr(rules, field)
        for field in _BY_FIELD
        if game is None or getattr(rules, field) != getattr(game.rules, field)
    }


def house_rules_for(rules: Rules) -> list[HouseRule]:
    """The house rules that can make a difference to a game."""
    return [rule for rule in HOUSE_RULES if rules.wastes or not rule.needs_stock]


def without_idle_rules(rules: Rules) -> Rules:
    """The same game, less any house rule that makes no difference to it."""
    fields = [rule.field for rule in house_rules_for(rules)]
    return Rules.named(rules.name, **{field: getattr(rules, field) for field in fields})


def is_scored_against_par(rules: Rules) -> bool:
    return rules.name in GAMES and GAMES[rules.name].against_par


def rules_from_typed(name: str, house: Mapping[str, object]) -> Rules:
    """A game with house rules as links and flags give them. None keeps the game's own value."""
    given = {field: str(value) for field, value in house.items() if value is not None}
    return Rules.named(name, **{field: _house_rule(field).read(given[field]) for field in given})


def typed_house_rules(rules: Rules) -> dict[str, str]:
    """What `rules_from_typed` takes back."""
    return {field: _house_rule(field).write(value) for field, value in house_rules(rules).items()}


def rules_to_data(rules: Rules) -> dict[str, Any]:
    """Every field as plain data, so that a saved game does not depend on `GAMES`.

    `face_down` is left out unless it is set, so that every release can read the other games.
    """
    values = {field.name: getattr(rules, field.name) for field in fields(Rules)}
    if not rules.face_down:
        del values["face_down"]
    return {**values, "layout": rules.layout.name, "pairing": str(rules.pairing)}


def rules_from_data(saved: Mapping[str, Any]) -> Rules:
    """Stored rules. A field that they lack is newer than they are, and takes its default."""
    if not isinstance(saved.get("name"), str):
        raise RulesError("The rules have no name")
    data: dict[str, Any] = {**rules_to_data(Rules(saved["name"])), "face_down": False}
    if unknown := [quoted(field) for field in saved if field not in data]:
        raise RulesError(f"There is no rule {unknown[0]}")
    data |= saved
    if str(data["layout"]) not in LAYOUTS:
        raise RulesError(f"There is no layout {quoted(data['layout'])}")
    return Rules(**{**data, "layout": LAYOUTS[data["layout"]]})


class NamedGame(NamedTuple):
    title: str
    summary: str
    rules: Rules
    recommended: str | None = None  #: why the chooser puts it first
    against_par: bool = False  #: whether it has a par score
    other_names: tuple[str, ...] = ()  #: by which the chooser finds it


_TRIANGLE = LAYOUTS["triangle-7"]

GAMES = {
    game.rules.name: game
    for game in (
        NamedGame(
            trc("game", "Classic"),
            tr("Clear the pyramid in three passes of the stock."),
            Rules("classic"),
            recommended=tr("The usual game"),
            other_names=("Solitaire 13",),
        ),
        NamedGame(
            trc("game", "Relaxed"),
            tr("Classic, with as many passes as you like."),
            Rules("relaxed", passes=None),
            recommended=tr("Best to learn on"),
        ),
        NamedGame(
            trc("game", "Pyramid (28 card)"),
            tr("One pass. A card may pair with one that it alone covers."),
            Rules("pyramid-28", passes=1, overlap=True),
        ),
        NamedGame(
            trc("game", "Pyramid (21 card)"),
            tr("Six rows and one pass, with overlapping pairs."),
            Rules("pyramid-21", LAYOUTS["pyramid-6"], passes=1, overlap=True),
        ),
        NamedGame(
            trc("game", "Par Pyramid"),
            tr("Three passes, with overlapping pairs."),
            Rules("par", overlap=True),
            against_par=True,
        ),
        NamedGame(
            trc("game", "Traditional (all 52)"),
            tr("Clear the whole deck in one pass of an open stock."),
            Rules("traditional", passes=1, open_stock=True, goal=Goal.DECK),
        ),
        NamedGame(
            trc("game", "Apophis"),
            tr("Draw onto three waste piles, in three passes."),
            Rules("apophis", draw=3, wastes=3),
        ),
        NamedGame(
            trc("game", "King Tut"),
            tr("Draw three at a time, with unlimited passes."),
            Rules("king-tut", draw=3, passes=None),
            other_names=("Tut's Tomb",),
        ),
        NamedGame(
            trc("game", "Eleven Triangle"),
            tr("Pairs make 11. Three waste piles and one pass."),
            Rules("eleven-triangle", _TRIANGLE, PAIRINGS["eleven"], draw=3, wastes=3, passes=1),
        ),
        NamedGame(
            trc("game", "Open Stock (Microsoft rules)"),
            tr("The top stock card is face up and in play. Three passes."),
            Rules("microsoft", open_stock=True),
            recommended=tr("As in the daily challenges"),
        ),
        NamedGame(
            trc("game", "Triangle"),
            tr("The pyramid upside down. Clear all 52 with an open stock."),
            Rules("triangle", _TRIANGLE, open_stock=True, goal=Goal.DECK),
        ),
        NamedGame(
            trc("game", "Giza"),
            tr("All 52 cards face up and no stock: pure planning."),
            Rules("giza", LAYOUTS["giza"], draw=0, wastes=0, passes=1, goal=Goal.DECK),
        ),
        NamedGame(
            trc("game", "Thirteen (face down)"),
            tr("Covered cards lie face down. Clear all 52 in one pass."),
            Rules("thirteen", passes=1, open_stock=True, goal=Goal.DECK, face_down=True),
            other_names=("Pyramid 13",),
        ),
        NamedGame(
            trc("game", "Pyramid Seven"),
            tr("A reserve of seven free cards. Clear all 52 in one pass."),
            Rules("seven", LAYOUTS["seven"], passes=1, open_stock=True, goal=Goal.DECK),
        ),
        NamedGame(
            trc("game", "Pharaohs"),
            tr("Three pyramids and no stock."),
            Rules("pharaohs", LAYOUTS["pharaohs"], draw=0, wastes=0, passes=1, goal=Goal.DECK),
            other_names=("Three Pharaohs",),
        ),
        NamedGame(
            trc("game", "Pyramid Dozen"),
            tr("Pairs make 12. All 52 cards face up and no stock."),
            Rules("dozen", LAYOUTS["dozen"], PAIRINGS["twelve"], 0, 0, passes=1, goal=Goal.DECK),
        ),
        NamedGame(
            trc("game", "Cheops"),
            tr("Pairs are equal or one rank apart. Clear all 52 in one pass."),
            Rules("cheops", pairing=PAIRINGS["near"], passes=1, open_stock=True, goal=Goal.DECK),
        ),
    )
}
