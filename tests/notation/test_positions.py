"""Games in mid-play, read from text and written back."""

import io
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyramid_solitaire import Deal, DealError, Game, Rules
from pyramid_solitaire.cli.drawing import board
from pyramid_solitaire.core.variants.rules import GAMES
from pyramid_solitaire.notation.reader import read_many
from pyramid_solitaire.notation.writer import spread_of, written
from tests.support import SWEPT_GAMES, a_win, games, legal, played, shared, wander

GAME = played("classic", 1, "3c+Ts Ah+Qh draw draw draw")
TEXT = """\
Jd
2d 9h
Jc 5d 7h
7c 5h Kd Kc
9s 5s Ad Qc Kh
3h 2s Ks 9d Qd Js
As -- -- 4c 5c -- --
Stock: 7s 3s Td 4s Th 8h 2c Jh 7d 6d 8s 8d Qs 6c 3d 8c Tc 6s 9c 2h 6h
Waste: 4h Ac 4d
Pass: 1"""
*ROWS, STOCK, WASTE, PASS = TEXT.splitlines()


def text_of(game, row_labels=False):
    return written(spread_of(game.referee, game.position), game.rules.layout, row_labels)


def without_suits(text):
    return re.sub(r"\b([2-9AJQKT])[cdhs]\b", r"\1", text).replace("T", "10")


def test_a_position_is_written_a_row_a_line():
    assert text_of(GAME) == TEXT


@given(games)
def test_every_position_reads_back_however_it_was_printed(game):
    text = text_of(game)
    for form in (text, text_of(game, row_labels=True), board(game)):
        read = Game.parse(game.rules, form)
        assert (text_of(read), read.moves) == (text, ())
        assert (legal(read), read.status, read.points) == (legal(game), game.status, game.points)
    in_ranks = Game.parse(game.rules, without_suits(text))
    assert (without_suits(text_of(in_ranks)), in_ranks.points) == (without_suits(text), game.points)
    assert text_of(Game.parse(game.rules, board(in_ranks))) == text_of(in_ranks)


@pytest.mark.parametrize("name", SWEPT_GAMES)
def test_a_position_is_played_on_to_the_win_and_each_step_reads_back(name):
    number, line = a_win(name)
    game = played(name, number, [])
    for move in line:
        game.play(move)
        game = Game.parse(game.rules, text_of(game))
    assert (game.status, game.undo()) == ("won", None)


@pytest.mark.parametrize("name", GAMES)
def test_positions_may_follow_each_other_after_a_gap(name):
    several = [wander(played(name, number, []), 7 * number % 21, 0) for number in range(1, 5)]
    for form in (text_of, board):
        found = read_many(io.StringIO("\n\n".join(map(form, several))), Rules.named(name))
        read = [Game(Rules.named(name), *reading.start()) for reading in found]
        assert list(map(text_of, read)) == list(map(text_of, several))


