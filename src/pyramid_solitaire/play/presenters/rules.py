"""A rule set, as the page draws and explains it."""

from functools import lru_cache

from pyramid_solitaire.coach.figures import hardness, win_rate
from pyramid_solitaire.core.cards import RANKS
from pyramid_solitaire.core.scoring.points import row_points
from pyramid_solitaire.core.variants.house_rules import HouseRule, Switch
from pyramid_solitaire.core.variants.rules import (
    GAMES,
    Goal,
    NamedGame,
    Rules,
    house_rules,
    house_rules_for,
    typed_house_rules,
)
from pyramid_solitaire.core.wording import capitalised, tr
from pyramid_solitaire.notation import rule_text
from pyramid_solitaire.play.api.views import (
    Help,
    HouseRuleView,
    Option,
    RulesLabel,
    RulesView,
    SlotView,
)


def rules_label(rules: Rules) -> RulesLabel:
    choice = {"name": rules.name, **typed_house_rules(rules)}
    return RulesLabel(rules.name, rules.title, house_rules(rules), choice)


def _house_rule_view(rules: Rules, rule: HouseRule) -> HouseRuleView:
    value = getattr(rules, rule.field)
    options = [
        Option(rule.write(each), capitalised(rule.words(each, rules.layout.noun)))
        for each in dict.fromkeys([*rule.offered, value])
    ]
    is_switch = isinstance(rule, Switch)
    return HouseRuleView(
        rule.field, rule.label, rule.meaning, is_switch, options, rule.write(value)
    )


def _group(game: NamedGame) -> str:
    """The chooser's heading for a game: the first thing that sets it apart."""
    rules = game.rules
    headings = {
        tr("Start here"): game.recommended,
        tr("Other pairs"): rules.pairing.row.sign,
        tr("No stock"): not rules.wastes,
        tr("Draw three"): rules.draw > 1,
        tr("Overlapping pairs"): rules.overlap,
        tr("Clear all 52"): rules.goal is Goal.DECK,
    }
    return next((heading for heading, fits in headings.items() if fits), tr("More games"))


@lru_cache(maxsize=64)
def rules_view(rules: Rules) -> RulesView:
    layout, label, game = rules.layout, rules_label(rules), GAMES.get(rules.name)
    return RulesView(
        name=rules.name,
        layout=layout.name,
        pairing=str(rules.pairing),
        draw=rules.draw,
        wastes=rules.wastes,
        passes=rules.passes,
        overlap=rules.overlap,
        open_stock=rules.open_stock,
        face_down=rules.face_down,
        goal=rules.goal,
        title=label.title,
        house=label.house,
        choice=label.choice,
        noun=layout.noun,
        slots=[
            SlotView(slot.x, slot.row, slot.block, layout.place(index))
            for index, slot in enumerate(layout.slots)
        ],
        other_arrangements=[list(map(list, each)) for each in layout.other_arrangements()],
        row_points=list(row_points(layout)),
        summary=rule_text.summary(rules),
        recommended=game.recommended if game else None,
        other_names=list(game.other_names if game else ()),
        group=_group(game) if game else "",
        pair_sign=rules.pairing.row.sign,
        win_rate=win_rate(rules),
        hardness=hardness(rules),
        instruction=rule_text.pairing_rule(rules),
        needs={letter: rule_text.needs(rules, rank) for rank, letter in enumerate(RANKS, 1)},
        help=Help(
            rule_text.how_to_play(rules),
            rule_text.card_values(rules),
            rule_text.pairs(rules),
            rule_text.strategy(rules),
            rule_text.scoring(rules),
        ),
        house_rules=[_house_rule_view(rules, rule) for rule in house_rules_for(rules)],
    )
