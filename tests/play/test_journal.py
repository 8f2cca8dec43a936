"""Python's replay of the site's journal: each entry once, whatever has happened in between."""

import json

import pytest

from pyramid_solitaire.browser.journal import SiteApp

DEALT = {"id": "a" * 32, "rules": {"name": "classic"}, "source": "numbered", "number": 1}


@pytest.fixture
def site(app):
    app.app = SiteApp(app.database, app.solver)
    return app


def entries_from(revision, *calls):
    """Each of `calls` is "deal", "undo" or a move."""
    special = {"deal": {"call": "deal", "dealt": DEALT | {"set_aside": True}}, "undo": {}}
    return [
        {"call": call, "revision": at} | special.get(call, {"call": "move", "move": call})
        for at, call in enumerate(calls, revision)
    ]


def catch_up(site, entries=(), first=0, saved=None, name="one"):
    return site.call("catch_up", id=name, first=first, entries=entries, saved=saved)


def test_entries_are_played_once_however_often_and_late_they_are_sent(site):
    assert catch_up(site) is None
    entries = entries_from(500, "deal", "draw", "draw", "undo", "As+Qh", "draw")
    catch_up(site, entries[:2])
    catch_up(site, entries[:5])
    assert catch_up(site, entries[:3])["replayed"] == 5
    caught_up = catch_up(site, entries[2:], first=2)
    assert catch_up(site, entries) == caught_up
    assert caught_up["standing"]["history"]["moves"] == ["draw", "As+Qh", "draw"]
    assert (site.view()["revision"], site.figures("played", name="classic")) == (506, [1])


def test_a_new_journal_is_counted_from_its_own_start(site):
    catch_up(site, entries_from(500, "deal", "draw"))
    catch_up(site, entries_from(502, "draw"), name="two")
    assert site.view()["board"]["moves"] == 2


@pytest.mark.parametrize("unseen", ["move", "new"])
def test_what_was_shown_prevails_over_a_change_that_never_was(site, unseen):
    before = site.deal("classic", 1, "draw")
    saved = catch_up(site)["saved"]
    site.play("draw") if unseen == "move" else site.deal("par", 2, "draw")
    entries = entries_from(before["revision"], "As+Qh", "draw")
    catch_up(site, entries[:1], saved=saved)
    standing = catch_up(site, entries, saved=saved)["standing"]
    assert standing["view"]["id"] == before["id"]
    assert standing["history"]["moves"] == ["draw", "As+Qh", "draw"]
    assert standing["history"]["earlier"] == ([["draw", "draw"]] if unseen == "move" else [])
    assert standing["view"]["revision"] > before["revision"] + 2
    assert len(standing["known_deals"]) == standing["view"]["set_aside"] == (unseen == "new")


def test_a_first_deal_sets_aside_a_game_that_the_stand_in_did_not_know_of(site):
    site.deal("par", 2, "draw")
    catch_up(site, entries_from(500, "deal", "draw"))
    assert [game["deal"]["number"] for game in site.in_progress()] == [1, 2]


def test_an_illegal_entry_is_dropped_and_settings_are_kept(site):
    settings = {"call": "change_settings", "revision": 503, "settings": {"theme": "light"}}
    catch_up(site, [*entries_from(500, "deal", "As+3c", "draw"), settings])
    view = site.view()
    assert (view["board"]["moves"], view["settings"]["theme"]) == (1, "light")


def test_the_local_server_has_no_call_that_names_the_hidden_cards(app):
    journal = json.dumps({"id": "one", "first": 0, "entries": [], "saved": None}).encode()
    assert app.send("catch_up", journal).status_code == 404
