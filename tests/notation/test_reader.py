import io
import json
import random
import re
from itertools import chain, islice, repeat
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyramid_solitaire import Deal, DealError, Game, Rules
from pyramid_solitaire.core.cards import DECK
from pyramid_solitaire.core.variants.rules import GAMES
from pyramid_solitaire.notation.reader import MAX_LINE, as_text, read_many
from pyramid_solitaire.notation.writer import row_lengths
from tests.support import shared

DEAL = Deal.numbered(7)
LINE = str(DEAL)
WORDS = LINE.split()
ROWS = [" ".join(WORDS[r * (r + 1) // 2 :][: r + 1]) for r in range(7)]
STOCK = " ".join(WORDS[28:])
SHAPED = "\n".join([*ROWS, STOCK])
RANKS = re.sub("[cdhs]", "", SHAPED)
SYMBOLS = SHAPED.translate(str.maketrans("cdhs", "♣♦♥♠"))
RUN = re.sub(r"\s", "", RANKS)


def labelled(pattern, rows=ROWS, first=1):
    return [pattern.format(number, row) for number, row in enumerate(rows, first)]


def text_of(*lines):
    return "\n".join(lines)


def readings(text, **options):
    return list(read_many(io.StringIO(text), **options))


def endless(pieces):
    """A text whose bytes arrive a piece at a time."""

    class Source(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, buffer):
            piece = next(pieces, "").encode()
            buffer[: len(piece)] = piece
            return len(piece)

    return as_text(io.BufferedReader(Source()))


FORMS = {
    "rows labelled from the bottom": text_of(*labelled("Row {}: {}")[::-1], f"Stock: {STOCK}"),
    "rows in any order": text_of(STOCK, *sorted(labelled("row {} - {}"), key=lambda r: r[-2:])),
    "rows from nought": text_of(*labelled("Row {}: {}", first=0)[::-1], STOCK),
    "labels above rows": text_of(*labelled("Row {}\n{}")[::-1], "Stock", STOCK),
    "the stock as row 8": text_of(*labelled("Row {}: {}", [*ROWS, STOCK])),
    "a list from the bottom": text_of(*labelled("{}. {}")[::-1], STOCK),
    "short labels from the bottom": text_of(*labelled("R{}: {}")[::-1], STOCK),
    "a column from the bottom": text_of(*labelled("{},{}")[::-1], STOCK),
    "said to be from the bottom": text_of("Pyramid (bottom row first):", *ROWS[::-1], STOCK),
    "stock first on one line": " | ".join([STOCK, *ROWS]),
    "rows on one line": " / ".join([*ROWS, STOCK]),
    "an order in a note": text_of(*ROWS, "Stock (bottom first)", " ".join(WORDS[:27:-1])),
    "counts and figures": text_of(
        "Draw: 1", "Pyramid (28)", *ROWS, "Stock (24)", STOCK, "Score: 10"
    ),
    "numbered cards": text_of("n,card", *labelled("{},{}", WORDS)),
    "stock first by its shape": text_of(STOCK, *ROWS),
    "stock first by its length": text_of(STOCK, " ".join(ROWS)),
    "only the stock labelled": text_of(f"Stock: {STOCK}", *ROWS),
    "only the stock labelled, in a run": text_of(f"Stock: {STOCK}", *WORDS[:28]),
    "stock from the bottom": text_of(*ROWS, f"Stock, bottom first: {' '.join(WORDS[:27:-1])}"),
    "stock after the last row": text_of(*ROWS) + f" {STOCK}",
    "stock in eights": text_of(*ROWS, *(" ".join(WORDS[i : i + 8]) for i in (28, 36, 44))),
    "a grid": text_of(*(" ".join(WORDS[i : i + 4]) for i in range(0, 52, 4))),
    "all called the deck": f"Deck:\n{SHAPED}",
    "dashes": SHAPED.replace(" ", " - "),
    "bullets": text_of(*(f"- {word}" for word in WORDS)),
    "a rule": text_of(*ROWS, "--", STOCK, "------"),
    "an empty waste": text_of(*ROWS, f"Stock: {STOCK}", "", "Waste: empty", "Pass 1 of 3"),
    "link": f"https://example.org/solve?rules=classic&deck={LINE.replace(' ', '')}&v=2",
    "link in words": f"Try <https://example.org/#deal={quote(LINE.replace(' ', ', '))}> today",
    "link in parts": f"http://example.org/?stock={quote(STOCK)}&pyramid={'+'.join(WORDS[:28])}",
    "link as a title": f"From https://example.org/4th/As?deal=7\n{SHAPED}",
    "zero for ten": SHAPED.replace("T", "0"),
    "lower": LINE.lower(),
    "upper": SHAPED.upper(),
    "tens": SHAPED.replace("T", "10"),
    "glued": LINE.replace(" ", "").replace("T", "10"),
    "glued rows": SHAPED.replace(" ", ""),
    "symbols": " ".join(card.label for card in DEAL.cards),
    "emoji": "".join(card.label + "\ufe0f" for card in DEAL.cards),
    "suit first": " ".join(card.label[-1] + card.label[:-1] for card in DEAL.cards),
    "spaced suits": ", ".join(f"{word[0]} {word[1]}" for word in WORDS),
    "spelled": SHAPED.replace("Qs", "Queen of Spades").replace("2h", "2 of hearts"),
    "picture": SHAPED.replace("Qs", "\U0001f0ad").replace("Ac", "\U0001f0d1"),
    "one to a line": "\n".join(WORDS),
    "wrapped": " ".join(WORDS[:45]) + "\n" + " ".join(WORDS[45:]),
    "double spaced": SHAPED.replace("\n", "\n\n"),
    "colons": LINE.replace(" ", ":"),
    "old mac": SHAPED.replace("\n", "\r"),
    "comments": f"# As Ks\n{SHAPED} // 2c\n#12",
    "notes": SHAPED.replace("\n", " (the top, 1 card)\n", 1),
    "labels": "\n".join([*(f"Row {i}: {r}" for i, r in enumerate(ROWS, 1)), f"Stock: {STOCK}"]),
    "bare labels": "\n".join([*(f"Row {i},{r}" for i, r in enumerate(ROWS, 1)), f"Stock,{STOCK}"]),
    "numbered rows": "\n".join(f"{i};{row}" for i, row in enumerate([*ROWS, STOCK], 1)),
    "column numbers": "1,2,3,4,5,6,7\n" + SHAPED,
    "inline labels": f"Deal #12: Pyramid: {' '.join(ROWS)} Stock (24 cards): {STOCK}",
    "stock first": f"Stock:\n{STOCK}\nPyramid:\n" + "\n".join(ROWS),
    "json": json.dumps({"stock": WORDS[28:], "tableau": WORDS[:28]}),
    "other columns": f"monday\t{LINE}\t45",
    "remarks": SHAPED + ";hard one",
    "colours": SHAPED.replace("Qs", "\x1b[31mQs\x1b[0m"),
    "number sign": f"Deal #7 {LINE}",
    "utf-16": SHAPED.encode("utf-16"),
    "bare utf-16": SHAPED.encode("utf-16-be"),
    "utf-32": SHAPED.encode("utf-32"),
    "bom": SHAPED.replace("\n", "\r\n").encode("utf-8-sig"),
    "suit letters first": re.sub(r"(\w)([cdhs])", r"\2\1", SHAPED).upper(),
    "suit letters first, glued": "".join(word[::-1] for word in WORDS),
    "suit, tab, number": text_of(*(f"{str(c)[1]}\t{c.rank}" for c in DEAL.cards)),
    "german": SYMBOLS.replace("J", "B").replace("Q", "D"),
    "french": SYMBOLS.replace("J", "V").replace("Q", "D").replace("K", "R"),
    "json, draw pile first": json.dumps({"drawPile": WORDS[28:], "pyramid": WORDS[:28]}, indent=1),
    "json, unknown keys": json.dumps({"reserve": WORDS[28:], "a": WORDS[:28], "id": 7}),
    "json, nested": json.dumps({"game": {"stock": {"cards": WORDS[28:]}, "rows": ROWS}}),
    "json, card objects": json.dumps([{"suit": w[1], "rank": w[0]} for w in WORDS], indent=1),
    "python": repr({"drawPile": WORDS[28:], "pyramid": [row.split() for row in ROWS]}),
    "markdown": text_of("# Monday", "## Stock", STOCK, "## Pyramid", "```text", *ROWS, "```"),
    "markdown list": text_of(*labelled("- **Row {}:** {}")[::-1], f"- **Stock:** {STOCK}"),
    "markdown table": text_of(
        "| Part | Cards |", "|---|---|", f"| Stock | {STOCK} |", *labelled("| Row {} | {} |")
    ),
    "counters at the start": text_of(SHAPED, "Redeals: 2", "Resets used: 0/2", "Waste: 0"),
    "numbered from the last card": text_of(*labelled("{},{}", WORDS)[::-1]),
    "code page": f"Donne du café\n{SHAPED}".replace(" ", "\xa0").encode("cp1252"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_deal_reads_in_every_form(form):
    assert Deal.parse(FORMS[form]) == DEAL
    assert Game.parse(Rules.named(), FORMS[form]).deal == DEAL


def rows_of(name):
    words = iter(WORDS)
    rows = [" ".join(islice(words, n)) for n in row_lengths(Rules.named(name).layout)]
    return rows, " ".join(words)


@pytest.mark.parametrize("name", GAMES)
def test_every_game_reads_its_own_shape_and_never_guesses_at_one_upside_down(name):
    rules, (rows, stock) = Rules.named(name), rows_of(name)
    from_the_bottom = text_of(*labelled("Row {}: {}", rows)[::-1], stock)
    for text in (LINE, text_of(*rows, stock), text_of(stock, *rows), from_the_bottom):
        assert Deal.parse(text, rules) == DEAL
    assert Deal.parse(from_the_bottom) == DEAL
    for text in (text_of(*rows[::-1], stock), text_of(stock, *rows[::-1])):
        with pytest.raises(DealError, match="Label the rows"):
            Deal.parse(text, rules)


@given(st.permutations([*ROWS, STOCK]), st.sampled_from([None, Rules.named()]))
def test_lines_in_any_order_are_read_rightly_or_refused(lines, rules):
    if [line for line in lines if line != STOCK] == ROWS:
        assert Deal.parse(text_of(*lines), rules) == DEAL
    else:
        with pytest.raises(DealError, match="does not fit"):
            Deal.parse(text_of(*lines), rules)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("classic", " / ".join([*ROWS[::-1], STOCK]), "wrong way up"),
        ("classic", json.dumps([row.split() for row in [*ROWS[::-1], STOCK]]), "wrong way up"),
        ("classic", text_of(*labelled("Row {}: {}", ROWS[:6]), ROWS[6], STOCK), "row 7 is missing"),
        ("triangle", SHAPED, "wrong way up"),
        ("pyramid-21", SHAPED, "line 7 looks like another row"),
        ("pyramid-21", FORMS["labels"], "line 7 is row 7, but this game has 6"),
        ("classic", text_of(*labelled("Row {}: {}", ROWS[::-1]), STOCK), "count from the top"),
        ("classic", FORMS["labels"].replace("Row 3", "Row 2"), "row 2 is given twice"),
        ("classic", FORMS["labels"].replace("Row 3", "Row 9"), "no row 3"),
        (
            "classic",
            SHAPED.replace(f" {WORDS[9]}\n", f"\n{WORDS[9]} "),
            "line 4 has 3 cards, not 4",
        ),
        (
            "classic",
            f"Pyramid: {' '.join(WORDS[:27])} Stock: {' '.join(WORDS[27:])}",
            "has 27 cards",
        ),
        ("classic", text_of(*ROWS, f"Stock: {STOCK[:-6]}", f"Discard: {STOCK[-5:]}"), '"Discard"'),
        ("classic", text_of(*ROWS, STOCK[:-6], f"Abfall: {STOCK[-5:]}"), '"Abfall"'),
        ("classic", text_of(*labelled("Diagonal {}: {}"), STOCK), '"Diagonal 1"'),
        ("classic", f"{SHAPED}\nThe stock is reversed", "line 9 may give an order"),
        ("classic", f"{SHAPED}\nNo redeals", "line 9 may give the pass"),
        ("classic", f"{LINE}\nRedeals: 1", "does not say which pass"),
        ("classic", f"Deck (bottom first): {LINE}", "the tableau has 0 cards"),
        ("classic", f"Draw: 3\n{SHAPED}", "does not fit Classic"),
        ("classic", f"Game: King Tut\n{SHAPED}", "does not fit Classic"),
        ("classic", json.dumps({"deck": WORDS, "stockIndex": 5}), '"stock Index"'),
        ("classic", json.dumps({"deck": WORDS}, indent=1)[:-2], "is not closed"),
    ],
)
def test_a_shape_that_does_not_fit_the_game_is_refused_by_name(name, text, cause):
    with pytest.raises(DealError, match=cause):
        Game.parse(Rules.named(name), text)


@pytest.mark.parametrize(
    "title",
    [
        "March 4th",
        "As played at Ad Astra",
        "A hard one",
        "As of 4th",
        "A 2nd 3rd",
        "Deal 7",
        "Pyramid 2",
        "2026-12-25",
        "4th",
    ],
)
@pytest.mark.parametrize("body", [SHAPED, LINE, RANKS], ids=["shaped", "line", "ranks"])
def test_a_word_in_a_title_is_never_a_card(title, body):
    assert Deal.parse(f"{title}\n{body}\n{title}") == Deal.parse(body)


@pytest.mark.parametrize(
    "text",
    [
        RANKS,
        RANKS.replace(WORDS[1][0], DEAL.cards[1].label, 1),
        " ".join(str(card.rank) for card in DEAL.cards),
        f"https://example.org/solve/{RUN}",
        *(
            body.replace("T", ten).replace("A", ace)
            for body in (RUN, RANKS.replace(" ", ""))
            for ten, ace in [("10", "A"), ("0", "A"), ("T", "1"), ("0", "1"), ("10", "1")]
        ),
    ],
)
def test_ranks_alone_get_suits(text):
    deal = Deal.parse(text)
    assert [card.rank for card in deal.cards] == [card.rank for card in DEAL.cards]
    assert not deal.suited


@given(st.permutations(DECK), st.sampled_from(["T", "0", "10"]), st.booleans())
def test_one_is_an_ace_wherever_it_stands_in_a_run(cards, ten, in_rows):
    ranks = [{1: "1", 10: ten}.get(card.rank, str(card)[0]) for card in cards]
    rows = ["".join(ranks[r * (r + 1) // 2 :][: r + 1]) for r in range(7)]
    text = ("\n" * in_rows).join([*rows, "".join(ranks[28:])])
    assert [card.rank for card in Deal.parse(text).cards] == [card.rank for card in cards]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("", ["No cards"]),
        ("Discard: 0", ["it has 0 cards"]),
        (
            SHAPED.replace(WORDS[4], "1x"),
            ['"1x" is not a card (line 3 card 2)', f"{WORDS[4]} is missing"],
        ),
        (LINE.replace(WORDS[4], "1x").replace(" ", ""), ['"1x"', f"{WORDS[4]} is missing"]),
        (
            SHAPED.replace(WORDS[0], "1x"),
            ['"1x" is not a card (line 1 card 1)', f"{WORDS[0]} is missing"],
        ),
        (
            SHAPED.replace(WORDS[29], WORDS[1]),
            [
                f"{WORDS[1]} appears twice (line 2 card 1 and line 8 card 2)",
                f"{WORDS[29]} is missing",
            ],
        ),
        (SHAPED[:-3], ["51 cards", f"{WORDS[-1]} is missing"]),
        (f"{SHAPED}\nAs", ["As appears twice", "53 cards"]),
        (RANKS.replace("9", "7", 1), ["7 appears 5 times", "9 is missing"]),
        (f"{LINE}\n{LINE}", ["line 2", "give one deal"]),
        (f"{LINE} " * 400, ["Line 1 has 20,800 cards", "a line of its own"]),
        (FORMS["symbols"].replace("10♦", "10♥"), ["10♥ appears twice", "10♦ is missing"]),
    ],
)
def test_a_refusal_names_the_card_its_place_and_what_is_missing(text, parts):
    with pytest.raises(DealError) as refusal:
        Deal.parse(text)
    assert [part for part in parts if part not in str(refusal.value)] == []


@pytest.mark.parametrize("bad", [LINE[:-3], LINE[:20], LINE + " As", LINE.replace("Qs", "Qx")])
@pytest.mark.parametrize("where", range(3))
def test_a_bad_deal_among_many_spoils_only_itself(bad, where):
    lines = [LINE, LINE]
    lines.insert(where, bad)
    problems = [reading.problem for reading in readings(text_of(*lines))]
    assert f"line {where + 1}" in problems.pop(where)
    assert problems == [None, None]


def test_words_among_many_deals_are_reported():
    heard = []
    text = f"My deals\n{LINE}\nnot a deal\n# comment\n{LINE}"
    assert len(readings(text, on_skip=lambda *line: heard.append(line))) == 2
    assert heard == [(3, "not a deal")]


def test_shaped_deals_may_follow_each_other_after_a_gap():
    assert [r.start() for r in readings(f"{SHAPED}\n\n{SHAPED}")] == [(DEAL, None)] * 2


@pytest.mark.parametrize(
    "join",
    [lambda deals: json.dumps(deals, indent=1), lambda deals: text_of(*map(json.dumps, deals))],
)
def test_json_may_hold_many_deals(join):
    deal = {"stock": WORDS[28:], "pyramid": WORDS[:28]}
    assert [r.start() for r in readings(join([deal, deal]))] == [(DEAL, None)] * 2


def test_a_file_that_is_not_text_gets_one_line():
    picture = b"\x89PNG\r\n\x1a\n" + random.Random(1).randbytes(100_000)
    (reading,) = read_many(as_text(io.BufferedReader(io.BytesIO(picture))))
    assert reading.problem.startswith("This is not a text file")


@pytest.mark.parametrize("line", ["words\n", "# comment\n", "As 2c\n", "Stock:\n", "[\n"])
def test_an_endless_file_of_something_else_gets_one_line(line):
    (reading,) = read_many(endless(repeat(line * 500)))
    assert re.search("too much for one deal|not closed", reading.problem)


def test_an_endless_source_streams():
    assert len(list(islice(read_many(endless(repeat(LINE + "\n"))), 5))) == 5


def test_an_endless_line_is_refused():
    (reading,) = read_many(endless(repeat("As " * 1000)))
    assert reading.problem == f"Line 1 is over the limit of {MAX_LINE:,} characters"


def test_a_long_line_among_many_deals_spoils_only_itself():
    pieces = chain([LINE + "\n"], repeat("x" * 5000, 50), ["\n" + LINE])
    found = [(reading.line, reading.problem is None) for reading in read_many(endless(pieces))]
    assert found == [(1, True), (2, False), (3, True)]


@given(st.permutations(DECK))
def test_notation_round_trips(cards):
    assert Deal.parse(str(Deal(tuple(cards)))).cards == tuple(cards)


@given(
    st.binary()
    | st.builds(lambda i, t: SHAPED[:i] + t + SHAPED[i + 1 :], st.integers(0, 160), st.text())
)
def test_anything_is_a_deck_or_one_message(text):
    try:
        outcome = sorted(Deal.parse(text).cards) == list(DECK)
    except DealError as error:
        outcome = str(error).isprintable()
    assert outcome


def test_the_outside_samples():
    folder = shared("deal-files")
    clean = Deal.parse((folder / "same/clean.txt").read_bytes())
    assert {Deal.parse(path.read_bytes()) for path in (folder / "same").iterdir()} == {clean}
    for path in folder.glob("ranks-*.txt"):
        assert [c.rank for c in Deal.parse(path.read_bytes()).cards] == [
            c.rank for c in clean.cards
        ]
    for name in (
        "draw-pile-first.json",
        "suit-first.txt",
        "suit-tab-number.txt",
        "german.txt",
        "french.txt",
    ):
        assert Deal.parse((folder / "more" / name).read_bytes()) == Deal.numbered(702)
    for path in (folder / "refused").iterdir():
        with pytest.raises(DealError):
            Deal.parse(path.read_bytes())
