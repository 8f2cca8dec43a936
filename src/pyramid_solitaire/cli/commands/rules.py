"""The `rules` command."""

from pyramid_solitaire.cli.console import print_table
from pyramid_solitaire.cli.options import flag
from pyramid_solitaire.coach.figures import win_rate
from pyramid_solitaire.core.variants.house_rules import HOUSE_RULES
from pyramid_solitaire.core.variants.rules import GAMES


def rules() -> None:
    """List the games."""
    print_table(
        [
            ("Name", "Title", "Winnable", "Rules"),
            *(
                (name, game.title, f"{win_rate(game.rules) or 0:.1%}", game.summary)
                for name, game in GAMES.items()
            ),
        ]
    )
    flags = (flag(rule).partition("/--no-") for rule in HOUSE_RULES)
    names = (f"--[no-]{negated}" if negated else name for name, _, negated in flags)
    print(f"\nHouse rules for any game: {', '.join(names)}")
