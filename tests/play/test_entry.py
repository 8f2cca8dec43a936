"""The draft behind Enter a deal, and its solution."""

import json
import re

import pytest

from pyramid_solitaire import Deal, Game, Rules, reach, solve
from pyramid_solitaire.core.variants.rules import GAMES
from tests.support import a_win, played

DEAL = Deal.numbered(2)
CARDS = str(DEAL).split()
RANKS = [card[0] for card in CARDS]
POSITION = "Ks\n5d 8h\nStock: 2c\nWaste: Js\nPass: 2"


def edit(app, **fields):
    return app.call("edit_entry", **fields)


def test_tapped_cards_are_written_as_text_that_gives_them_back(app):
    tapped = edit(app, slots=[*RANKS[:9], "", "Td", "1x", *RANKS[12:40]], rules={"name": "giza"})
    assert tapped["written"].splitlines()[4] == f"Row 5: 10♦ 1x {' '.join(RANKS[12:15])}"
    typed = edit(app, text=tapped["written"], rules={"name": "giza"})
    assert (typed["slots"], typed["mistakes"]) == (tapped["slots"], tapped["mistakes"])
    assert (app.call("entry"), typed["rules"]["name"]) == (typed, "giza")


def test_one_more_character_in_the_text_changes_one_card(app):
    written = edit(app, slots=RANKS)["written"]
    assert edit(app, text=f"{written}x")["slots"] == [*RANKS[:51], f"{RANKS[51]}x"]


@pytest.mark.parametrize("text", ["", "hello", "Row 2: Qd\nRow 2: Kd", f"{DEAL} " * 400])
def test_text_that_cannot_be_laid_out_leaves_the_cards(app, text):
    edit(app, slots=CARDS)
    draft = edit(app, text=text)
    assert (draft["slots"], draft["complete"], bool(draft["problem"])) == (
        CARDS,
        not text,
        bool(text),
    )


def test_text_is_read_in_the_shape_of_the_chosen_game(app):
    cards = iter(CARDS)
    text = "\n".join(" ".join(next(cards) for _ in range(n)) for n in (7, 6, 5, 4, 3, 2, 1, 24))
    assert "wrong way up" in edit(app, text=text)["problem"]
    draft = edit(app, text=text, rules={"name": "triangle"})
    assert (draft["slots"], draft["complete"]) == (CARDS, True)


@pytest.mark.parametrize(
    ("fields", "problem", "marked"),
    [
        (
            {"text": " ".join([*CARDS[:30], CARDS[1], *CARDS[31:]]).upper()},
            f"{CARDS[1]} appears twice (row 2, card 1; stock, card 3). {CARDS[30]} is missing",
            [1, 30],
        ),
        (
            {"slots": ["T"] * 5},
            "10 appears 5 times, not 4 (row 1, card 1; row 2, card 1; …)",
            range(5),
        ),
        ({"slots": [*CARDS, "x"]}, '"x" is not a card (stock, card 25)', [52]),
        (
            {"slots": ["--", *CARDS[1:]], "pass_number": 1},
            "The card under",
            [0],
        ),
        (
            {"text": POSITION.replace("Js", "Js 3c")},
            "10c, 10d, 10h and 10s are missing, but only 3",
            [],
        ),
        ({"text": POSITION, "rules": {"passes": 1}}, "There is no pass 2", []),
        (
            {"slots": ["K", *["--"] * 27], "wastes": [[], ["K"]], "pass_number": 1},
            "This game has one waste pile (waste 2, card 1)",
            [28],
        ),
    ],
)
def test_a_mistake_is_named_by_its_place_in_the_layout(app, fields, problem, marked):
    draft = edit(app, **fields)
    assert draft["problem"].lower().startswith(problem.lower())
    assert (sorted(map(int, draft["mistakes"])), draft["complete"]) == (list(marked), False)


def test_a_mistake_is_named_in_the_players_own_spelling(app):
    text = str(DEAL).replace("T", "10").upper().replace("10D", "10H")
    assert re.fullmatch(
        r"10H appears twice \(.*\)\. 10D is missing", edit(app, text=text)["problem"]
    )


def test_a_tab_cannot_overwrite_cards_that_it_has_not_seen(app):
    start = app.call("entry")["revision"]
    edit(app, slots=["Q"], tab="first", revision=start)
    first = edit(app, slots=["Q", "5"], tab="first", revision=start)  # its answer was lost
    assert (first["slots"][:2], first["tab"]) == (["Q", "5"], "first")
    assert edit(app, slots=["K"], tab="second", revision=start) == first == app.call("entry")
    assert edit(app, slots=["K"], tab="second", revision=first["revision"])["slots"][0] == "K"


