"""Survey the games, and rewrite the figures that the game shows and the chart of them."""

import argparse
import json
import os
from collections import deque

from common import ROOT, heading, row

from pyramid_solitaire import Rules
from pyramid_solitaire.coach.deal_choice import measure_bands
from pyramid_solitaire.coach.figures import FIGURES_FILE
from pyramid_solitaire.coach.survey import Tally, survey
from pyramid_solitaire.core.variants.rules import GAMES

BAND_SAMPLE = 1500
SEED = 1


def chart(rates: dict[str, float]) -> str:
    left, scale, pitch = 215, 440, 28
    height = pitch * len(rates) + 56
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 {height}" role="img"'
        ' font-family="system-ui, sans-serif" font-size="14" fill="#1d2433">',
        "<title>The share of deals that can be won, by game</title>",
        f'<rect width="720" height="{height}" rx="8" fill="#fbf7ee"/>',
        '<text x="16" y="28" font-weight="bold">Deals that can be won with perfect play</text>',
    ]
    for index, (name, rate) in enumerate(sorted(rates.items(), key=lambda item: -item[1])):
        y, width = 44 + pitch * index, scale * rate
        parts += [
            f'<text x="{left - 10}" y="{y + 15}" text-anchor="end">{GAMES[name].title}</text>',
            f'<rect x="{left}" y="{y}" width="{width:.1f}" height="20" rx="3" fill="#1f6f78"/>',
            f'<text x="{left + width + 8:.1f}" y="{y + 15}">{rate:.1%}</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])


def measure(rules: Rules, deals: int, jobs: int) -> Tally:
    tally = deque(survey(rules, deals, SEED, jobs), maxlen=1)[0]
    low, high = tally.interval
    row(rules.title, f"{tally.rate:.2%}", f"{low:.2%} to {high:.2%}", tally.unknown)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--bands", type=int, default=BAND_SAMPLE, help="winnable deals to grade")
    parser.add_argument("games", nargs="*", help="only these; the others keep their figures")
    options = parser.parse_args()
    file = ROOT / "src/pyramid_solitaire/coach" / FIGURES_FILE
    figures = json.loads(file.read_text(encoding="utf-8"))
    heading("Game", "Winnable", "95% interval", "Unknown")
    for name in options.games or GAMES:
        rules = Rules.named(name)
        tally = measure(rules, options.deals, options.jobs)
        figures[name] = {**vars(tally), "bands": measure_bands(rules, options.bands)}
    if not options.games:
        measure(Rules.named("relaxed", overlap=True), options.deals, options.jobs)
    measured = {name: figures[name] for name in GAMES if name in figures}
    lines = [f'  "{name}": {json.dumps(each)}' for name, each in measured.items()]
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    rates = {name: each["winnable"] / each["deals"] for name, each in measured.items()}
    (ROOT / "docs/win-rates.svg").write_text(chart(rates), encoding="utf-8")


if __name__ == "__main__":
    main()
