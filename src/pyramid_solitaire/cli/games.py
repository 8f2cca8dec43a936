"""The commands about whole rule sets: `rules` and `survey`."""

import json
import os
from contextlib import closing
from typing import Annotated

import typer

from pyramid_solitaire.cli import options as opt
from pyramid_solitaire.cli.console import load_solver, print_table, tell
from pyramid_solitaire.coach import survey as surveying
from pyramid_solitaire.coach.figures import win_rate
from pyramid_solitaire.core.rules import GAMES, rules_to_data


def rules() -> None:
    """List the twelve games."""
    print_table(
        [
            ("Name", "Title", "Winnable", "Rules"),
            *(
                (name, game.title, f"{win_rate(game.rules) or 0:.1%}", game.summary)
                for name, game in GAMES.items()
            ),
        ]
    )
    print("\nHouse rules for any game: --passes, --[no-]overlap, --[no-]open-stock, --goal")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def survey(
    name: opt.GameName = "classic",
    passes: opt.Passes = None,
    overlap: opt.Overlap = None,
    open_stock: opt.OpenStock = None,
    goal: opt.GoalOption = None,
    deals: Annotated[int, typer.Option(min=1, metavar="N", help="How many deals.")] = 10_000,
    seed: Annotated[int, typer.Option(metavar="N", help="Chooses the deals.")] = 1,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=256, metavar="N", help="Processes; all cores if not given."),
    ] = None,
    as_json: opt.AsJson = False,
) -> None:
    """Measure the share of deals that can be won. Ctrl-C prints the result so far."""
    from rich.console import Console
    from rich.progress import Progress

    chosen = opt.rules_from(name, passes, overlap, open_stock, goal)
    tally = surveying.Tally()
    console = Console(stderr=True)
    try:
        load_solver()
        with (
            Progress(console=console, transient=True, disable=not console.is_terminal) as progress,
            closing(surveying.survey(chosen, deals, seed, jobs or _cores())) as tallies,
        ):
            task = progress.add_task(chosen.title, total=deals)
            for tally in tallies:
                progress.update(task, completed=tally.deals)
    except KeyboardInterrupt:
        tell(f"Stopped after {tally.deals:,} of {deals:,} deals")
    low, high = tally.interval
    if as_json:
        counts = {**vars(tally), "unwinnable": tally.deals - tally.winnable - tally.unknown}
        about = {"rate": tally.rate, "interval": [low, high], "seed": seed}
        print(json.dumps({**counts, **about, "rules": rules_to_data(chosen)}))
    else:
        print(f"{chosen.title}: {tally.rate:.2%} winnable (95% interval {low:.2%} to {high:.2%})")
        print(f"{tally.deals:,} deals, {tally.winnable:,} winnable, {tally.unknown:,} unknown")
