"""Starting, leaving, resuming and recording games."""

import json
import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Deal, solve
from tests.support import a_loss, a_win, played


def test_the_first_visit_deals_a_winnable_game(visit, server):
    player = visit(server)
    expect(player.page.locator("#deal-name")).to_contain_text("Winnable")
    assert solve(played("classic", server.view()["deal"]["number"], [])).verdict == "winnable"


def test_dialogs_reloads_and_restarts_keep_the_game(player):
    player.click("3c+Ts")
    player.click("draw")
    player.control("Undo")
    before = player.tableau()
    player.menu("How to play")
    player.page.keyboard.press("Escape")
    assert player.go().tableau() == before
    player.control("Redo")
    player.shows_moves(2)
    player.control("Restart")
    assert player.tableau() == set(str(Deal.numbered(1)).split()[:28])
    assert player.server.records()["played"] == 1


def test_leaving_a_game_under_way_asks_first(player):
    player.click("draw")
    player.page.keyboard.press("n")
    player.button("Keep playing").click()
    player.settle()
    player.shows_moves(1)
    player.page.keyboard.press("n")
    player.button("Leave it").click()
    player.shows_moves(0)
    assert [game["result"] for game in player.server.records()["recent"]] == ["lost"]


def test_the_picker_sets_game_house_rules_and_number_and_the_link_carries_them(player):
    player.click("draw")
    player.menu("Choose a game")
    expect(player.dialog).to_contain_text(re.compile(r"\d+% of shuffles can be won"))
    player.dialog.get_by_role("radio", name="Apophis").check()
    player.dialog.get_by_text("House rules").click()
    player.dialog.get_by_label("Passes", exact=True).select_option("Unlimited")
    player.dialog.get_by_role("switch", name="Overlap").check()
    player.dialog.get_by_label("Or a number").fill("77")
    player.button("Deal", "dialog").click()
    player.button("Leave it").click()
    expect(player.page.locator("#game-name")).to_have_text("Apophis (unlimited passes, overlap)")
    expect(player.page.locator("#pass")).to_have_text("1/∞")
    player.menu("Share this deal")
    link, chosen = player.dialog.get_by_label("Link").input_value(), player.server.view()
    player.server.deal()
    player.go(link.removeprefix(player.server.url))
    opened = player.server.view()
    assert (opened["rules"], opened["deal"]["number"]) == (chosen["rules"], 77)


@pytest.mark.parametrize("number", ["0", "12x"])
def test_a_bad_deal_number_is_explained(player, number):
    player.menu("Choose a game")
    player.dialog.get_by_label("Or a number").fill(number)
    player.page.keyboard.press("Enter")
    expect(player.dialog.get_by_role("alert")).to_contain_text("from 1 to 2147483647")


def test_a_difficulty_is_marked_and_remembered(player):
    player.menu("Choose a game")
    player.dialog.get_by_label("Kind of deal").select_option("Hard")
    with player.page.expect_response("**/api/settings"):
        player.button("Deal", "dialog").click()
    first = player.server.view()["id"]
    player.go().control("New deal")
    expect(player.page.locator("#deal-name")).to_contain_text("Winnable · Hard")
    assert player.server.view()["id"] != first


def test_a_double_click_deals_once(player):
    before = player.server.view()["revision"]
    player.menu("Choose a game")
    player.button("Deal", "dialog").evaluate("(deal) => { deal.click(); deal.click(); }")
    expect(player.dialog).to_be_hidden()
    expect(player.message).not_to_contain_text("another window")
    assert player.server.view()["revision"] == before + 1


def test_a_link_never_costs_the_game_under_way(player):
    player.click("draw")
    player.go("/?rules=giza&deal=5")
    expect(player.page.locator("#game-name")).to_have_text("Giza")
    player.button("Go back to it").click()
    player.shows_moves(1)
    player.go("/?rules=classic&deal=1").shows_moves(1)


@pytest.mark.parametrize("query", ["rules=<b>x</b>", "deal=<b>x</b>"])
def test_a_bad_link_is_explained_as_text(player, query):
    expect(player.go(f"/?{query}").message).to_contain_text("<b>x</b>")
    player.agrees_with_server()


def test_a_stuck_game_says_so_and_offers_ways_on(visit, server):
    number, moves = a_loss()
    server.deal("classic", number, moves)
    player = visit(server)
    player.shows_status("stuck")
    expect(player.page.locator("#ending button")).to_contain_text(["Undo", "Restart", "New deal"])
    player.button("Undo", "#ending").click()
    player.shows_status("playing")
    expect(player.page.locator("#ending")).to_be_hidden()