@pytest.mark.parametrize("name", GAMES)
def test_passing_through_another_game_leaves_a_position_as_it_was(app, name):
    before = draft = edit(app, text=POSITION)
    for rules in ({"name": name}, {}):
        cards = {key: draft[key] for key in ("slots", "wastes", "pass_number")}
        draft = edit(app, **cards, rules=rules)
    assert (draft["slots"], draft["wastes"]) == (before["slots"], before["wastes"])
    assert draft["complete"]


def test_a_draft_of_release_1_opens_with_its_cards(app):
    stored = json.dumps({"text": "Qd Th 1x", "slots": ["Qd", "T", "1x", "5", *[""] * 48]})
    app.sql("INSERT INTO state VALUES ('entry', ?)", stored)
    draft = app.call("entry")
    assert (draft["text"], draft["slots"][:5]) == ("Qd Th 1x", ["Qd", "T", "1x", "5", ""])
    assert draft["written"].startswith("Row 1: Q♦\nRow 2: 10 1x\nRow 3: 5 ? ?")
    assert (draft["left"]["T"], draft["mistakes"]) == (3, {"2": '"1x" is not a card'})


def test_a_position_is_played_from_where_it_stands(app):
    edit(app, text=POSITION)
    view = app.do("new", rules={}, deal={"draft": True})
    assert (view["board"]["legal"], view["board"]["pass"]) == (["5d+8h", "draw"], 2)
    assert (view["deal"]["source"], view["can_undo"]) == ("practice", False)


def test_a_deal_in_ranks_is_played_and_shared_in_ranks(app):
    view = app.do("new", rules={}, deal={"slots": RANKS})
    assert (view["deal"]["suited"], app.view()["deal"]["suited"]) == (False, False)
    link = f"?rules=classic&deal={''.join(RANKS)}"
    assert view["sharing"]["query"] == link
    opened = app.link(link)
    assert (opened["board"], opened["deal"]) == (view["board"], view["deal"])
    assert app.do("new", rules={}, deal={"slots": CARDS})["deal"]["suited"]


def test_cards_that_are_not_whole_are_neither_played_nor_solved(app):
    app.deal()
    edit(app, slots=CARDS[:30])
    cause = "No card has been entered at stock, card 3"
    assert app.refusal("new", rules={}, deal={"draft": True}) == cause
    assert app.send("solve_entry", {"slots": CARDS[:30]}).json()["error"] == cause


def test_a_solution_in_ranks_can_be_followed_by_its_places(app):
    number, _ = a_win()
    game = played("classic", number, [])
    solution = app.call("solve_entry", slots=[str(card)[0] for card in game.deal.cards])
    assert len(solution["suitless"]) == 52
    assert not set("♣♦♥♠") & set("".join(solution["captions"]))
    for caption, frame in zip(solution["captions"], solution["frames"], strict=False):
        places = [(int(r), int(c)) for r, c in re.findall(r"row (\d), card (\d)", caption)]
        cards = [game.deal.cards[row * (row - 1) // 2 + card - 1] for row, card in places]
        if "(waste)" in caption:
            rank = frame["wastes"][0][-1][0]
            (cards,) = (
                move.cards
                for move in game.legal_moves()
                if {*cards} <= {*move.cards}
                and [str(c)[0] for c in move.cards if game.deal.cards.index(c) >= 28] == [rank]
            )
        game.play("+".join(map(str, cards)) or caption.split()[0])
    assert game.status == "won"


def test_a_position_is_solved_for_a_target_and_the_table_is_left_alone(app):
    before = app.deal()
    solution = app.call("solve_entry", text=POSITION, target="J", must_win=False)
    best = reach(Game.parse(Rules.named(), POSITION), "J", shortest=True)
    assert (solution["title"], solution["summary"]) == (
        "The most Jacks",
        "The most is 3 Jacks. It needs no more moves.",
    )
    assert (best.value, solution["captions"], app.view()) == (3, [], before)
    opened = app.call("solve_entry", text=POSITION, target="J=4", rules={"name": "microsoft"})
    assert opened["captions"] == ["pair 2♣ (stock) with J♠ (waste)"]


def test_a_deal_that_cannot_be_won_is_taken_as_far_as_it_goes(app):
    lost = next(g for n in range(1, 20) if not solve(g := played("classic", n, [])).moves)
    solution = app.call("solve_entry", text=str(lost.deal))
    cleared = solution["frames"][-1]["tableau"].count(None)
    assert cleared == reach(lost, "cards").value
    assert solution["summary"].startswith(f"It cannot be won. The most is {cleared} tableau card")
