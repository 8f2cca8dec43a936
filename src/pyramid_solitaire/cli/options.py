"""Options that several commands share."""

import inspect
import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from pyramid_solitaire.core.variants.house_rules import HOUSE_RULES, Count, HouseRule
from pyramid_solitaire.core.variants.rules import GAMES, rules_from_typed, without_idle_rules

_PANEL = "Rules"


def typed_path(text: str | Path) -> Path:
    """A path with `~` expanded, which Windows shells and quoted arguments leave undone."""
    return Path(os.path.expanduser(text))  # noqa: PTH111  (Path's own raises for an unknown user)


def _game_names(incomplete: str) -> list[str]:
    return [name for name in GAMES if name.startswith(incomplete)]


GameName = Annotated[
    str,
    typer.Option(
        "--rules",
        metavar="NAME",
        help="The game; `rules` lists them.",
        autocompletion=_game_names,
        rich_help_panel=_PANEL,
    ),
]
DealFile = Annotated[
    str | None,
    typer.Argument(
        metavar="[FILE]",
        help="A deal or a position in mid-play, or many deals, one to a line. - is standard input.",
    ),
]
DealNumber = Annotated[int | None, typer.Option("--deal", metavar="N", help="A numbered deal.")]
Moves = Annotated[
    str, typer.Option("--moves", metavar="MOVES", help='Moves already made: "draw 5d+8s".')
]
TargetText = Annotated[
    str | None,
    typer.Option(
        "--target",
        metavar="points|cards|A...K[=N]",
        help="Play for the most points, tableau cards or cards of a rank, or for at least N.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
DataDir = Annotated[
    Path | None,
    typer.Option(
        "--data-dir",
        metavar="DIR",
        help="Where games are saved, if not in your data folder.",
        callback=lambda folder: folder and typed_path(folder),
    ),
]


def _is_yes_or_no(rule: HouseRule) -> bool:
    return all(isinstance(value, bool) for value in rule.offered)


def flag(rule: HouseRule) -> str:
    name = rule.field.replace("_", "-")
    return f"--{name}/--no-{name}" if _is_yes_or_no(rule) else f"--{name}"


def _house_option(rule: HouseRule) -> object:
    choices = [rule.write(value) for value in rule.offered]
    takes = "N|unlimited" if isinstance(rule, Count) else "|".join(choices)
    about: dict[str, Any] = {"help": rule.meaning, "rich_help_panel": _PANEL}
    if _is_yes_or_no(rule):
        return Annotated[bool | None, typer.Option(flag(rule), **about)]
    option = typer.Option(flag(rule), metavar=takes, autocompletion=lambda: choices, **about)
    return Annotated[str | None, option]


def with_rule_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Fill a command's first parameter with the `Rules` that `--rules` and the house rules give."""

    @wraps(command)
    def run(*, game_name: str, **arguments: Any) -> None:
        house = {rule.field: arguments.pop(rule.field) for rule in HOUSE_RULES}
        command(without_idle_rules(rules_from_typed(game_name, house)), **arguments)

    _, *parameters = inspect.signature(command).parameters.values()
    added = [("game_name", "classic", GameName)]
    parameters += [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=option)
        for name, default, option in added
        + [(r.field, None, _house_option(r)) for r in HOUSE_RULES]
    ]
    # Typer reads a command's options from these two.
    vars(run)["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