def test_the_clock_runs_only_while_the_page_is_visible_and_survives_a_reload(visit, server):
    server.deal(moves="draw")
    player = visit(server)
    page = player.page
    page.clock.install(time=0)
    page.clock.pause_at(60)
    player.go()

    def hide(hidden):
        with page.expect_response("**/api/clock"):
            page.evaluate(
                """(value) => {
                  Object.defineProperty(document, "hidden", {value, configurable: true});
                  document.dispatchEvent(new Event("visibilitychange"));
                }""",
                hidden,
            )

    page.clock.fast_forward("05:00")
    hide(True)
    page.clock.fast_forward("20:00")
    hide(False)
    expect(page.locator("#clock")).to_have_text(re.compile(r"^5:\d\d$"))
    expect(player.go().page.locator("#clock")).to_have_text(re.compile(r"^5:\d\d$"))


def test_a_stale_tab_catches_up_and_doubles_nothing(visit, player):
    other = visit(player.server)
    other.page.route("**/api/clock", lambda route: None)
    player.click("draw")
    other.click("draw")
    expect(other.message).to_contain_text("caught up")
    other.shows_moves(1)
    other.click("3c+Ts")
    player.shows_moves(2)
    player.agrees_with_server()


def test_the_page_outlasts_the_server(visit, own_server):
    own_server.deal(moves="draw")
    player = visit(own_server)
    before = player.tableau()
    own_server.kill()
    for card in ("3c", "Ts"):
        player.card(card).click()
    expect(player.page.locator("#trouble")).to_contain_text("not answering")
    assert player.tableau() == before
    own_server.start()
    player.shows_moves(2)
    expect(player.page.locator("#trouble")).to_be_empty()
    player.agrees_with_server()


def test_a_move_that_cannot_be_saved_is_not_shown_as_made(visit, own_server):
    own_server.deal()
    player = visit(own_server)
    with own_server.disk_full():
        player.click("3c+Ts")
        expect(player.page.locator("#trouble")).to_contain_text(
            re.compile("Not saved.*disk is full")
        )
        assert {"3c", "Ts"} <= player.tableau()
    player.click("3c+Ts")
    player.shows_moves(1)
    expect(player.page.locator("#trouble")).to_be_empty()


def test_help_follows_the_rules_in_force(visit, server):
    player = visit(server, "/?rules=eleven-triangle&deal=1&passes=4&overlap=true")
    player.page.keyboard.press("?")
    for words in ("add up to 11", "4 passes", "alone covers", "three waste piles", "Use Undo"):
        expect(player.dialog).to_contain_text(words)
    expect(player.dialog).not_to_contain_text("13")


def test_the_calendar_plays_past_days_and_shows_the_streak(player):
    yesterday = date.today() - timedelta(1)

    def find_yesterday():
        player.menu("Daily deal")
        player.page.locator("[data-day]").first.wait_for()
        if yesterday.month != date.today().month:
            player.button("Earlier month").click()
        return player.page.locator(f"[data-day='{yesterday}']")

    find_yesterday().click()
    expect(player.page.locator("#deal-name")).to_contain_text("Daily")
    player.server.play(solve(played("classic", player.server.view()["deal"]["number"], [])).moves)
    player.go()
    expect(find_yesterday()).to_have_accessible_name(re.compile("won$"))
    expect(player.dialog).to_contain_text("Streak: 1 day.")


def test_records_show_filter_chart_export_and_import(visit, server, tmp_path):
    server.deal("classic", *a_win())
    server.deal("classic", *a_loss())
    server.deal()
    player = visit(server)
    player.menu("Records")
    expect(player.dialog.locator("dd")).to_contain_text(["2", "1", "50%"])
    expect(player.dialog.get_by_role("img")).to_have_accessible_name(re.compile("won 1 of 2"))
    with player.page.expect_download() as download:
        player.button("Export").click()
    document = json.loads(download.value.path().read_text())
    document["games"][0]["id"] = "0" * 32
    for content, words in ((json.dumps(document), "1 game added"), ("{", "Nothing was imported")):
        (tmp_path / "records.json").write_text(content)
        player.dialog.locator("[type=file]").set_input_files(tmp_path / "records.json")
        expect(player.dialog).to_contain_text(words)
    expect(player.dialog.locator("dd").first).to_have_text("3")
    player.dialog.get_by_label("Deals").select_option("Daily")
    expect(player.dialog).to_contain_text("No games here yet")
