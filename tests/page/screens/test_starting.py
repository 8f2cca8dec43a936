"""The chooser, the practice form, and the games in progress."""

import re

import pytest
from playwright.sync_api import expect


def held(page, call):
    """The requests for a call, which wait here for the test to answer them."""
    routes = []
    page.route(f"**/api/{call}", lambda route: routes.append(route))
    return routes


def next_of(routes, page):
    for _ in range(2000):
        if routes:
            break
        page.wait_for_timeout(10)
    return routes.pop(0)


def test_the_chooser_sets_game_house_rules_and_number(player):
    dialog = player.dialog
    player.click("draw")
    player.menu("Choose a game")
    first = dialog.get_by_role("group", name="Start here").locator("strong")
    expect(first).to_have_text(["Classic", "Relaxed", "Open Stock (Microsoft rules)"])
    expect(dialog.locator(".thumbnail")).to_have_count(17)
    expect(first.first.locator("..")).to_contain_text("Easy 66% winnable")
    expect(dialog.get_by_role("radio")).to_have_count(3)
    for sought, title in (("tuts tomb", "King Tut"), ("Three Ph", "Pharaohs")):
        dialog.get_by_role("searchbox").fill(sought)
        expect(dialog.get_by_role("radio")).to_have_accessible_name(re.compile(f"^{title}"))
        expect(dialog.get_by_role("radio")).to_be_checked()
    dialog.get_by_role("searchbox").fill("")

    expect(dialog).not_to_contain_text("of shuffles")
    dialog.get_by_label("Kind of deal").select_option("Any deal")
    expect(dialog).to_contain_text(re.compile(r"\d+% of shuffles can be won"))

    dialog.get_by_text("Draw three", exact=True).click()
    dialog.get_by_role("radio", name="Apophis").check()
    dialog.get_by_text("House rules").click()
    dialog.get_by_label("Passes", exact=True).select_option("unlimited")
    dialog.get_by_role("switch", name="Overlap").check()
    summary = re.compile("Unlimited passes.*alone covers")
    expect(dialog.get_by_role("radio", name="Apophis")).to_have_accessible_name(summary)
    expect(dialog).not_to_contain_text("of shuffles")

    for bad in ("0", "12x", "2147483648"):
        dialog.get_by_label("Or a number").fill(bad)
        expect(dialog.get_by_role("alert")).to_be_empty()
        player.page.keyboard.press("Enter")
        expect(dialog.get_by_role("alert")).to_contain_text("from 1 to 2147483647")
        expect(player.page.get_by_role("dialog")).to_have_count(1)

    dialog.get_by_label("Or a number").fill("#1,077")
    player.button("Deal", "dialog").click()
    player.button("Keep playing").click()
    expect(dialog).to_have_accessible_name("Choose a game")
    player.button("Deal", "dialog").click()
    player.button("End it").click()
    expect(dialog).to_be_hidden()
    view = player.server.view()
    assert view["rules"]["title"] == "Apophis (unlimited passes, overlap)"
    assert view["deal"]["number"] == 1077


@pytest.mark.site_too
def test_a_double_click_deals_once_and_the_difficulty_is_remembered(player):
    before = player.server.view()["revision"]
    player.menu("Choose a game")
    player.dialog.get_by_label("Kind of deal").select_option("Hard")
    player.button("Deal", "dialog").evaluate("(deal) => { deal.click(); deal.click(); }")
    expect(player.dialog).to_be_hidden()
    view = player.server.view()
    assert (view["revision"], view["deal"]["source"]) == (before + 1, "hard")
    assert view["settings"]["difficulty"] == "hard"


def test_closing_the_chooser_calls_off_the_deal(player):
    before, searches = player.server.view(), held(player.page, "new")
    player.menu("Choose a game")
    player.button("Deal", "dialog").click()
    expect(player.dialog.get_by_role("status")).to_have_text("Looking for a deal…")
    late = next_of(searches, player.page).request.post_data_json
    with player.page.expect_response("**/api/cancel"):
        player.page.keyboard.press("Escape")
    assert player.server.send("new", late).status_code == 409
    player.click("draw")
    player.shows_moves(1)
    assert player.server.view()["id"] == before["id"]


def test_the_practice_form_shows_its_progress_and_errors(player):
    searches = held(player.page, "start_challenge")
    player.menu("Practice")
    player.button("Start", "dialog").click()
    expect(player.dialog.get_by_role("status")).to_have_text("Looking for a challenge…")
    next_of(searches, player.page).fulfill(status=422, json={"error": "None was found"})
    expect(player.dialog.get_by_role("alert")).to_have_text("None was found.")
    expect(player.dialog.get_by_role("status")).to_be_empty()


@pytest.mark.site_too
def test_practice_sets_a_game_aside_and_menu_resumes_it_or_gives_it_up(player):
    server, dialog = player.server, player.dialog
    player.click("draw")
    player.menu("Practice")
    dialog.get_by_label("Game").select_option("Relaxed")
    dialog.get_by_role("radio", name="Earn points").check()
    dialog.get_by_role("radio", name="Medium").check()
    player.button("Start", "dialog").click()
    expect(dialog).to_be_hidden()
    view = server.view()
    challenge = view["challenge"]
    assert (challenge["kind"], challenge["level"]) == ("points", "medium")
    assert view["rules"]["name"] == "relaxed"
    player.page.keyboard.press("d")
    player.shows_moves(1)

    player.control("Menu")
    dialog.get_by_role("button", name=re.compile("^Classic.*1 move.*Resume")).click()
    expect(dialog).to_be_hidden()
    assert (server.view()["deal"]["number"], server.view()["board"]["moves"]) == (1, 1)

    player.control("Menu")
    give_up = dialog.get_by_role("button", name=f"Give up {challenge['title']}")
    for answer, left in (("Keep it", 2), ("Give up", 1)):
        give_up.click()
        player.button(answer, "dialog").click()
        expect(dialog.get_by_role("listitem")).to_have_count(left)

    dialog.get_by_role("button", name="Give up Classic").click()
    expect(dialog).to_contain_text("count as a loss")
    player.button("Give up", "dialog").click()
    expect(dialog).to_be_hidden()
    assert [game["result"] for game in server.records()["recent"]] == ["lost"]
