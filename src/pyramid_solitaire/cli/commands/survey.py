"""The `survey` command."""

import json
import os
from contextlib import closing
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from pyramid_solitaire.cli import options as opt
from pyramid_solitaire.cli.console import tell
from pyramid_solitaire.coach import survey as surveying
from pyramid_solitaire.core.variants.rules import Rules, rules_to_data


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@opt.with_rule_flags
def survey(
    rules: Rules,
    deals: Annotated[int, typer.Option(min=1, metavar="N", help="How many deals.")] = 10_000,
    seed: Annotated[int, typer.Option(metavar="N", help="Chooses the deals.")] = 1,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=256, metavar="N", help="Processes; all cores if not given."),
    ] = None,
    as_json: opt.AsJson = False,
) -> None:
    """Measure the share of deals that can be won. Ctrl-C prints the result so far."""
    tally = surveying.Tally()
    console = Console(stderr=True)
    try:
        with (
            Progress(console=console, transient=True, disable=not console.is_terminal) as progress,
            closing(surveying.survey(rules, deals, seed, jobs or _cores())) as tallies,
        ):
            task = progress.add_task(rules.title, total=deals)
            for tally in tallies:
                progress.update(task, completed=tally.deals)
    except KeyboardInterrupt:
        tell(f"Stopped after {tally.deals:,} of {deals:,} deals")
    low, high = tally.interval
    if as_json:
        counts = {**vars(tally), "unwinnable": tally.deals - tally.winnable - tally.unknown}
        about = {"rate": tally.rate if tally.deals else None, "interval": [low, high], "seed": seed}
        print(json.dumps({**counts, **about, "rules": rules_to_data(rules)}))
    elif tally.deals:
        print(f"{rules.title}: {tally.rate:.2%} winnable (95% interval {low:.2%} to {high:.2%})")
        print(f"{tally.deals:,} deals, {tally.winnable:,} winnable, {tally.unknown:,} unknown")
