"""Lines that count passes or state a rule: `Pass: 2`, `Redeals left: 0`, `Draw: 3`."""

import re
from collections.abc import Sequence

from pyramid_solitaire.core.errors import DealError
from pyramid_solitaire.core.variants.rules import GAMES, Rules
from pyramid_solitaire.core.wording import quoted, tr
from pyramid_solitaire.notation.grammar.labels import PASSES, REDEALS

_LEFT = "left|remaining"
_USED = "used|done|made|taken|completed?"
_ALLOWED = "allowed|max|total|(?<!un)limit"
_WORD = f"{_LEFT}|{_USED}|{_ALLOWED}|current|number|count|of|stock|deck"
_NAME = rf"(?:(?:{_WORD})[ _]?)*(?:{PASSES}|{REDEALS})(?:[ _]?(?:{_WORD}))*"
_NUMBER = r"(?:\d{1,9}|unlimited)(?![\w.]\w|[a-z\d])"
_GAME = "|".join(
    re.escape(name) for game in GAMES.values() for name in (game.rules.name, game.title)
)
_IS = r"""[ :=,;|"']*"""

#: After a word of language, as in "won on pass 2", it is part of a sentence.
COUNTER = re.compile(
    r"(?<![a-z]{3} )(?<!\b[io]n )\b(?:"
    rf"{_NAME}{_IS}{_NUMBER}(?: ?(?:of|/) ?{_NUMBER})?(?: (?:{_LEFT}|{_USED})\b)?"
    rf"|{_NUMBER} {_NAME}\b(?!{_IS}[\d:=])"
    rf"|draw(?: ?count)?{_IS}[13](?=[ ,;]*$)"
    r"|(?:overlap|open.?stock) ?[:=] ?(?:yes|no|true|false)\b"
    rf"|(?:rules|game|variant) ?[:=] ?(?:{_GAME})(?=[ ,;]*$| ;))",
    re.I,
)

#: Among the passes that a counter may mean, this one stands for "or something else".
_UNSURE = -1


def pass_number(
    counters: Sequence[tuple[int, str]], rules: Rules | None, in_play: bool
) -> int | None:
    """The one pass that fits every counter, or None if they do not speak of it.

    Counters come with their lines. Raises `DealError` if they are ambiguous, or of another game.
    """
    possible: set[int] | None = None
    for line, text in counters:
        if rules and not _fits(text.lower(), rules):
            raise DealError(
                tr(
                    "{text} on line {line} does not fit {game}: choose the rules that it is for",
                    text=quoted(text),
                    line=str(line),
                    game=rules.title,
                )
            )
        if meant := _passes_meant(text.lower(), rules or Rules.named(), in_play):
            if possible and not possible & meant:
                raise DealError(
                    tr("the pass is given twice, the second time on line {line}", line=str(line))
                )
            possible, last = (possible or meant) & meant, (line, text)
    if possible is None:
        return None
    if possible == {_UNSURE} or len(possible) > 1:
        line, text = last
        raise DealError(
            tr(
                '{text} on line {line} does not say which pass this is: write it like "Pass: 2"',
                text=quoted(text),
                line=str(line),
            )
        )
    return possible.pop()


def _numbers(text: str) -> list[int | None]:
    return [int(n) if n.isdigit() else None for n in re.findall(r"\d+|unlimited", text)]


def _allowance(text: str, rules: Rules) -> int | None:
    """How many the game has of what a counter counts."""
    return rules.passes and rules.passes - bool(re.search(REDEALS, text))


def _fits(text: str, rules: Rules) -> bool:
    if re.match("rules|game|variant", text):
        name = re.split("[:=]", text)[1].strip()
        return name in (rules.name, GAMES[rules.name].title.lower())
    if text.startswith(("overlap", "open")):
        is_on = rules.overlap if text.startswith("overlap") else rules.open_stock
        return is_on == text.endswith(("yes", "true"))
    if text.startswith("draw"):
        return _numbers(text) == [rules.draw]
    is_rule = re.search(_ALLOWED, text)
    return all(total == _allowance(text, rules) for total in _numbers(text)[not is_rule :])


def _passes_meant(text: str, rules: Rules, in_play: bool) -> set[int] | None:
    """Programs differ on whether the pass under way is one of those left, or of those used."""
    if re.match("rules|game|variant|draw|overlap|open", text) or re.search(_ALLOWED, text):
        return None
    number, last = _numbers(text)[0], rules.passes
    if number is None:
        return {_UNSURE} if last else None
    counts_passes = not re.search(REDEALS, text)
    used = {number + 1, number} if counts_passes else {number + 1}
    left = {last - n + 1 for n in used} if last else set()
    if re.search(_LEFT, text):
        meant = left
    elif re.search(_USED, text):
        meant = used
    elif counts_passes and not re.search(r"es\b|count|^\d", text):
        return {number}  # "Pass: 2"
    elif number == _allowance(text, rules):
        return set(range(_UNSURE, number + 2)) if in_play and rules.wastes else None
    else:
        return left | used | {_UNSURE}
    return {n for n in meant if 1 <= n <= (last or n)} or {_UNSURE}