FORMS = {
    "no pass": TEXT.replace(PASS, ""),
    "dots": TEXT.replace("--", "."),
    "long dashes": TEXT.replace("--", "—"),
    "spreadsheet": TEXT.replace(":", "").replace(" ", ";"),
    "quoted": "\n".join(",".join(f'"{word}"' for word in row.split()) for row in TEXT.split("\n")),
    "one line": TEXT.replace("\n", " "),
    "double spaced": TEXT.replace("\n", "\n\n"),
    "piles first": "\n".join([PASS, WASTE, STOCK, "", *ROWS]),
    "labels above": TEXT.replace(": 7s", ":\n7s").replace(": 4h", ":\n4h"),
    "wrapped stock": TEXT.replace(" 6d", "\n6d"),
    "top first": TEXT.replace(WASTE, "Waste, top first: 4d Ac 4h"),
    "top first in brackets": TEXT.replace(WASTE, "Waste (top to bottom): 4d Ac 4h"),
    "top last": TEXT.replace("Waste", "Waste pile (top card last)"),
    "titled": f"Friday, 25 December\n25/12/26\n{TEXT}\nStatus: playing\nLegal moves: As+Qh draw",
    "stars": TEXT.replace("--", "**"),
    "crosses": TEXT.replace("--", "XX"),
    "figures": f"Deal #1\n{TEXT}\nScore: 10  Time: 3:20  Moves: 5\nDate: 2026-12-25",
    "counted piles": TEXT.replace("Stock", "Stock (21 cards)"),
    "markdown": TEXT.replace("Stock: ", "## Stock\n").replace("Waste: ", "## Waste\n"),
    "labels after": TEXT.replace(WASTE, "4h Ac 4d (waste)"),
    "json": json.dumps(
        {
            "wastePile": WASTE.split()[1:],
            "draw_pile": STOCK.split()[1:],
            "pyramid": [[None if w == "--" else w for w in row.split()] for row in ROWS],
            "redealsLeft": 2,
            "score": 10,
        }
    ),
    "utf-16": TEXT.encode("utf-16"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_position_reads_in_every_form(form):
    assert text_of(Game.parse(GAME.rules, FORMS[form])) == TEXT


@pytest.mark.parametrize(
    ("words", "number"),
    [
        *((words, 2) for words in ("Pass: 2", "pass 2 of 3", "PASS=2", "Pass 2/3", "Pass;2;;")),
        ("Passes left: 0", 3),
        ("Resets used: 2/2", 3),
        ("1 redeal left", 2),
        ("Score: 10, recycles remaining: 0", 3),
        ("Redeals: 1\nPass: 2", 2),
        ("# pass 3", 3),
    ],
)
def test_the_pass_reads_in_every_form(words, number):
    assert Game.parse(GAME.rules, TEXT.replace(PASS, words)).position.pass_number == number


def test_rows_that_have_gone_from_the_bottom_may_be_left_out():
    game = Game.parse(Rules.named(), "Ks\n5d 8h\nStock:\n2c Kh Kd\nWaste: Js")
    assert (legal(game), game.points) == (["5d+8h", "draw"], 23 * 5 + 400)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("classic", TEXT.replace("Kh", "--"), r"under Qd and Js cannot have gone \(line 5 card 5"),
        ("classic", TEXT.replace(" 7s", ""), "7s is missing, but no 6 is"),
        (
            "classic",
            without_suits(TEXT.replace(" 3s", "")),
            "2 cards of rank 3 .* only 1 of rank 10",
        ),
        (
            "classic",
            TEXT.replace("7s", "Jd"),
            r"Jd appears twice \(line 1 card 1 and line 8 card 1",
        ),
        ("classic", TEXT.replace("Ac", "Ax"), '"Ax" is not a card'),
        ("classic", TEXT.replace("Ac", "lost"), '"lost" is not a card'),
        ("classic", TEXT.replace(" --", ""), "row 7 on line 7 has 3 cards, not 7: write --"),
        ("classic", TEXT.replace(PASS, "Pass: 4"), "no pass 4: this game has 3 passes"),
        ("relaxed", TEXT.replace(PASS, "Pass: 0"), "no pass 0"),
        ("classic", TEXT.replace(PASS, "Pass: two"), "needs a number"),
        ("classic", TEXT.replace(PASS, "Pass: -2"), "needs a number"),
        ("classic", TEXT.replace(PASS, "Second pass"), "line 10 may give the pass"),
        ("classic", TEXT.replace(PASS, "Pass: 1234567890"), "needs a number"),
        ("classic", TEXT.replace(PASS, "Passes left: 1"), "does not say which pass"),
        ("classic", TEXT.replace(PASS, "Recycled twice"), "line 10 may give the pass"),
        ("classic", f"Lives 0\n{TEXT.replace(PASS, '')}", "line 1 may bear on the game"),
        ("classic", f"{TEXT}\nOverlap: yes", "does not fit Classic"),
        ("classic", f"{TEXT}\nMoves: draw draw", "line 11 may bear on the game"),
        ("classic", TEXT.replace(PASS, "Redeals: 1"), "does not say which pass"),
        ("classic", TEXT.replace(PASS, "Resets used: 1/1"), "does not fit Classic"),
        ("classic", TEXT.replace(PASS, "Durchgang: 2"), "line 10 may bear on the game"),
        ("classic", f"{TEXT}\nThe card in my hand is Kh", "line 11 may bear on the game"),
        ("classic", TEXT.replace(STOCK, "Stock: 21"), "counts 21 cards, but lists 0"),
        ("classic", TEXT.replace(STOCK, "Stock: XX XX"), "for a card of the stock or waste"),
        ("classic", TEXT.replace("Waste:", "Waste top:"), '"Waste top" on line 9'),
        ("classic", TEXT.replace("Waste: ", "Ablage\n"), '"Ablage" on line 9'),
        ("classic", re.sub("(Stock|Waste): ", "", TEXT), "line 9 is neither a row"),
        ("classic", "6d --\n9c\nStock: 7h\nWaste: 4s", "wrong way up"),
        ("classic", f"{TEXT}\nPass: 2", "pass is given twice"),
        ("classic", f"{TEXT}\nWaste: 3c Ts", '"Waste" is given twice'),
        ("classic", TEXT.replace("Waste", "Discard"), '"Discard" on line 9'),
        ("classic", TEXT.replace("Waste", "Waste 2"), "it has one waste pile"),
        ("classic", "\n".join([*ROWS[:6], STOCK, f"{WASTE} As 4c 5c"]), "hold 27 cards"),
        ("apophis", TEXT, '"Waste 1:" to "Waste 3:"'),
        ("giza", TEXT, "no stock"),
        ("triangle", TEXT, "wrong way up"),
        (
            "eleven-triangle",
            text_of(played("eleven-triangle", 1, [])).replace(" Jh", ""),
            "Jh is missing, but they leave in twos",
        ),
    ],
)
def test_an_impossible_position_is_refused_by_its_cause(name, text, cause):
    with pytest.raises(DealError, match=cause):
        Game.parse(Rules.named(name), text)


@pytest.mark.parametrize("moves", ["3c+Ts", "draw", "draw " * 24 + "recycle"])
@pytest.mark.parametrize("rules", [None, Rules.named()])
def test_a_position_is_never_taken_for_a_deal(moves, rules):
    game = played("classic", 1, moves)
    for form in (text_of(game), board(game)):
        with pytest.raises(DealError, match="mid-play"):
            Deal.parse(form, rules)


SLIPS = [
    "",
    "\n",
    "\n\n",
    "--",
    "?",
    "K",
    "1",
    "Row 2:",
    "Stock:",
    "Waste 3",
    "Pass: 2",
    "Deck:",
    "/",
]


@given(
    games,
    st.booleans(),
    st.lists(st.tuples(st.integers(0, 70), st.sampled_from(SLIPS)), max_size=4),
)
def test_a_position_with_slips_in_it_is_a_game_or_one_message(game, row_labels, slips):
    words = text_of(game, row_labels).replace("\n", " \n ").split(" ")
    for place, slip in slips:
        words[place : place + (not slip)] = [slip]
    try:
        read = Game.parse(game.rules, " ".join(words))
    except DealError as error:
        outcome = str(error).isprintable()
    else:
        outcome = text_of(Game.parse(game.rules, text_of(read))) == text_of(read)
    assert outcome


def test_the_outside_sample():
    assert text_of(Game.parse(GAME.rules, shared("deal-files/position.txt").read_bytes())) == TEXT
