"""A game that is only rows of data gets every feature, and a face-down card is never given away."""

import json
import random
from datetime import date

import pytest

from pyramid_solitaire import Deal, Game, Rules, hint, reach, review, solve
from pyramid_solitaire.core.variants.layouts import LAYOUTS, Block, laid_out
from pyramid_solitaire.core.variants.pairing import PAIRINGS, Pairing, Row
from pyramid_solitaire.core.variants.rules import GAMES, NamedGame
from tests.play.in_process import InProcess
from tests.support import first_match, played, wander, with_unseen_in_order


@pytest.fixture
def twins(monkeypatch):
    """A layout, a pairing and a game, each one row: see docs/contributing/adding-a-game.md."""
    layout = laid_out("twins", "tableau", Block(range(1, 5), "left"), Block(range(1, 5), "right"))
    row = Row(14, (), "Pair cards that add up to 14.", "Ace is 1.", "Pairs make 14.", "14")
    monkeypatch.setitem(LAYOUTS, "twins", layout)
    monkeypatch.setitem(PAIRINGS, "fourteen", Pairing("fourteen", row))
    rules = Rules("twins", layout, "fourteen", passes=1)
    monkeypatch.setitem(GAMES, "twins", NamedGame("Twins", "Two small pyramids.", rules))
    return Rules.named("twins")


def test_a_new_game_is_solved_coached_and_written(twins):
    deal = Deal.daily(twins, date(2027, 1, 1))
    game = Game(twins, deal)
    assert hint(game).move in game.legal_moves()
    assert reach(game, "cards").value == 20
    assert review(first_match(game)).finding in ("won", "slip", "luck")
    midway = played(twins, deal, solve(Game(twins, deal)).moves[:9])
    assert Game.parse(twins, str(midway.view())).view() == midway.view()


def test_a_new_game_is_offered_dealt_won_and_recorded(twins, tmp_path):
    app = InProcess(tmp_path)
    offered = app.call("setup")["games"][-1]
    assert (offered["title"], offered["group"]) == ("Twins", "Other pairs")
    assert offered["help"]["pairs"] == ["AK", "2Q", "3J", "4T", "59", "68", "77"]
    assert offered["slots"][10]["place"] == "right, row 1, card 1"
    number = app.link("?rules=twins")["deal"]["number"]
    view = app.play(map(str, solve(played(twins, number, [])).moves))
    assert view["board"]["status"] == "won"
    assert InProcess(tmp_path).records(name="twins")["won"] == 1


FACE_DOWN = [Rules.named(name, face_down=True) for name in ("thirteen", "apophis", "giza", "dozen")]


@pytest.mark.parametrize("rules", FACE_DOWN, ids=lambda rules: rules.name)
def test_swapping_face_down_cards_changes_no_hint(rules):
    for number, target in ((1, None), (2, None), (3, "K")):
        game = wander(played(rules, number, []), 3, number, eager=True)
        unseen = game.view().unseen
        twin = with_unseen_in_order(game, random.Random(number).sample(unseen, len(unseen)))
        assert twin.deal.cards[:21] != game.deal.cards[:21]
        assert hint(twin, target) == hint(game, target)


def test_the_page_is_told_nothing_of_a_face_down_card(tmp_path):
    game = wander(played("thirteen", 1, []), 6, 1, eager=True)
    unseen = game.view().unseen
    seen = []
    for each in (game, with_unseen_in_order(game, unseen)):
        app = InProcess(tmp_path / str(len(seen)))
        app.link(f"?rules=thirteen&deal={str(each.deal).replace(' ', '')}")
        view = app.play(map(str, game.moves))
        seen.append((view["board"], view["tracker"]))
    assert seen[0] == seen[1]
    assert not [card for card in unseen if f'"{card}"' in json.dumps(seen)]


def test_a_loss_that_turned_on_a_face_down_card_can_be_luck():
    findings = {face_down: set() for face_down in (False, True)}
    for face_down, found in findings.items():
        rules = Rules.named("giza", face_down=face_down)
        found.update(review(first_match(played(rules, n, []))).finding for n in range(1, 13))
    assert "luck" in findings[True] - findings[False]
